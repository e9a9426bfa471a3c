"""All of the state, as the one object that a panel is given."""

from PySide6.QtCore import QObject, Signal

from explorer.ui.jobs import Jobs
from explorer.ui.state.autosave import AutosaveState
from explorer.ui.state.document import WorkspaceFile
from explorer.ui.state.findings import Findings
from explorer.ui.state.groups import GroupState
from explorer.ui.state.imports import Imports
from explorer.ui.state.latest_text import LatestText
from explorer.ui.state.lists import WordLists
from explorer.ui.state.maps import Maps
from explorer.ui.state.replay import Replayer
from explorer.ui.state.requests import Requests
from explorer.ui.state.runs import RunList
from explorer.ui.state.search import Search
from explorer.ui.state.selection import Selection
from explorer.ui.state.text import TextState
from explorer.ui.state.tour import TourState
from explorer.ui.state.view import View
from explorer.ui.theme import Theme
from explorer.ui.wording import KindFollower


class App(QObject):
    downloaded = Signal()  # a sample or a model has arrived
    told = Signal(str)  # a note for the status bar, that something is done

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.requests = Requests()
        self.ask = self.requests.ask
        self.theme = Theme(self)
        self.jobs = Jobs(self)
        self.text = TextState(self.jobs)
        self.groups = GroupState(self.jobs, self.text)
        self.runs = RunList(self.jobs)
        self.wording = KindFollower(self.text, self.runs)
        self.view = View(self.jobs, self.runs, self.wording)
        self.latest_text = LatestText(self.text, self.runs, self.view)
        self.selection = Selection(self.jobs, self.runs, self.view)
        self.search = Search(self.jobs, self.view, self.selection)
        self.maps = Maps(self.jobs, self.runs, self.view)
        self.replayer = Replayer(self.jobs, self.view, self.maps)
        self.lists = WordLists(self)
        self.findings = Findings(self.jobs, self.runs)
        self.tour = TourState(self)
        self.imports = Imports(self.jobs, self.runs, self.text)
        self.imports.told.connect(self.told)
        self.document = WorkspaceFile(self.jobs, self.runs, self.text, self.lists, self.findings, self.tour)
        self.autosave = AutosaveState(self.jobs, self.runs, self.findings, self.document)

    def close(self, patience: float) -> bool:
        """End all work, and return False if a worker is still busy after `patience` seconds."""
        self.replayer.close()
        self.maps.umap.close()
        ended = self.jobs.close(patience)
        self.autosave.close()
        return ended
