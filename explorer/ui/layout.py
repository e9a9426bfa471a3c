"""Where the panels lie: in three rows of tabs beside the sidebar, or on stage, where one leads and fills the screen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from PySide6.QtCore import QByteArray, Qt, Signal
from PySide6.QtWidgets import QApplication, QSizePolicy, QSplitter, QStackedWidget, QTabWidget, QWidget

from explorer.base.messages import labelled, tr
from explorer.ui.state.requests import WIDEN, takes
from explorer.ui.theme import MEDIUM, settle_layouts
from explorer.ui.widgets.basics import Choice, beginning_of, holding, row
from explorer.ui.widgets.lazy import Deferred
from explorer.ui.wording import Text, when_kind_changes
from explorer.workspace.tours import SLIDE

MIDDLE, SIDE, LOWER = "middle", "side", "lower"
# These need all the room, and the others step aside until they are asked for.
_WIDE = "sentences", "how", "counts", "questions", "compare"
_UNDER_WIDE = 0.38  # of the height
_ANY_HEIGHT = 2**24 - 1  # the most that Qt allows a widget
_WITH_THE_MAP = "neighbours", "lists", "training"  # on stage


@dataclass(frozen=True)
class Tab:
    name: str  # as saved in tours
    place: str
    title: Text
    widget: QWidget  # the panel, or what holds its place
    within: str = ""  # the name of another, whose tab it shares. A drop-down list then chooses between them
    takes: Sequence[object] = ()  # the requests that call it up

    @property
    def panel(self) -> QWidget:
        return self.widget.panel() if isinstance(self.widget, Deferred) else self.widget

    @property
    def kind(self) -> type[QWidget]:
        """The panel's class, which is imported without building the panel."""
        return self.widget.kind if isinstance(self.widget, Deferred) else type(self.widget)

    @property
    def is_built(self) -> bool:
        return not isinstance(self.widget, Deferred) or self.widget.built is not None


@dataclass(frozen=True)
class _Arrangement:
    splitters: dict[str, QByteArray]
    tabs: dict[str, tuple[str, bool]]  # each place's current one, and whether the place is hidden
    lead: str
    lower_folded: bool


