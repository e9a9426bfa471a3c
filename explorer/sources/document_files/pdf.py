"""The running text of a PDF: its pages without their headers, footers and numbers."""

import re
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from explorer.base.errors import LexiscopeError
from explorer.base.messages import listed
from explorer.base.reporter import Reporter
from explorer.sources.decoding import Pieces
from explorer.sources.files import File, damaged
from explorer.sources.prose.wrapping import ENDS_SENTENCE

Page = list[str]  # its lines

PDFIUM_LOCK = threading.Lock()  # it isn't safe on two threads at once
_HYPHEN_AT_LINE_END = re.compile("[\x02\ufffe]\\s*")  # pdfium's mark. It has joined the two lines
_PAGES_AT_ONCE = 40
_EDGE = 3  # lines at the top and the bottom of a page, where a header or a footer may be
_NEAR = 2  # pages. Left and right pages often have different headers
_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]*(?:(?:[Pp]age |第 ?)?\d{1,4}(?: ?(?:of|/) ?\d{1,4}| ?页)?|(?=[ivx])x{0,3}(?:i[vx]|v?i{0,3}))[-–—\]) ]*"
)
_CHANGING_NUMBER = re.compile(r"(?<!chapter )(?<![第\d])\d+|(?<=第)\d+(?=页)", re.IGNORECASE)


def pdf_text(file: File, reporter: Reporter) -> Pieces:
    pages = _pages(file, reporter)
    running = _RunningLines()
    while some := list(islice(pages, _PAGES_AT_ONCE)):
        bodies = running.removed_from([page for page, _ in some])
        text = "".join(line + "\n" for body in bodies for line in body)
        yield text, some[-1][1]
    if running.removed:
        reporter.warn(
            "Headers and footers that recur on the pages of “{name}” were left out: {lines}.",
            name=file.name,
            lines=listed(list(running.removed.values()), 3),
        )


def _pages(file: File, reporter: Reporter) -> Iterator[tuple[Page, float]]:
    import pypdfium2

    data = file.whole()
    blank = 0
    try:
        with PDFIUM_LOCK:
            pdf = pypdfium2.PdfDocument(data)
            pages = len(pdf)
        try:
            for number in range(pages):
                reporter.check()
                with PDFIUM_LOCK:
                    page = pdf[number]
                    text = _HYPHEN_AT_LINE_END.sub("-\n", page.get_textpage().get_text_range())
                    page.close()
                lines = [line.strip() for line in text.splitlines() if line.strip()]
                blank += not lines
                yield lines, (number + 1) / pages
        finally:
            with PDFIUM_LOCK:
                pdf.close()
    except pypdfium2.PdfiumError as error:
        if "password" in str(error).lower():
            raise LexiscopeError("“{path}” has a password. Save a copy without one.", path=file.label) from error
        raise damaged(file.label) from error
    if blank == pages:
        raise LexiscopeError(
            "“{path}” has no text, only pictures: it looks scanned. Run it through text recognition (OCR) first.",
            path=file.label,
        )
    if blank:
        reporter.warn("“{name}” has no text on {blank} of its {pages} pages.", name=file.name, blank=blank, pages=pages)


class _RunningLines:
    """A running header or footer stands at the same edge of pages that are near each other, but for its numbers."""

    def __init__(self) -> None:
        self._pages = 0
        self._seen: dict[tuple[bool, str], set[int]] = defaultdict(set)  # the pages, by the edge and the pattern
        self.removed: dict[str, str] = {}  # an example of each pattern

    def removed_from(self, pages: Sequence[Page]) -> list[Page]:
        first = self._pages
        self._pages += len(pages)
        for number, page in enumerate(pages, first):
            for at_top, edge in ((True, page[:_EDGE]), (False, page[-_EDGE:])):
                for line in edge:
                    self._seen[at_top, _pattern(line)].add(number)
        return [self._body(page, number) for number, page in enumerate(pages, first)]

    def _body(self, page: Page, number: int) -> Page:
        start = 0
        end = len(page)
        while start < min(end, _EDGE) and self._is_running(page[start], True, number):
            start += 1
        while end > max(start, len(page) - _EDGE) and self._is_running(page[end - 1], False, number):
            end -= 1
        if start == end:  # pages that are alike from top to bottom have no header
            return [line for line in page if not _PAGE_NUMBER.fullmatch(line)]
        for line in (*page[:start], *page[end:]):
            if not _PAGE_NUMBER.fullmatch(line):
                self.removed.setdefault(_pattern(line), line[:60])
        return page[start:end]

    def _is_running(self, line: str, at_top: bool, number: int) -> bool:
        pages = self._seen[at_top, _pattern(line)]
        is_near = any(number + step in pages for step in range(-_NEAR, _NEAR + 1) if step)
        enough = min(3, self._pages) if ENDS_SENTENCE.search(line) else 2  # a short sentence may recur by chance
        return bool(_PAGE_NUMBER.fullmatch(line)) or (is_near and len(pages) >= enough)


def _pattern(line: str) -> str:
    """Blank out a line's page number. The numbers in a sentence and in a chapter's heading stay."""
    return line if ENDS_SENTENCE.search(line) else _CHANGING_NUMBER.sub("#", line)
