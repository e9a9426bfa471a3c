"""A figure as a PNG, SVG or PDF file. In the last two its text stays text."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QColor, QFont, QFontInfo, QGuiApplication, QImage, QPageSize, QPainter, QPdfWriter, QPicture
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from explorer.base import desktop
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.base.writing import replacing
from explorer.figures.colours import LIGHT
from explorer.figures.export.figure import Figure, draw_scaled
from explorer.figures.export.print_size import CM_AN_INCH, PRINT_POINTS, PrintSize
from explorer.figures.export.svg import mended

SUFFIXES = ".png", ".svg", ".pdf"
SHORTEST_SIDE, LONGEST_SIDE = 100, 16_000  # pixels
# Drawing takes 8 bytes of memory for each pixel. Each limit is also in words, since Chinese doesn't count in millions.
MOST_PIXELS = {".png": (100_000_000, Message("100 million")), ".gif": (9_000_000, Message("9 million"))}
_BAND = 128  # rows filled at a time. A whole large image would hold the interpreter lock for a second


def ensure_application() -> None:
    """Start a Qt application without a display, unless there is one already. Qt needs it to draw text."""
    if QApplication.instance() is None:
        # Elsewhere the offscreen platform has no fonts, and the native one needs no display.
        QApplication(["lexiscope", *(["-platform", "offscreen"] if desktop.LINUX else [])])


def check_size(width: int, height: int, suffix: str) -> None:
    if min(width, height) < SHORTEST_SIDE or max(width, height) > LONGEST_SIDE:
        raise LexiscopeError(
            "A picture can't be {width} × {height} pixels. Give each side from {least} to {most}.",
            width=width,
            height=height,
            least=SHORTEST_SIDE,
            most=LONGEST_SIDE,
        )
    if suffix in MOST_PIXELS and width * height > MOST_PIXELS[suffix][0]:
        raise LexiscopeError(
            "{width} × {height} is more than the {most} pixels that a {format} may have. Choose a smaller size.",
            width=width,
            height=height,
            most=MOST_PIXELS[suffix][1],
            format=suffix[1:].upper(),
        )


def on_paper(paper: PrintSize, suffix: str, font: QFont) -> tuple[QSize, float]:
    """Find the size in pixels, and the scale at which this font gets the size of type that print needs."""
    dpi = paper.dpi if suffix == ".png" else screen_resolution()
    return QSize(*paper.pixels(dpi)), PRINT_POINTS / 72 * dpi / QFontInfo(font).pixelSize()


def write_figure(
    figure: Figure,
    path: Path,
    size: QSize,
    *,
    scale: float = 1.0,
    background: str = LIGHT.surface,
    paper: PrintSize | None = None,
    reporter: Reporter | None = None,
) -> None:
    """Write a file of this `size`, with its text and lines enlarged by `scale`. It records its size on `paper`.

    A widget can be drawn only on the window's thread. Give a worker its `still_of`.
    """
    suffix = path.suffix.lower()
    reporter = reporter or Reporter()
    if suffix not in SUFFIXES:
        raise LexiscopeError(
            "A figure can't be written as “{name}”. End the name with .png, .svg or .pdf.", name=path.name
        )
    check_size(size.width(), size.height(), suffix)
    reporter.post(Progress(Message("Drawing the figure")))
    with replacing(path) as temporary:
        encode = {".png": _png, ".svg": _svg, ".pdf": _pdf}[suffix]
        temporary.write_bytes(encode(figure, size, scale, background, paper))
        reporter.check()


def image_of(figure: Figure, size: QSize, scale: float, background: str) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)  # or text would get a screen's coloured fringes
    if image.isNull():
        raise MemoryError
    with QPainter(image) as painter:
        for top in range(0, size.height(), _BAND):
            painter.fillRect(0, top, size.width(), _BAND, QColor(background))
        draw_scaled(figure, painter, size, scale)
    image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    # So that a document gives it the size at which its text is as large as on screen.
    image.setDotsPerMeterX(round(image.dotsPerMeterX() * scale))
    image.setDotsPerMeterY(round(image.dotsPerMeterY() * scale))
    return image


def _png(figure: Figure, size: QSize, scale: float, background: str, paper: PrintSize | None) -> bytes:
    buffer = QBuffer()
    image = image_of(figure, size, scale, background)
    if paper:
        image.setDotsPerMeterX(round(100 * paper.dpi / CM_AN_INCH))
        image.setDotsPerMeterY(image.dotsPerMeterX())
    if not image.save(buffer, "PNG"):  # type: ignore[call-overload]
        raise MemoryError
    return bytes(buffer.data().data())


def _paint(device: QSvgGenerator | QPdfWriter, figure: Figure, size: QSize, scale: float, background: str) -> None:
    with QPainter(device) as painter:
        painter.fillRect(QRect(0, 0, size.width(), size.height()), QColor(background))
        draw_scaled(figure, painter, size, scale)


def screen_resolution() -> int:
    """Give the dots per inch to draw at. At any other, Qt would enlarge recordings, and text sized in points."""
    return QPicture().logicalDpiX()


def _svg(figure: Figure, size: QSize, scale: float, background: str, paper: PrintSize | None) -> bytes:
    buffer = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the default version can't clip
    generator.setOutputDevice(buffer)
    generator.setResolution(screen_resolution())
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    _paint(generator, figure, size, scale, background)
    font = QGuiApplication.font()
    return mended(bytes(buffer.data().data()), font.family(), QFontInfo(font).family(), paper)


def pdf_writer(buffer: QBuffer, points: QSizeF) -> QPdfWriter:
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Lexiscope")
    writer.setResolution(screen_resolution())
    writer.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    return writer


def _pdf(figure: Figure, size: QSize, scale: float, background: str, paper: PrintSize | None) -> bytes:
    from explorer.figures.export.pdf import with_whole_words  # which keeps pdfium off the start-up path

    buffer = QBuffer()
    points = QSizeF(size) * 72 / screen_resolution()
    if paper:
        points = QSizeF(paper.width, paper.height) * 72 / CM_AN_INCH
    _paint(pdf_writer(buffer, points), figure, size, scale, background)
    return with_whole_words(bytes(buffer.data().data()))
