"""Cuts a rectangle into the parts of a diagram."""

from PySide6.QtCore import QPointF, QRectF

HEADING = 22


def columns(box: QRectF, *shares: float) -> list[QRectF]:
    found = []
    x = box.left()
    for share in shares:
        found.append(QRectF(x, box.top(), box.width() * share / sum(shares), box.height()))
        x = found[-1].right()
    return found


def rows(box: QRectF, count: int, highest: float) -> list[QRectF]:
    """Cut rows of equal height from the middle of the box."""
    height = min(highest, box.height() / count)
    top = box.center().y() - height * count / 2
    return [QRectF(box.left(), top + number * height, box.width(), height) for number in range(count)]


def cell(column: QRectF, row: QRectF, highest: float = 26) -> QRectF:
    """Find where a column and a row cross, with a little room above and below."""
    height = min(highest, row.height() - 3)
    return QRectF(column.left(), row.center().y() - height / 2, column.width(), height)


def headed(box: QRectF) -> tuple[QRectF, QRectF]:
    """Split a box into a line for headings, and the rest."""
    return QRectF(box.left(), box.top(), box.width(), HEADING), box.adjusted(0, HEADING + 2, 0, 0)


def left_of(box: QRectF, gap: float = 4) -> QPointF:
    return QPointF(box.left() - gap, box.center().y())


def right_of(box: QRectF, gap: float = 4) -> QPointF:
    return QPointF(box.right() + gap, box.center().y())


def above(box: QRectF, gap: float = 2) -> QPointF:
    return QPointF(box.center().x(), box.top() - gap)


def below(box: QRectF, gap: float = 2) -> QPointF:
    return QPointF(box.center().x(), box.bottom() + gap)
