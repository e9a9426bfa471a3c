"""The main window: where the panels go, the menus, and closing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QByteArray, QSettings, Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup, QCloseEvent, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QSplitter, QTabWidget, QWidget

from explorer.formats.vector_writing import FORMATS
from explorer.models.interface import CountModel
from explorer.runs.run import Run
from explorer.ui.about import show_about
from explorer.ui.figures import add_figure_menus
from explorer.ui.filing import Filing, recent_files
from explorer.ui.panels.analogy import AnalogyPanel
from explorer.ui.panels.axes import AxesPanel
from explorer.ui.panels.compare.panel import ComparePanel
from explorer.ui.panels.counts import CountsPanel
from explorer.ui.panels.how.panel import HowPanel
from explorer.ui.panels.lists import ListsPanel
from explorer.ui.panels.map.panel import MapPanel
from explorer.ui.panels.model import ModelPanel
from explorer.ui.panels.neighbours import NeighboursPanel
from explorer.ui.panels.pairs import PairsPanel
from explorer.ui.panels.passages import PassagesPanel
from explorer.ui.panels.runs import RunsPanel
from explorer.ui.panels.sentences.panel import SentencesPanel
from explorer.ui.panels.splitting import SplittingPanel
from explorer.ui.panels.text import TextPanel
from explorer.ui.panels.training import TrainingPanel
from explorer.ui.recovery import RecoveryBanner
from explorer.ui.state.app import App
from explorer.ui.status import StatusBar
from explorer.ui.theme import LARGE, MEDIUM, MODES
from explorer.ui.widgets.basics import STRETCH, Notice, column, holding, row, scrolling, tool_button
from explorer.ui.widgets.vector_kinds import VectorKinds

_Key = QKeySequence.StandardKey


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.app = app = App(self)
        app.theme.apply(str(QSettings().value("theme", "system")))
        self.filing = Filing(self, app)
        self._may_close = self._showing_table = False
        self._other_share = 0.5  # of the height, for the kind of lower tab that isn't showing
        self.text, self.model, self.runs, self.map = (TextPanel(app), ModelPanel(app), RunsPanel(app), MapPanel(app))
        self.neighbours, self.analogy = NeighboursPanel(app), AnalogyPanel(app)
        self.axes, self.pairs, self.kinds = AxesPanel(app), PairsPanel(app), VectorKinds(app)
        self.lists, self.passages = ListsPanel(app), PassagesPanel(app)
        self.training, self.sentences = TrainingPanel(app), SentencesPanel(app)
        self.counts, self.splitting = CountsPanel(app), SplittingPanel(app)
        self.compare, self.how = ComparePanel(app), HowPanel(app)
        self.problem, self.status, self.recovery = Notice(), StatusBar(app), RecoveryBanner(app)
        self._lay_out()
        self._add_menus()
        self.setAcceptDrops(True)

        app.jobs.problem.connect(self.show_problem)
        app.open_asked.connect(self.filing.choose_files)
        app.paste_asked.connect(self.filing.ask_for_text)
        app.samples_asked.connect(self.filing.show_gallery)
        app.text_details_asked.connect(partial(self.reveal, self.splitting))
        app.list_colours_asked.connect(self._colour_by_lists)
        app.analogy_asked.connect(lambda: self.reveal(self.analogy))
        app.all_models_asked.connect(self.model.train_all)
        app.maps.changed.connect(self._follow_isolation)
        app.runs.chosen.connect(self._follow_training)
        app.runs.listed.connect(self._show_title)
        app.document.changed.connect(self._show_title)
        self._tabs["lower"].currentChanged.connect(self._make_room)
        self._tabs["middle"].currentChanged.connect(self._widen)
        self._show_title()
        self._restore_layout()

    def _lay_out(self) -> None:
        self._tabs = {"middle": QTabWidget(), "side": QTabWidget(), "lower": QTabWidget()}
        self._tabs["middle"].setCornerWidget(self.kinds)
        for place, panel, title in (
            ("middle", self.map, "Map"),
            ("middle", self.axes, "Axes"),
            ("middle", self.pairs, "Pairs"),
            ("middle", self.compare, "Compare"),
            ("middle", self.how, "How it works"),
            ("side", self.neighbours, "Neighbours"),
            ("side", self.analogy, "Analogy"),
            ("side", self.lists, "Lists"),
            ("lower", self.training, "Training"),
            ("lower", self.passages, "Passages"),
            ("lower", self.sentences, "Sentences"),
            ("lower", self.counts, "Counts"),
            ("lower", self.splitting, "Text"),
        ):
            self._tabs[place].addTab(panel, title)
        choices = scrolling(column(self.text, self.model, STRETCH, spacing=LARGE), snug=True)
        sidebar = holding(column(choices, self.model.footer, self.runs, grow=self.runs))
        sidebar.setMinimumWidth(17 * self.fontMetrics().height())
        self._splitters: dict[str, QSplitter] = {}
        upper = self._split("upper", Qt.Orientation.Horizontal, self._tabs["middle"], self._tabs["side"], [700, 300], 0)
        work = self._split("work", Qt.Orientation.Vertical, upper, self._tabs["lower"], [460, 200], 0)
        work.setCollapsible(1, True)
        work.setStretchFactor(0, 5)
        work.setStretchFactor(1, 2)
        whole = self._split("whole", Qt.Orientation.Horizontal, sidebar, work, [270, 1000], 1)
        self._banner = holding(
            row(
                self.problem,
                tool_button(self.app.theme, "close", "Dismiss", lambda: self.show_problem("")),
                grow=self.problem,
            )
        )
        self._banner.hide()
        layout = column(self.recovery, self._banner, whole, grow=whole)
        layout.setContentsMargins(MEDIUM, MEDIUM // 2, MEDIUM, 0)
        self.setCentralWidget(holding(layout))
        self.setStatusBar(self.status)

    def _split(
        self, name: str, way: Qt.Orientation, first: QWidget, second: QWidget, sizes: list[int], growing: int
    ) -> QSplitter:
        splitter = self._splitters[name] = QSplitter(way, handleWidth=MEDIUM, childrenCollapsible=False)
        splitter.addWidget(first)
        splitter.addWidget(second)
        splitter.setStretchFactor(growing, 1)
        splitter.setSizes(sizes)
        return splitter

    def _add_menus(self) -> None:
        filing, app, view = self.filing, self.app, self.app.view
        menu = self.menuBar().addMenu("&File")
        self._add(menu, "&Open…", filing.choose_files, _Key.Open)
        self._add(menu, "Open a &folder of texts…", filing.choose_folder)
        self._add(menu, "Use the &clipboard's text", filing.paste, _Key.Paste)
        self._add(menu, "Sa&mples…", filing.show_gallery)
        self._add(menu, "&Import only the first vectors of a file…", filing.choose_first_vectors)
        recent = menu.addMenu("Open &recent")
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        menu.addSeparator()
        self.save_action = self._add(menu, "&Save workspace", filing.save, _Key.Save)
        self._add(menu, "Save workspace &as…", partial(filing.save, ask_name=True), "Ctrl+Shift+S")
        menu.addSeparator()
        add_figure_menus(menu, self)
        menu.addActions([self.map.exports.page, self.map.exports.animation])
        self.exports = [
            self._add(menu, "Export the map as a &picture…", self.map.exports.ask_for_picture),
            self._add(menu, "Export the map as a &table…", filing.export_positions),
            self._add(menu, "Export the &n-gram as ARPA…", filing.export_arpa),
        ]
        self.vector_exports = menu.addMenu("Export the &vectors as")
        for name, label in FORMATS.items():
            self._add(self.vector_exports, f"{label}…", partial(filing.export_vectors, name))
        menu.addSeparator()
        self._add(menu, "&Quit", self.close, "Ctrl+Q")

        def enable_exports() -> None:
            has_counts = view.run is not None and isinstance(view.run.trained, CountModel)
            for action, possible in zip(self.exports, (app.maps.scene, app.maps.scene, has_counts), strict=True):
                action.setEnabled(bool(possible))
            self.vector_exports.setEnabled(app.maps.adjustable)

        app.maps.status_changed.connect(enable_exports)
        enable_exports()

        menu = self.menuBar().addMenu("&Run")
        self._add(menu, "&Train", self.model.train).setShortcuts(
            [QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")]
        )
        self._add(menu, "Train &all five", self.model.train_all)
        menu.addSeparator()
        menu.addActions(self.runs.list.actions())
        self._add(menu, "&Undo delete", app.runs.undo_delete, _Key.Undo)

        menu = self.menuBar().addMenu("&View")
        self._add(menu, "&Find on the map", partial(self.reveal, self.map, focus=True), _Key.Find)
        self._add(menu, "&Back", partial(self.map.go, -1), _Key.Back)
        self._add(menu, "For&ward", partial(self.map.go, 1), _Key.Forward)
        menu.addSeparator()
        panels = [(tabs.tabText(i), tabs.widget(i)) for tabs in self._tabs.values() for i in range(tabs.count())]
        for number, (title, panel) in enumerate(panels, 1):
            self._add(menu, title, partial(self.reveal, panel, focus=True), f"Ctrl+{number}" if number < 10 else "")
        menu.addSeparator()
        themes = QActionGroup(self)
        for mode, label in MODES.items():
            action = themes.addAction(self._add(menu, label, partial(app.theme.apply, mode)))
            action.setCheckable(True)
            action.setChecked(mode == app.theme.mode)
        self._add(self.menuBar().addMenu("&Help"), "&About Lexiscope", partial(show_about, self))

    def _add(self, menu: QMenu, text: str, do: Callable[[], object], keys: _Key | str = "") -> QAction:
        action = menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: do())
        return action

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for name in recent_files():
            self._add(menu, name.replace("&", "&&"), partial(self.filing.open, name))
        if menu.isEmpty():
            menu.addAction("Nothing yet").setEnabled(False)

    def reveal(self, panel: QWidget | None, focus: bool = False) -> None:
        for tabs in self._tabs.values():
            if panel and tabs.indexOf(panel) >= 0:
                tabs.setCurrentWidget(panel)
                tabs.show()
                if focus:
                    (panel.focusProxy() or tabs).setFocus()

    @property
    def _wide(self) -> bool:
        return self._tabs["middle"].currentWidget() in (self.compare, self.how)

    def _widen(self) -> None:
        """Some panels need all the room, and the others step aside until they are asked for."""
        for place in ("side", "lower"):
            self._tabs[place].setHidden(self._wide)

    def _make_room(self) -> None:
        """Tables need more height than curves. Each kind of tab keeps the height that it was last given."""
        splitter, is_table = self._splitters["work"], self._tabs["lower"].currentWidget() is not self.training
        if is_table != self._showing_table:
            upper, lower = splitter.sizes()
            share, self._other_share, self._showing_table = (self._other_share, lower / max(1, upper + lower), is_table)
            splitter.setSizes([round((upper + lower) * (1 - share)), round((upper + lower) * share)])

    def show_problem(self, text: str) -> None:
        self.problem.say(text)
        self._banner.setVisible(bool(text))

    def _colour_by_lists(self) -> None:
        self.reveal(self.map)
        self.map.colour_by("lists")

    def _follow_isolation(self, moved: bool) -> None:
        if not moved and self.app.maps.sheet is not self.app.maps.whole:
            self.reveal(self.map)

    def _follow_training(self) -> None:
        current, looking_at_text = self.app.runs.current, self.splitting.isVisible()
        if self._wide:
            return
        if current in self.app.runs.trainings or (isinstance(current, Run) and looking_at_text and not current.seconds):
            self.reveal(self.training)

    def _show_title(self) -> None:
        path = self.app.document.path
        self.setWindowTitle(f"{path.name}[*] – Lexiscope" if path else "Lexiscope[*]")
        self.setWindowModified(self.app.document.unsaved)

    def _restore_layout(self) -> None:
        settings, room = QSettings(), self.screen().availableSize()
        self.resize(min(1440, room.width()), min(900, room.height() - 30))
        if isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        for name, splitter in self._splitters.items():
            if isinstance(state := settings.value(f"splitters/{name}"), QByteArray):
                splitter.restoreState(state)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        is_text = data.hasText() and not data.hasUrls() and event.source() is None  # from another program
        event.setAccepted(is_text or any(url.isLocalFile() for url in data.urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        names = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if names:  # a dialog inside the drop would hold up the program that it came from
            QTimer.singleShot(0, self, partial(self.filing.open, *names))
        elif event.mimeData().hasText():
            self.filing.use_text(event.mimeData().text())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            asking = True

            def go_on() -> None:
                self._may_close = True
                if not asking:  # the save has just finished
                    self.close()

            self.filing.after_saving(go_on)
            asking = False
        event.setAccepted(self._may_close)
        if self._may_close:
            self.reveal(self.map)
            self.reveal(self.training)  # as the next start will
            settings = QSettings()
            settings.setValue("geometry", self.saveGeometry())
            settings.setValue("theme", self.app.theme.mode)
            for name, splitter in self._splitters.items():
                settings.setValue(f"splitters/{name}", splitter.saveState())
            self.app.close(patience=0)
