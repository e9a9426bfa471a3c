"""The window without its menus: its panels, their layout, and closing."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QSettings, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from explorer.base.messages import tr
from explorer.models.registry import ModelEntry
from explorer.ui.export.figure_menu import offer_table
from explorer.ui.file_actions import FileActions
from explorer.ui.folding import Folding
from explorer.ui.help.glossary import terms_of
from explorer.ui.help.manual import show_manual
from explorer.ui.layout import MIDDLE, PanelLayout
from explorer.ui.panels.map.panel import MapPanel
from explorer.ui.panels.model import ModelPanel
from explorer.ui.panels.neighbours.panel import NeighboursPanel
from explorer.ui.panels.runs import RunsPanel
from explorer.ui.panels.text_summary import TextPanel
from explorer.ui.panels.training import TrainingPanel
from explorer.ui.presenting.captions import CaptionBar, SpeakerNotes
from explorer.ui.presenting.controls import StageControls
from explorer.ui.presenting.lesson import Lesson
from explorer.ui.presenting.slide import SlideView
from explorer.ui.presenting.stage import Stage
from explorer.ui.presenting.tour_player import TourPlayer
from explorer.ui.state import requests
from explorer.ui.state.app import App
from explorer.ui.state.panel_state import ShowsFindings, ShowsWords
from explorer.ui.status import RecoveryBanner, StatusBar
from explorer.ui.tabs import window_tabs
from explorer.ui.theme import LARGE, MEDIUM, SMALL, settle_layouts
from explorer.ui.widgets.basics import STRETCH, Notice, column, holding, row, scrolling, tool_button
from explorer.ui.widgets.explanation import Explanation
from explorer.ui.widgets.view_controls import LabelColumns, VectorKinds

if TYPE_CHECKING:
    from explorer.ui.panels.analogy import AnalogyPanel
    from explorer.ui.panels.axes.panel import AxesPanel
    from explorer.ui.panels.compare.panel import ComparePanel
    from explorer.ui.panels.counts import CountsPanel
    from explorer.ui.panels.how.panel import HowPanel
    from explorer.ui.panels.lists import ListsPanel
    from explorer.ui.panels.pairs import PairsPanel
    from explorer.ui.panels.passages.panel import PassagesPanel
    from explorer.ui.panels.questions.panel import QuestionsPanel
    from explorer.ui.panels.questions.splitting import SplittingPanel
    from explorer.ui.panels.sentences.panel import SentencesPanel
    from explorer.ui.panels.table.panel import TablePanel
    from explorer.ui.presenting.editor import TourEditor

_FOLLOWING_WORDS = "map", "neighbours", "training", "axes", "passages", "table"  # the panels that show a selected word


class PanelWindow(QMainWindow):
    replaced = Signal(object)  # by this window, in another language

    def __init__(self) -> None:
        super().__init__()
        self.app = app = App(self)
        app.theme.undress()
        self.file_actions = FileActions(self, app)
        self._may_close = False
        self.text = TextPanel(app)
        self.model = ModelPanel(app)
        self.runs = RunsPanel(app)
        self.map = MapPanel(app)
        self.neighbours = NeighboursPanel(app)
        self.kinds = VectorKinds(app)
        self.label_columns = LabelColumns(app)
        self.training = TrainingPanel(app)
        self.problem = Notice()
        self.status = StatusBar(app)
        self.recovery = RecoveryBanner(app, self.file_actions.recover)
        self._lay_out()
        app.theme.apply(str(QSettings().value("theme", "system")))
        settle_layouts(self.panels)
        self.setAcceptDrops(True)
        for_files = requests.CHOOSE_FILES, requests.PASTE_TEXT, requests.SHOW_SAMPLES, requests.OFFER_MODELS
        app.requests.add_taker(lambda: self.file_actions, *for_files)
        app.requests.add_taker(self._call_up_model, requests.TRAIN_ALL, requests.REUSE_SETTINGS)
        app.requests.add_taker(lambda: self.panels, requests.WIDEN)
        for tab in self.panels.tabs.values():
            app.requests.add_taker(partial(self.panels.call_up, tab), *tab.takes)

        app.jobs.problem.connect(self.show_problem)
        app.jobs.solved.connect(self._withdraw_problem)
        self.model.problem.withdrawn.connect(self._withdraw_problem)
        app.theme.staged.connect(self._keep_settings_backstage)
        app.maps.changed.connect(self._follow_isolation)
        app.runs.chosen.connect(self._follow_training)
        app.document.changed.connect(self._show_title)
        app.document.opened.connect(self._show_findings)
        app.runs.failed.connect(lambda text: self.show_problem(text) if app.theme.presenting else None)
        self.controls.searched.connect(self._look_for)
        self.controls.train_asked.connect(self._train_model)
        self.controls.leave_asked.connect(self.stage.leave)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._follow_focus)
        self._show_title()
        self._restore_layout()

    @property
    def axes(self) -> "AxesPanel":
        return cast("AxesPanel", self.panels.tabs["axes"].panel)

    @property
    def pairs(self) -> "PairsPanel":
        return cast("PairsPanel", self.panels.tabs["pairs"].panel)

    @property
    def sentences(self) -> "SentencesPanel":
        return cast("SentencesPanel", self.panels.tabs["sentences"].panel)

    @property
    def how(self) -> "HowPanel":
        return cast("HowPanel", self.panels.tabs["how"].panel)

    @property
    def counts(self) -> "CountsPanel":
        return cast("CountsPanel", self.panels.tabs["counts"].panel)

    @property
    def questions(self) -> "QuestionsPanel":
        return cast("QuestionsPanel", self.panels.tabs["questions"].panel)

    @property
    def compare(self) -> "ComparePanel":
        return cast("ComparePanel", self.panels.tabs["compare"].panel)

    @property
    def analogy(self) -> "AnalogyPanel":
        return cast("AnalogyPanel", self.panels.tabs["analogy"].panel)

    @property
    def lists(self) -> "ListsPanel":
        return cast("ListsPanel", self.panels.tabs["lists"].panel)

    @property
    def passages(self) -> "PassagesPanel":
        return cast("PassagesPanel", self.panels.tabs["passages"].panel)

    @property
    def table(self) -> "TablePanel":
        return cast("TablePanel", self.panels.tabs["table"].panel)

    @property
    def splitting(self) -> "SplittingPanel":
        return self.questions.splitting

    @cached_property
    def editor(self) -> "TourEditor":
        from explorer.ui.presenting.editor import TourEditor

        editor = TourEditor(self.app, self.panels, self.player)
        editor.hide()
        editor.closed.connect(partial(self._show_editor, False))
        self._sidebar.insertWidget(self._sidebar.indexOf(self.runs), editor, 3)
        return editor

    def _lay_out(self) -> None:
        app = self.app
        self._sidebar = column()
        tabs = window_tabs(app, self.map, self.neighbours, self.training)
        self.terms_button = tool_button(app.theme, "help-circle-outline", tr("What do the terms mean?"), self.explain)
        sidebar = holding(self._sidebar)
        corner = holding(row(self.kinds, self.label_columns, self.terms_button, spacing=0))
        self.slide = SlideView(app.theme)
        sidebar.setMinimumWidth(17 * self.fontMetrics().height())
        self.panels = panels = PanelLayout(sidebar, corner, self.slide, tabs)
        self.folding = Folding(app, panels)
        panels.changed.connect(lambda: app.wording.follow_panel(panels.current(MIDDLE) == "questions", not panels.wide))
        self.reveal = panels.reveal
        app.theme.hide_on_stage(panels.corner)
        self.player = player = TourPlayer(app, panels, self.slide)
        self.lesson = Lesson(app, player)
        self.controls = StageControls(app, panels)
        self.captions = CaptionBar(app, panels, player)
        self.stage = Stage(self, app, panels, player)
        self.notes = SpeakerNotes(self, app, player)
        self._choices = scrolling(column(self.text, self.model, STRETCH, spacing=LARGE), snug=True)
        for part, share in ((self._choices, 0), (self.model.footer, 0), (self.runs, 1)):
            self._sidebar.addWidget(part, share)
        self._banner = holding(
            row(
                self.problem,
                tool_button(self.app.theme, "close", tr("Dismiss"), lambda: self.show_problem("")),
                grow=self.problem,
            )
        )
        self._banner.hide()
        middle = row(panels, player.picture)
        middle.setStretchFactor(panels, 3)
        middle.setStretchFactor(player.picture, 2)
        above = self.controls, self.recovery, self._banner, self.lesson
        layout = column(*above, middle, player.formula, self.captions, grow=middle, spacing=SMALL)
        layout.setContentsMargins(MEDIUM, MEDIUM // 2, MEDIUM, 0)
        self.setCentralWidget(holding(layout))
        self.setStatusBar(self.status)

    def _call_up_model(self) -> ModelPanel:
        self.folding.show_sidebar()
        return self.model

    def explain(self) -> None:
        """Explain the terms of the panels in view, and of the sidebar."""
        terms = terms_of([*self.panels.in_view(), "sidebar"])
        Explanation(self.terms_button, terms, tr("Open the manual"), partial(show_manual, self)).show()

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused is not None and focused.window() is self:
            offer_table(focused, self.app)

    def _show_editor(self, shown: bool) -> None:
        """Show the tour's editor in place of the text and the model, or bring them back."""
        self._choices.setHidden(shown)
        self.model.footer.setHidden(shown)
        self.editor.setVisible(shown)
        if shown:
            self.folding.show_sidebar()

    def edit_tour(self) -> None:
        self.stage.leave()
        self._show_editor(True)
        self.editor.list.setFocus()

    def add_step(self) -> None:
        if self.app.theme.presenting:
            self.player.add()
        else:
            self._show_editor(True)
            self.editor.add()

    def train(self) -> None:
        """Train from the menu or the stage, where the form and its complaints may be out of sight."""
        self.model.train()
        if not self.model.isVisible():
            self.show_problem(self.model.problem.text())
        if self.app.theme.presenting:
            self.reveal(self.training)

    def _train_model(self, entry: ModelEntry) -> None:
        self.model.choose(entry)
        self.train()

    def find_word(self) -> None:
        if self.app.theme.presenting:
            self.controls.search.setFocus()
            self.controls.search.selectAll()
        else:
            self.reveal(self.map, focus=True)

    def _look_for(self, word: str) -> None:
        in_view = [self.panels.tabs[name].panel for name in self.panels.in_view() if name in self.panels.tabs]
        if not any(isinstance(panel, ShowsWords) and panel.show_word(word) for panel in in_view):
            if word and self.panels.lead not in _FOLLOWING_WORDS:
                self.reveal(self.neighbours)
            self.map.look_for(word)
        self.panels.setFocus()  # so that the arrow keys move through the tour again

    def show_problem(self, text: str) -> None:
        self.problem.say(text)
        self._banner.setVisible(bool(text))

    def _withdraw_problem(self, text: str) -> None:
        if self.problem.text() == text:
            self.show_problem("")

    def _keep_settings_backstage(self, presenting: bool) -> None:
        if presenting and self.splitting.isVisible():
            self.reveal(self.map)
        pages = self.questions.pages
        pages.setTabVisible(pages.indexOf(self.splitting), not presenting)

    def _follow_isolation(self, moved: bool) -> None:
        if not moved and self.app.maps.shown is not self.app.maps.whole:
            self.reveal(self.map)

    def _follow_training(self) -> None:
        current = self.app.runs.current
        asking = self.panels.tabs["questions"].widget.isVisible()
        is_training = current in self.app.runs.trainings
        if asking and current and (is_training or self.splitting.isVisible()):
            self.reveal(self.map)
            self.reveal(self.training)
        elif is_training and not self.panels.wide:
            self.reveal(self.training)

    def _show_findings(self) -> None:
        """Turn to the latest finding of a workspace that has no runs, since every other panel is empty."""
        if not self.app.findings.all or self.app.runs.items:
            return
        latest = self.app.findings.all[-1]
        for tab in sorted(self.panels.tabs.values(), key=lambda tab: not tab.is_built):
            if issubclass(tab.kind, ShowsFindings) and cast(ShowsFindings, tab.panel).turn_to(latest):
                self.reveal(tab.panel)
                return

    def _show_title(self) -> None:
        path = self.app.document.path
        self.setWindowTitle(f"{path.name}[*] – Lexiscope" if path else "Lexiscope[*]")
        self.setWindowModified(self.app.document.unsaved)

    def remember_layout(self) -> None:
        self.panels.fold_lower(False)  # a new window has no map yet
        settings = QSettings()
        settings.setValue("geometry", self.saveGeometry())
        settings.setValue("theme", self.app.theme.mode)
        for name, splitter in self.panels.splitters.items():
            settings.setValue(f"splitters/{name}", splitter.saveState())

    def _restore_layout(self) -> None:
        settings = QSettings()
        room = self.screen().availableSize()
        self.resize(min(1440, room.width()), min(900, room.height() - 30))
        if isinstance(geometry := settings.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        for name, splitter in self.panels.splitters.items():
            if isinstance(state := settings.value(f"splitters/{name}"), QByteArray):
                splitter.restoreState(state)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        is_text = data.hasText() and not data.hasUrls() and event.source() is None  # from another program
        event.setAccepted(is_text or any(url.isLocalFile() for url in data.urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        names = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        # A dialog inside the drop would hold up the program that it came from.
        if names:
            QTimer.singleShot(0, self, partial(self.file_actions.open, *names))
        elif event.mimeData().hasText():
            QTimer.singleShot(0, self, partial(self.file_actions.offer_text, event.mimeData().text()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            asking = True

            def go_on() -> None:
                self._may_close = True
                if not asking:  # the last write has just finished
                    self.close()

            self.file_actions.after_saving(go_on)
            asking = False
        event.setAccepted(self._may_close)
        if self._may_close:
            self.stage.leave()
            self.reveal(self.map)
            self.reveal(self.training)  # as the next start will
            self.remember_layout()
            self.app.close(patience=0)
