"""The list of a question's earlier findings, and the ways to take one out of the window."""

from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from explorer.base.messages import tr
from explorer.figures.export.findings import export_finding
from explorer.questions.finding import Finding
from explorer.ui.export.figure_menu import ask_to_export
from explorer.ui.export.to_file import export
from explorer.ui.plots.chart import ChartPlot
from explorer.ui.state.app import App
from explorer.ui.theme import SMALL
from explorer.ui.widgets.basics import Choice, button, row, tool_button

Kind = TypeVar("Kind", bound=Finding)


def copy_methods(finding: Finding, app: App, word: str | None = None) -> None:
    QGuiApplication.clipboard().setText(finding.methods_about(word))
    app.told.emit(tr("Copied a paragraph on how this result was made."))


def export_table(parent: QWidget, app: App, finding: Finding, name: str) -> None:
    title = tr("Export the table")
    export(parent, app, title, f"{name}.csv", lambda path, reporter: export_finding(finding, path, reporter=reporter))


class ExportButton(QPushButton):
    """A menu that exports a finding's table, its chart or its methods. The files are named after the chart."""

    def __init__(self, app: App, chart: ChartPlot) -> None:
        super().__init__(tr("Export") + "    ")
        self._app = app
        self._finding: Finding | None = None
        self._word: str | None = None
        name = chart.objectName()
        menu = QMenu(self)
        self.table_action = menu.addAction(tr("The table as CSV…"), lambda: self._export_table(name))
        menu.addAction(tr("The figure as PNG, SVG or PDF…"), lambda: ask_to_export(chart, app, name))
        menu.addAction(tr("Copy methods"), self.copy_methods)
        self.setMenu(menu)

    def offer(self, finding: Finding | None, word: str | None = None) -> None:
        """Export this finding from now on. Its methods will give the result for the `word` too."""
        self._finding = finding
        self._word = word
        self.setEnabled(finding is not None)

    def _export_table(self, name: str) -> None:
        if self._finding:
            export_table(self, self._app, self._finding, name)

    def copy_methods(self) -> None:
        if self._finding:
            copy_methods(self._finding, self._app, self._word)


class Results(QWidget, Generic[Kind]):
    """Chooses one of the workspace's findings of a kind, by default the latest."""

    changed = Signal()  # time to call `list_findings`

    def __init__(self, app: App, kind: type[Kind], chart: ChartPlot) -> None:
        super().__init__()
        self._findings = app.findings
        self.kind = kind
        self._wanted = ""  # the id of the finding to show
        self.finding: Kind | None = None
        self.growing: Kind | None = None  # what a job has found so far
        self.earlier = Choice(tr("Results"), {})
        self.earlier.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.undo_button = button(tr("Undo delete"), self._undo, "link")
        self.delete_button = tool_button(app.theme, "trash-can-outline", tr("Delete this result"), self._delete)
        self.export_button = ExportButton(app, chart)
        tip = tr("A paragraph for a paper, on how this result was made, with the command that repeats it")
        self.methods_button = button(tr("Copy methods"), self.export_button.copy_methods, tip=tip)
        tools = self.undo_button, self.delete_button, self.methods_button, self.export_button
        self.setLayout(row(self.earlier, *tools, grow=self.earlier, spacing=SMALL))
        self.earlier.activated.connect(lambda: self.choose(self.earlier.value))
        app.findings.changed.connect(self.changed)

    def choose(self, finding_id: str) -> None:
        self._wanted = finding_id
        self.changed.emit()

    def keep(self, finding: Kind) -> None:
        self._wanted = finding.id
        self.growing = None
        self._findings.add(finding)
        self._findings.grow(self, None)

    def grow(self, finding: Kind | None) -> None:
        """List what a job has found so far, or nothing once it has ended."""
        if finding and not self.growing:
            self._wanted = finding.id
        self.growing = finding
        self._findings.grow(self, finding)
        self.changed.emit()

    def list_findings(self) -> Kind | None:
        """Bring the list up to date, and return the finding that it has chosen."""
        found = {each.id: each for each in (*self._findings.of(self.kind), self.growing) if each}
        deleted = self.kind.among(self._findings.deleted)
        self.finding = found.get(self._wanted) or next(reversed(found.values()), None)
        self.earlier.offer({key: f"{number}. {each.title}" for number, (key, each) in enumerate(found.items(), 1)})
        self.earlier.show_value(self.finding.id if self.finding else None)
        self.undo_button.setVisible(bool(deleted))
        self.delete_button.setEnabled(self.finding not in (None, self.growing))
        self.methods_button.setEnabled(self.finding is not None)
        self.setVisible(bool(found or deleted))
        return self.finding

    def _delete(self) -> None:
        if self.finding:
            self._findings.delete(self.finding)

    def _undo(self) -> None:
        if deleted := self.kind.among(self._findings.deleted):
            self._wanted = deleted[-1].id
            self._findings.restore(deleted[-1])