class PanelLayout(QWidget):
    changed = Signal()  # another panel leads
    folded = Signal()  # the sidebar or the lower panels have folded or unfolded
    lower_wanted = Signal()  # the user has opened or resized the lower panels, or a tour has asked for them

    def __init__(self, sidebar: QWidget, corner: QWidget, slide: QWidget, tabs: Sequence[Tab]) -> None:
        super().__init__()
        self.tabs = {tab.name: tab for tab in tabs}
        self.lead = tabs[0].name  # the panel that was last asked for or worked in
        self.sidebar = sidebar
        self.sidebar_folded = False
        self.lower_folded = False
        self._lower_share = 0.3  # of the height, for when the lower panels unfold
        self._aside: Collection[str] = ()  # the tabs that can't apply to what is on show
        self._places = {place: QTabWidget() for place in (MIDDLE, SIDE, LOWER)}
        self._off_stage: _Arrangement | None = None  # to go back to
        self._showing_table = False
        self._other_share = 0.4  # of the height, for the kind of lower tab that isn't showing
        self.views = Choice(tr("View"), {})
        self.views.activated.connect(lambda: self.show_tabs([self.views.value]))
        self.lower_views = Choice(tr("View"), {})
        self.lower_views.activated.connect(lambda: self.show_tabs([self.lower_views.value]))
        self.corner = holding(row(self.views, corner))
        self._places[MIDDLE].setCornerWidget(self.corner)
        for place, name in ((MIDDLE, tr("Main panels")), (SIDE, tr("Side panels")), (LOWER, tr("Lower panels"))):
            self._places[place].setAccessibleName(name)
        # Without this, the wide panels would claim the whole height even while they don't show.
        self._places[MIDDLE].setMinimumHeight(17 * self.fontMetrics().height())
        self._stacks = {tab.name: QStackedWidget() for tab in tabs if not tab.within}
        for tab in tabs:
            self._stack_of(tab).addWidget(tab.widget)
            if not tab.within:
                self._places[tab.place].addTab(self._stacks[tab.name], "")
        when_kind_changes(self._show_titles)
        self._show_titles()
        across = Qt.Orientation.Horizontal
        upper = _split(across, self._places[MIDDLE], self._places[SIDE], [700, 300], (1, 0))
        work = _split(Qt.Orientation.Vertical, upper, self._places[LOWER], [460, 200], (5, 2))
        work.setCollapsible(1, True)
        self._slide = slide
        self._front = QStackedWidget()
        self._front.addWidget(work)
        self._front.addWidget(slide)
        whole = _split(across, sidebar, self._front, [270, 1000], (0, 1))
        self.splitters = {"upper": upper, "work": work, "whole": whole}
        self.setLayout(row(whole))
        self._offer_views()
        self._places[MIDDLE].currentChanged.connect(self._free_width)
        self._places[MIDDLE].currentChanged.connect(self._offer_views)
        self._places[LOWER].currentChanged.connect(self._offer_views)
        self._places[LOWER].currentChanged.connect(self._make_room)
        self._places[LOWER].tabBarClicked.connect(self._open_lower)
        work.splitterMoved.connect(self.lower_wanted)
        self._places[MIDDLE].currentChanged.connect(self.widen)
        self._places[MIDDLE].tabBarClicked.connect(self.widen)
        for place, widget in self._places.items():
            widget.currentChanged.connect(partial(self._note_use, place))
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._follow_focus)

    def add_corners(self, sidebar_button: QWidget, lower_button: QWidget) -> None:
        """Place the buttons that fold the sidebar and the lower panels."""
        self._places[MIDDLE].setCornerWidget(sidebar_button, Qt.Corner.TopLeftCorner)
        self._places[LOWER].setCornerWidget(holding(row(self.lower_views, lower_button)))

    def _stack_of(self, tab: Tab) -> QStackedWidget:
        return self._stacks[tab.within or tab.name]

    def current(self, place: str) -> str:
        stack = self._places[place].currentWidget()
        assert isinstance(stack, QStackedWidget)
        return next(name for name, tab in self.tabs.items() if tab.widget is stack.currentWidget())

    def _select(self, tab: Tab) -> None:
        self._front.setCurrentIndex(0)
        if tab.name in self._aside:  # it was asked for all the same
            self.set_aside(set(self._aside) - {tab.name})
        self._stack_of(tab).setCurrentWidget(tab.widget)
        self._places[tab.place].setCurrentWidget(self._stack_of(tab))
        self._offer_views()

    def _pages_of(self, place: str) -> QWidget:
        """Give the part of a place that lies below its tabs."""
        return cast(QWidget, self._places[place].currentWidget().parentWidget())

    def _sharing(self, stack: QWidget) -> list[Tab]:
        """List the panels on offer under one tab."""
        return [tab for tab in self.tabs.values() if self._stack_of(tab) is stack and tab.name not in self._aside]

    def _offer_views(self) -> None:
        for place, views in ((MIDDLE, self.views), (LOWER, self.lower_views)):
            sharing = self._sharing(self._places[place].currentWidget())
            views.offer({tab.name: labelled(tr("View"), tab.title) for tab in sharing})
            views.show_value(self.current(place))
            views.setVisible(len(sharing) > 1)
        self._show_titles()

    def _show_titles(self) -> None:
        """Name a lower tab for the view that it shows, and any other for the first that it offers."""
        for name, stack in self._stacks.items():
            place = self._places[self.tabs[name].place]
            sharing = self._sharing(stack)
            titling = [tab for tab in sharing if tab.place == LOWER and tab.widget is stack.currentWidget()] or sharing
            if titling:
                place.setTabText(place.indexOf(stack), str(titling[0].title))
            place.setTabVisible(place.indexOf(stack), bool(sharing))

    def set_aside(self, names: Collection[str]) -> None:
        """Take these panels out of the tabs, and put back all others."""
        if set(names) == set(self._aside):
            return
        self._aside = names
        for stack in self._stacks.values():
            offered = [tab.widget for tab in self._sharing(stack)]
            if offered and stack.currentWidget() not in offered:
                stack.setCurrentWidget(offered[0])
        self._offer_views()

    def put_on_top(self, name: str) -> None:
        """Have a shared tab show this view when it is next opened."""
        tab = self.tabs[name]
        self._stack_of(tab).setCurrentWidget(tab.widget)
        self._offer_views()

    def fold_sidebar(self, folded: bool) -> None:
        if folded != self.sidebar_folded:
            self.sidebar_folded = folded
            if folded:
                self._take_focus_from(self.sidebar)
            self.sidebar.setHidden(folded or self._off_stage is not None)
            self.folded.emit()

    def fold_lower(self, folded: bool) -> None:
        """Leave only the tabs of the lower panels, or give them the height that they had."""
        if folded == self.lower_folded or self._off_stage:
            return
        upper, lower = self.splitters["work"].sizes()
        if folded and lower:
            self._lower_share = lower / (upper + lower)
        self._set_lower_folded(folded)
        if not folded:
            self._share_height(self._lower_share)
        elif self.tabs[self.lead].place == LOWER:
            self._set_lead(self.current(MIDDLE))
        self.folded.emit()

    def _set_lower_folded(self, folded: bool) -> None:
        place = self._places[LOWER]
        self.lower_folded = folded
        if folded:
            self._take_focus_from(self._pages_of(LOWER))
        self._pages_of(LOWER).setHidden(folded)
        place.setMaximumHeight(place.tabBar().sizeHint().height() if folded else _ANY_HEIGHT)
        self.splitters["work"].setCollapsible(1, not folded)
        self.splitters["work"].refresh()

    def _open_lower(self) -> None:
        self.fold_lower(False)
        self.lower_wanted.emit()

    def _take_focus_from(self, part: QWidget) -> None:
        """Move the keyboard out of a part that is about to hide, or Qt would pass it to any button."""
        if part.isAncestorOf(self.window().focusWidget() or self):
            self._places[MIDDLE].setFocus()

    @property
    def wide(self) -> bool:
        return self.current(MIDDLE) in _WIDE

    def in_view(self) -> tuple[str, ...]:
        """Name the panels that can be seen, the leading one first."""
        if self._front.currentWidget() is self._slide:
            return (SLIDE,)
        names = [self.current(place) for place in self._places if self._pages_of(place).isVisibleTo(self)]
        return tuple(sorted(names, key=lambda name: name != self.lead))

    def show_tabs(self, names: Sequence[str]) -> None:
        """Show these tabs, and let the first lead. Names that mean nothing here are passed over."""
        known = [self.tabs[name] for name in names if name in self.tabs]
        if SLIDE in names:
            self._front.setCurrentWidget(self._slide)
        elif known and self._off_stage:
            self._stage(known[0].name)
        elif known:
            if self.wide and all(tab.place != MIDDLE for tab in known):
                self.reveal(self.tabs["map"].panel)
            for tab in sorted(known, key=lambda tab: tab.place != MIDDLE):
                self.reveal(tab.panel)
                if tab.place == MIDDLE:
                    self.widen()
                if tab.place == LOWER:
                    self.lower_wanted.emit()
            self._set_lead(known[0].name)

    def call_up(self, tab: Tab) -> QWidget:
        """Build the tab's panel if need be, show it and return it."""
        self.reveal(tab.panel)
        return tab.panel

    def reveal(self, panel: QWidget, focus: bool = False) -> None:
        tab = next(tab for tab in self.tabs.values() if tab.widget.isAncestorOf(panel))
        place = self._places[tab.place]
        for pages in self._stack_of(tab).findChildren(QTabWidget):
            if pages.indexOf(panel) >= 0:
                pages.setCurrentWidget(panel)
        if self._off_stage is None:
            if tab.place == LOWER:
                self.fold_lower(False)
            self._select(tab)
            if place.isHidden() and tab.place == LOWER:  # it comes in below a wide panel, which needs its room
                place.show()
                self._share_height(_UNDER_WIDE)
            place.show()
            self._set_lead(tab.name)
        else:
            self._stage(tab.name)
        if focus:
            (beginning_of(panel) or place).setFocus()

    def _set_lead(self, name: str) -> None:
        if name != self.lead:
            self.lead = name
            self.changed.emit()

    def _note_use(self, place: str, _: int = 0) -> None:
        if self._off_stage is None:
            self._set_lead(self.current(place))

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        for place, widget in self._places.items():
            if focused is not None and widget.isAncestorOf(focused):
                self._note_use(place)

    @takes(WIDEN)
    def widen(self) -> None:
        if self._off_stage is None:
            for place in (SIDE, LOWER):
                if self.wide:
                    self._take_focus_from(self._places[place])
                self._places[place].setHidden(self.wide)

    def _free_width(self) -> None:
        """Let only the main panel in view claim width. A hidden wide one would push the window off a small screen."""
        middle = self._places[MIDDLE]
        for stack in filter(middle.isAncestorOf, self._stacks.values()):
            across = QSizePolicy.Policy.Preferred if stack is middle.currentWidget() else QSizePolicy.Policy.Ignored
            stack.setSizePolicy(across, QSizePolicy.Policy.Preferred)

    def _make_room(self) -> None:
        """Give the lower tab the height that its kind last had, since tables need more than curves."""
        self.fold_lower(False)
        splitter = self.splitters["work"]
        is_table = self.current(LOWER) != "training"
        upper, lower = splitter.sizes()
        if is_table != self._showing_table and self._off_stage is None and lower:  # it has no height while hidden
            share = self._other_share
            self._other_share = lower / max(1, upper + lower)
            self._showing_table = is_table
            self._share_height(share)

    def _share_height(self, lower: float) -> None:
        height = sum(self.splitters["work"].sizes())
        self.splitters["work"].setSizes([round(height * (1 - lower)), round(height * lower)])

    def _stage(self, name: str) -> None:
        names = [name, "map"] if name in _WITH_THE_MAP else [name]
        shown = {self.tabs[each].place: self.tabs[each] for each in names}
        for place, widget in self._places.items():
            if place in shown:
                self._select(shown[place])
            widget.setVisible(place in shown)
        self.splitters["upper"].setVisible(set(shown) != {LOWER})
        room = self.screen().size()  # the window may not have grown to it yet
        self.splitters["upper"].setSizes([round(0.7 * room.width()), round(0.3 * room.width())])
        self.splitters["work"].setSizes([round(0.5 * room.height()), round(0.4 * room.height())])
        self._set_lead(name)

    def enter_stage(self) -> None:
        for tab in self.tabs.values():
            if isinstance(tab.widget, Deferred):
                tab.widget.panel()  # now, since it takes its fixed widths from the size of the type
        states = {name: splitter.saveState() for name, splitter in self.splitters.items()}
        tabs = {place: (self.current(place), widget.isHidden()) for place, widget in self._places.items()}
        in_view = self.in_view()
        self._off_stage = _Arrangement(states, tabs, self.lead, self.lower_folded)
        self._set_lower_folded(False)
        self.sidebar.hide()
        for widget in self._places.values():
            widget.tabBar().hide()
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # or Tab would stick at the hidden bar
        self.show_tabs(in_view)

    def leave_stage(self) -> None:
        before = self._off_stage
        assert before is not None
        for place, (name, hidden) in before.tabs.items():
            self._select(self.tabs[name])
            self._places[place].setHidden(hidden)
            self._places[place].tabBar().show()
            self._places[place].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.sidebar.setHidden(self.sidebar_folded)
        self._set_lower_folded(before.lower_folded)
        self.splitters["upper"].show()
        settle_layouts(self)
        for name, state in before.splitters.items():
            self.splitters[name].restoreState(state)
        self._off_stage = None
        self._set_lead(before.lead)


def _split(
    way: Qt.Orientation, first: QWidget, second: QWidget, sizes: list[int], growth: tuple[int, int]
) -> QSplitter:
    splitter = QSplitter(way, handleWidth=MEDIUM, childrenCollapsible=False)
    for place, widget in enumerate((first, second)):
        splitter.addWidget(widget)
        splitter.setStretchFactor(place, growth[place])
    splitter.setSizes(sizes)
    return splitter
