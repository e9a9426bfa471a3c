"""The window's tabs. Only the three that are in view at the start are imported and built by then."""

from PySide6.QtWidgets import QWidget

from explorer.base.messages import Message, tr
from explorer.ui.layout import LOWER, MIDDLE, SIDE, Tab
from explorer.ui.state import requests
from explorer.ui.state.app import App
from explorer.ui.widgets.lazy import Deferred


def window_tabs(app: App, map_panel: QWidget, neighbours: QWidget, training: QWidget) -> list[Tab]:
    def later(name: str) -> Deferred:
        return Deferred(name, app)

    def under_passages(name: str, title: str, panel: str, *takes: object) -> Tab:
        return Tab(name, LOWER, title, later(panel), within="passages", takes=takes)

    for_text = requests.SHOW_SPLITTING, requests.SHOW_TEXT_SETTINGS, requests.MERGE_SPELLINGS
    for_passages = requests.SHOW_PASSAGES, requests.EXPLAIN_NEIGHBOUR
    return [
        Tab("map", MIDDLE, tr("Map"), map_panel, takes=[requests.COLOUR_MAP]),
        Tab("axes", MIDDLE, tr("Axes"), later("axes.panel:AxesPanel"), within="map"),
        Tab("pairs", MIDDLE, tr("Pairs"), later("pairs:PairsPanel"), within="map"),
        Tab("sentences", MIDDLE, Message("Sentences"), later("sentences.panel:SentencesPanel")),
        Tab("how", MIDDLE, tr("How it works"), later("how.panel:HowPanel")),
        Tab("counts", MIDDLE, tr("Counts and smoothing"), later("counts:CountsPanel"), within="how"),
        Tab("questions", MIDDLE, tr("Text"), later("questions.panel:QuestionsPanel"), takes=for_text),
        Tab("compare", MIDDLE, tr("Compare"), later("compare.panel:ComparePanel"), takes=[requests.SWEEP_SETTING]),
        Tab("neighbours", SIDE, tr("Neighbours"), neighbours),
        Tab("analogy", SIDE, tr("Analogy"), later("analogy:AnalogyPanel"), takes=[requests.SHOW_ANALOGY]),
        Tab("lists", SIDE, tr("Lists"), later("lists:ListsPanel")),
        Tab("training", LOWER, tr("Training"), training),
        Tab("passages", LOWER, tr("Passages"), later("passages.panel:PassagesPanel"), takes=for_passages),
        under_passages("table", tr("Table"), "table.panel:TablePanel"),
        under_passages("topics", tr("Topics"), "topics.panel:TopicsPanel"),
        under_passages("classes", tr("Classes"), "checks.panels:SeparationPanel", requests.SHOW_SEPARATION),
        under_passages("outliers", tr("Outliers"), "checks.panels:OutliersPanel", requests.SHOW_OUTLIERS),
        under_passages("duplicates", tr("Duplicates"), "checks.panels:DuplicatesPanel", requests.SHOW_DUPLICATES),
    ]
