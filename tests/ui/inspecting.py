"""What can be read in a window or a dialog, and what in it is out of reach of the keyboard or a screen reader."""

import html
import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QGraphicsTextItem,
    QGraphicsView,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QTextEdit,
    QWidget,
)

from explorer.figures.export.figure import Figure
from explorer.ui.plots.chart import ChartPlot

_PROPERTIES = "text", "plainText", "toolTip", "placeholderText", "accessibleName", "windowTitle"
_CONTROLS = (
    *(QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit),
    *(QPlainTextEdit, QSlider, QTabBar, QTextEdit),
)


def _cells(model):
    roles = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole
    for column in range(1 if model.inherits("QAbstractListModel") else model.columnCount()):
        yield model.headerData(column, Qt.Orientation.Horizontal)
        yield from (model.index(row, column).data(role) for row in range(min(20, model.rowCount())) for role in roles)


def _held(widget):
    if not isinstance(widget, QTextEdit) or not widget.isReadOnly():  # a browser's text is HTML
        yield from (widget.property(name) for name in _PROPERTIES)
    else:
        yield from (widget.toPlainText(), widget.accessibleName())
    if isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QGraphicsView):
        yield from (each.toPlainText() for each in widget.scene().items() if isinstance(each, QGraphicsTextItem))
    elif isinstance(widget, QAbstractItemView) and widget.model():
        yield from _cells(widget.model())


def readable(top, monkeypatch, hidden_too):
    """With what is only painted. Menus are among what is hidden."""
    found, draw_text = [], QPainter.drawText

    def noting(painter, *arguments):
        found.extend(arguments)
        return draw_text(painter, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", noting)
        top.grab()
    for menu in top.findChildren(QMenu) if hidden_too else ():
        menu.aboutToShow.emit()
    widgets = [widget for widget in (top, *top.findChildren(QWidget)) if hidden_too or widget.isVisible()]
    found += [action.text() for widget in widgets for action in widget.actions()]
    found += [text for widget in widgets for text in _held(widget)]
    texts = {text for text in found if isinstance(text, str)}
    return {html.unescape(re.sub("</?qt>|<br>", "\n", text)).strip() for text in texts}


def controls(top):
    """Those that show and are enabled, without the parts that Qt makes a control from."""
    return [
        widget
        for widget in top.findChildren(QWidget)
        if widget.window() is top and widget.isVisible() and widget.isEnabled()
        if isinstance(widget, (*_CONTROLS, Figure)) and not isinstance(widget, QHeaderView)
        if not isinstance(widget.parent(), (*_CONTROLS, ChartPlot))
    ]


def describe(widget):
    return f"{type(widget).__name__} {widget.accessibleName() or widget.property('text') or widget.toolTip()!r}"


def _name(widget):
    if isinstance(widget, QTabBar):
        return widget.accessibleName() or widget.parent().accessibleName()
    if name := widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else ""):
        return name
    return "".join(label.text() for label in widget.window().findChildren(QLabel) if label.buddy() is widget)


def unnamed(top):
    return {describe(each) for each in controls(top) if not re.search(r"\w", _name(each))}


def unreachable(top):
    """By pressing Tab. Of a group of buttons it need reach only one, since the arrows move among them."""
    wanted, reached = controls(top), []
    while len(reached) < 2 * len(wanted) + 5:
        QTest.keyClick(top.focusWidget() or top, Qt.Key.Key_Tab)
        if (focused := top.focusWidget()) in reached:
            break
        reached.append(focused)
    groups = [each.group() for each in reached if isinstance(each, QAbstractButton) and each.group()]
    reached += [button for group in groups for button in group.buttons()]
    return {describe(each) for each in wanted if each not in reached and each.isVisible()}
