"""All of the state, as the one object that a panel is given."""

from PySide6.QtCore import QObject, Signal

from explorer.ui.jobs import Jobs
from explorer.ui.state.autosave import AutosaveState
from explorer.ui.state.document import WorkspaceFile
from explorer.ui.state.findings import Findings
from explorer.ui.state.groups import GroupState
from explorer.ui.state.lists import WordLists
from explorer.ui.state.maps import Maps
from explorer.ui.state.replay import Replayer
from explorer.ui.state.runs import RunList
from explorer.ui.state.text import TextState
from explorer.ui.state.tour import TourState
from explorer.ui.state.view import View
from explorer.ui.theme import Theme


class App(QObject):
    # What one panel asks of another, or of the window.
    reuse_asked = Signal(object)  # a Run whose settings go into the form
    more_asked = Signal(object)  # a Run to continue
    open_asked = Signal()
    paste_asked = Signal()
    samples_asked = Signal()
    downloaded = Signal()
    told = Signal(str)  # that something is done
    text_details_asked = Signal()
    spellings_asked = Signal()
    colours_asked = Signal(str)  # a mode of the map's
    analogy_asked = Signal(object)  # a, b, c and the expected answer
    pretrained_asked = Signal(str)  # the gallery, with the name of a model that a run misses, if any
    passages_asked = Signal(object, object)  # a finding, and a Lead of it
    sweep_asked = Signal(str, str)  # a model, and the setting to vary
    all_models_asked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.theme = Theme(self)
        self.jobs = Jobs(self)
        self.text = TextState(self.jobs)
        self.groups = GroupState(self.jobs, self.text)
        self.runs = RunList(self.jobs)
        self.view = View(self.jobs, self.runs)
        self.maps = Maps(self.jobs, self.runs, self.view)
        self.replayer = Replayer(self.jobs, self.view, self.maps)
        self.lists = WordLists(self)
        self.findings = Findings(self.jobs, self.runs)
        self.tour = TourState(self)
        self.document = WorkspaceFile(self.jobs, self.runs, self.text, self.lists, self.findings, self.tour)
        self.autosave = AutosaveState(self.jobs, self.runs, self.findings, self.document)

    def close(self, patience: float) -> bool:
        """False if a worker is still busy after `patience` seconds."""
        self.replayer.close()
        self.maps.umap.close()
        ended = self.jobs.close(patience)
        self.autosave.close()
        return ended
