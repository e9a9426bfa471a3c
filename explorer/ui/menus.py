"""The window's menus."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from explorer.base.messages import Message, tr, translated
from explorer.evaluation.items.standings import METHODS
from explorer.formats.vector_writing import FORMATS
from explorer.ui.about import show_about
from explorer.ui.export.figure_menu import add_figure_menus
from explorer.ui.export.slides import export_slides
from explorer.ui.file_actions import recent_files
from explorer.ui.help.manual import show_manual
from explorer.ui.language import LANGUAGES, SYSTEM, chosen_language
from explorer.ui.layout import Tab
from explorer.ui.panel_window import PanelWindow
from explorer.ui.presenting.regions import rename_regions
from explorer.ui.theme import MODES
from explorer.ui.wording import Text, about_words, bind

_Key = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: PanelWindow, change_language: Callable[[str], None]) -> None:
        self._window = window
        bar = window.menuBar()
        self._fill_file(bar.addMenu(tr("&File")))
        self._fill_run(bar.addMenu(tr("&Run")))
        self._fill_view(bar.addMenu(tr("&View")), change_language)
        self._fill_present(bar.addMenu(tr("&Present")))
        self._fill_help(bar.addMenu(tr("&Help")))

    def _add(self, menu: QMenu, text: Text, do: Callable[[], object], *keys: _Key | str) -> QAction:
        action = menu.addAction("")
        bind(action, action.setText, text)
        action.setShortcuts([QKeySequence(each) for each in keys])
        action.triggered.connect(lambda: do())
        if keys:  # they must work while the menu bar is hidden
            self._window.addAction(action)
        return action

    def _fill_file(self, menu: QMenu) -> None:
        window, file_actions, exports = self._window, self._window.file_actions, self._window.map.exports
        self.new_action = self._add(menu, tr("Ne&w workspace"), file_actions.new, _Key.New)
        self._add(menu, tr("&Open…"), file_actions.choose_files, _Key.Open)
        self._add(menu, tr("Open a &folder of texts…"), file_actions.choose_folder)
        self._add(menu, tr("Use the &clipboard's text"), file_actions.paste, _Key.Paste)
        self._add(menu, tr("Sa&mples…"), file_actions.show_gallery)
        self._add(menu, tr("&Import only the first vectors of a file…"), file_actions.choose_first_vectors)
        recent = menu.addMenu(tr("Open &recent"))
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        menu.addSeparator()
        self.save_action = self._add(menu, tr("&Save workspace"), file_actions.save, _Key.Save)
        self._add(menu, tr("Save workspace &as…"), partial(file_actions.save, ask_name=True), "Ctrl+Shift+S")
        self._add(menu, tr("Save a copy without the te&xt…"), file_actions.save_without_text)
        menu.addSeparator()
        add_figure_menus(menu, window, window.app)
        menu.addActions([exports.page, exports.animation])
        self.exports = [
            self._add(menu, tr("Export the map as a &picture…"), exports.ask_for_picture),
            self._add(menu, tr("Export the map as a &table…"), file_actions.export_positions),
            self._add(menu, tr("Export the &n-gram as ARPA…"), file_actions.export_arpa),
            self._add(
                menu, about_words(Message("Export every {point}'s neigh&bours…")), file_actions.export_neighbours
            ),
            self._add(menu, tr("Export the hel&d-out split of the baskets…"), file_actions.export_split),
        ]
        self.method_exports = menu.addMenu(tr("Export recommendations b&y"))
        for name, label in METHODS.items():
            self._add(self.method_exports, f"{tr(label)}…", partial(file_actions.export_recommendations, name))
        self.vector_exports = menu.addMenu(tr("Export the &vectors as"))
        for name, label in FORMATS.items():
            self._add(self.vector_exports, f"{tr(label)}…", partial(file_actions.export_vectors, name))
        menu.addSeparator()
        self.quit_action = self._add(menu, tr("&Quit"), window.close, "Ctrl+Q")
        window.app.maps.status_changed.connect(self._enable_exports)
        self._enable_exports()

    def _enable_exports(self) -> None:
        maps, run = self._window.app.maps, self._window.app.view.run
        has_counts = run is not None and bool(run.trained.backoff)
        has_baskets = run is not None and run.corpus.has_items and run.corpus.tokens
        possibles = maps.scene, maps.scene, has_counts, maps.adjustable, has_baskets
        for action, possible in zip(self.exports, possibles, strict=True):
            action.setEnabled(bool(possible))
        self.method_exports.setEnabled(bool(has_baskets))
        self.vector_exports.setEnabled(maps.adjustable)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for name in recent_files():
            self._add(menu, name.replace("&", "&&"), partial(self._window.file_actions.open, name))
        if menu.isEmpty():
            menu.addAction(tr("Nothing yet")).setEnabled(False)

    def _fill_run(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, tr("&Train"), window.train, "Ctrl+Return", "Ctrl+Enter")
        self._add(menu, tr("Train &all five"), window.model.train_all)
        menu.addSeparator()
        menu.addActions(window.runs.list.actions())
        self._add(menu, tr("&Undo delete"), window.app.runs.undo_delete, _Key.Undo)

    def _fill_view(self, menu: QMenu, change_language: Callable[[str], None]) -> None:
        window, theme = self._window, self._window.app.theme
        self._add(menu, tr("&Find on the map"), window.find_word, _Key.Find)
        self._add(menu, tr("&Back"), partial(window.map.go, -1), _Key.Back)
        self._add(menu, tr("For&ward"), partial(window.map.go, 1), _Key.Forward)
        menu.addSeparator()
        for number, tab in enumerate(window.panels.tabs.values(), 1):
            keys = [f"Ctrl+{number}"] if number < 10 else []
            self._add(menu, tab.title, partial(self._go_to, tab), *keys)
        menu.addSeparator()
        self._add_choices(menu, translated(MODES), theme.mode, theme.apply)
        menu.addSeparator()
        languages = {SYSTEM: tr("Follow the system")} | LANGUAGES
        self.languages = self._add_choices(menu.addMenu(tr("&Language")), languages, chosen_language(), change_language)

    def _go_to(self, tab: Tab) -> None:
        self._window.reveal(tab.panel, focus=True)

    def _add_choices(
        self, menu: QMenu, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]
    ) -> dict[str, QAction]:
        group = QActionGroup(menu)
        actions = {value: self._add(menu, label, partial(choose, value)) for value, label in labels.items()}
        for value, action in actions.items():
            group.addAction(action).setCheckable(True)
            action.setChecked(value == chosen)
        return actions

    def _fill_present(self, menu: QMenu) -> None:
        window = self._window
        present = self._add(menu, tr("&Present"), window.stage.toggle, "F5", "Shift+F5", "Ctrl+Shift+P")
        present.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)  # under a list of completions too
        present.setAutoRepeat(False)
        menu.addSeparator()
        self._add(menu, tr("&Add this view to the tour"), window.add_step, "Ctrl+T")
        self._add(menu, tr("&Edit the tour"), window.edit_tour, "Ctrl+Shift+T")
        self.start_action = self._add(menu, tr("&Start the tour"), partial(window.player.go_to, 0))
        self._add(menu, tr("Speaker's &notes"), window.notes.toggle, "Ctrl+Shift+N")
        self.slides_action = self._add(
            menu, tr("E&xport the tour as slides…"), partial(export_slides, window, window.app)
        )
        self.page_action = self._add(
            menu, tr("Export the tour as a &web page…"), lambda: export_slides(window, window.app, as_page=True)
        )
        menu.aboutToShow.connect(self._enable_tour)
        menu.addSeparator()
        self.lesson_action = self._add(menu, tr("Make a &lesson from this text"), window.lesson.prepare)
        self.short_lesson_action = self._add(menu, tr("Make a s&hort lesson"), window.lesson.prepare_short)
        self.own_lesson_action = self._add(menu, tr("&Make your own lesson…"), window.lesson.ask)
        self.regions_action = self._add(
            menu, tr("&Rename the map's regions…"), partial(rename_regions, window.map, window.app)
        )

    def _enable_tour(self) -> None:
        for action in (self.start_action, self.slides_action, self.page_action):
            action.setEnabled(bool(self._window.app.tour.steps))

    def _fill_help(self, menu: QMenu) -> None:
        window = self._window
        self.manual_action = self._add(menu, tr("&Manual"), partial(show_manual, window))
        self._add(menu, tr("&Tutorial"), partial(show_manual, window, "tutorial.md"))
        self._add(menu, tr("&What do the terms mean?"), window.explain, "F1")
        menu.addSeparator()
        self._add(menu, tr("&About Lexiscope"), partial(show_about, window))
