"""The map's settings, which open beside it."""

from PySide6.QtWidgets import QWidget

from explorer.base.messages import tr
from explorer.projection.settings import MapSettings
from explorer.ui.state.app import App
from explorer.ui.theme import MEDIUM, SMALL
from explorer.ui.widgets.basics import STRETCH, button, column, scrolling
from explorer.ui.widgets.settings_form import SettingsForm


class SettingsDrawer(QWidget):
    def __init__(self, app: App) -> None:
        super().__init__()
        self._maps = app.maps
        self._shown: MapSettings | None = None
        self.form = SettingsForm(MapSettings)
        self.form.show_values(MapSettings().values())
        self.apply_button = button(tr("Make the map"), self._apply)
        self.setLayout(column(scrolling(column(self.form, STRETCH)), self.apply_button, spacing=SMALL))
        self.setContentsMargins(MEDIUM, 0, 0, 0)
        self.setFixedWidth(MEDIUM + 16 * self.fontMetrics().height())
        app.maps.status_changed.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        """Show the settings of the map in view, unless the user is changing those same ones."""
        scene, busy = self._maps.scene, self._maps.mapping.busy
        settings = scene.point_map.settings if scene and scene.point_map.kept is not None else self._maps.settings
        if settings != self._shown and not (busy or self._maps.shown.wanted):
            self._shown = settings
            self.form.show_values(changes=settings.values())

    def _apply(self) -> None:
        self.form.commit()
        if not self.form.problems:
            self._maps.apply(MapSettings.from_values(self.form.effective))
