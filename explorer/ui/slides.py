"""A tour as a PDF or a web page: a window that is never seen presents each step, and is drawn.

Presenting changes the whole application's type, so this can't share a process with the user's window. That runs it as

    python -m explorer.ui.slides WORKSPACE OUT LANGUAGE public|private
"""

import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint, QSize, QSizeF, Qt, qInstallMessageHandler
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QScrollBar, QWidget

from explorer.base.messages import Message
from explorer.base.reporter import Event, Progress, Reporter
from explorer.base.writing import replacing
from explorer.figures.export.figure import saved
from explorer.figures.export.lesson_page import lesson_page, room_for_a_view
from explorer.figures.export.pdf import with_whole_words
from explorer.figures.export.pictures import ensure_application, pdf_writer, screen_resolution
from explorer.figures.web_page.writing import write_page
from explorer.lesson.handout import Handout
from explorer.text.shareable import Disclosure
from explorer.ui.language import ENGLISH, use_language
from explorer.ui.panel_window import PanelWindow
from explorer.workspace.files import load_workspace
from explorer.workspace.tours import Step

_PAGE = QSize(1280, 720)
_NARROWEST = 100  # pixels of a picture
_CALM = 0.5  # seconds without a job, in which whatever moves comes to rest


def write_slides(handout: Handout, path: Path, language: str, reporter: Reporter) -> None:
    """Write a PDF if the name ends with .pdf, and otherwise a web page."""
    workspace = handout.workspace
    as_page = path.suffix.lower() != ".pdf"
    if as_page:  # which sets the formulas and the pictures itself
        room = room_for_a_view(workspace.tour)
        workspace = replace(workspace, tour=tuple(replace(step, formula="", picture=b"") for step in workspace.tour))
    ensure_application()
    QApplication.setStyle("Fusion")
    use_language(language)
    handler = qInstallMessageHandler(lambda *_: None)  # without a display, Qt remarks on each change of size
    window = PanelWindow()
    try:
        window.app.autosave.switch_off()
        window.app.maps.umap.background = False  # the slides wait for it, so it must not give way to other programs
        window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        window.app.theme.apply("light")
        window.app.document.take_in(workspace, replacing=True)
        window.app.tour.open(workspace.tour[0].tour)
        window.ensurePolished()  # or what has never been shown keeps its small type
        window.stage.enter(_PAGE)
        window.show()
        if as_page:
            views = [
                b"" if step.is_slide else _compressed(window.grab().toImage(), room)
                for step in _presented(window, reporter, window.captions)
            ]
            write_page(lesson_page(handout, views, language, reporter), path, reporter)
        else:
            pdf = _pages(window, reporter)
            with replacing(path) as temporary:
                temporary.write_bytes(with_whole_words(pdf))
    finally:
        window.stage.leave()
        window.app.close(patience=10)
        window.deleteLater()
        use_language(ENGLISH)
        qInstallMessageHandler(handler)


def _presented(window: PanelWindow, reporter: Reporter, *hidden: QWidget) -> Iterator[Step]:
    """Yield each step while the window shows it, at rest and without its controls or the `hidden` widgets."""
    steps = window.app.tour.steps
    for place, step in enumerate(steps):
        reporter.post(Progress(Message("Drawing the slides"), place / len(steps)))
        window.player.go_to(place)
        _settle(window, reporter)
        if any("clicks" in state for state in step.panels.values()):  # its caption tells of where they lead
            while window.player.advance_panel(1):
                _settle(window, reporter)
        controls = [*_controls(window), *hidden]
        for control in controls:
            control.hide()
        _settle(window, reporter, calm=0.05)
        window.player.fade.lift()
        yield step
        for control in controls:
            control.show()


def _pages(window: PanelWindow, reporter: Reporter) -> bytes:
    buffer = QBuffer()
    writer = pdf_writer(buffer, QSizeF(_PAGE) * 72 / screen_resolution())
    with QPainter(writer) as painter:
        for place, _ in enumerate(_presented(window, reporter)):
            if place:
                writer.newPage()
            _draw(window, painter)
    return bytes(buffer.data().data())


def _compressed(image: QImage, room: int) -> bytes:
    """Encode a picture as PNG if that fits in so many bytes, and otherwise as a JPEG that shrinks until it does."""
    kind = "png"
    width = image.width()
    while True:
        buffer = QBuffer()
        scaled = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        scaled.save(buffer, kind)  # type: ignore[call-overload]
        if buffer.size() <= room or width < _NARROWEST:
            return bytes(buffer.data().data())
        if kind == "jpeg":
            width = round(0.8 * width)
        kind = "jpeg"


def _draw(window: PanelWindow, painter: QPainter) -> None:
    """Draw a widget at a time, each after its parent. Drawn all at once, they would overflow in a PDF."""
    for widget in (window, *window.findChildren(QWidget)):
        if widget.isVisible() and widget.window() is window:
            corner = widget.mapTo(window, QPoint())
            box = widget.rect()
            outer = widget
            while (parent := outer.parentWidget()) is not None:
                box = box & parent.rect().translated(-widget.mapTo(parent, QPoint()))
                outer = parent
            with saved(painter):
                painter.translate(corner)
                painter.setClipRect(box)
                flags = QWidget.RenderFlag.DrawWindowBackground if widget is window else QWidget.RenderFlag(0)
                QWidget.render(widget, painter, QPoint(), QRegion(), flags)  # a plot overrides it with other arguments


def _controls(window: PanelWindow) -> list[QWidget]:
    widgets = [each for each in window.findChildren(QWidget) if each.isVisible()]
    kinds = QAbstractButton, QComboBox, QScrollBar
    return [window.controls, *(each for each in widgets if isinstance(each, kinds) or each.property("control"))]


def _settle(window: PanelWindow, reporter: Reporter, calm: float = _CALM) -> None:
    busy_at = time.monotonic()
    while time.monotonic() - busy_at < calm:
        reporter.check()
        QApplication.processEvents()
        time.sleep(0.005)
        if window.app.jobs.running:
            busy_at = time.monotonic()


def _print_progress(event: Event) -> None:
    if isinstance(event, Progress) and event.fraction is not None:
        print(event.fraction, flush=True)


if __name__ == "__main__":
    source, out, language, privacy = sys.argv[1:]
    agreed = Handout(load_workspace(Path(source), Reporter()), Disclosure((), ()), public=privacy == "public")
    write_slides(agreed, Path(out), language, Reporter(_print_progress))
