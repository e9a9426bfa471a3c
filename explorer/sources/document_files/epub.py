"""The text of an e-book in reading order, with a mark wherever its table of contents begins a chapter."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.sources.decoding import Pieces, choose_encoding, read_pieces
from explorer.sources.document_files.markup import VisibleText
from explorer.sources.files import File, damaged
from explorer.sources.packages import Package, resolved
from explorer.sources.prose.chapters import listed_heading
from explorer.sources.prose.left_out import note_left_out

CONTAINER, _ENCRYPTION = "META-INF/container.xml", "META-INF/encryption.xml"

Entry = tuple[str, str, int]  # of a table of contents: its link, its title and its level from 1


def epub_text(file: File, reporter: Reporter) -> Pieces:
    package = Package(file)
    rootfile = package.xml(CONTAINER).find(".//{*}rootfile")
    if rootfile is None:
        raise damaged(file.label)
    index = resolved("", rootfile.get("full-path", ""))
    book = package.xml(index)
    items = {item.get("id"): item for item in book.iter("{*}item")}
    parts = {key: resolved(index, item.get("href", "")) for key, item in items.items()}
    spine = [each for each in book.iter("{*}itemref") if each.get("idref") in parts]
    if not any(parts[each.get("idref")] in package for each in spine):
        raise damaged(file.label)
    _refuse_locked(package, {parts[each.get("idref")] for each in spine})
    contents = _contents_key(items)
    headings = _headings(package, parts[contents]) if contents and parts[contents] in package else {}
    kept = left_out = 0
    for done, each in enumerate(spine, 1):
        part = parts[each.get("idref")]
        if part not in package:
            reporter.warn("“{name}” lacks its part {part}. The rest was read.", name=file.name, part=part)
            continue
        anchors = headings.get(part, {})
        visible = VisibleText(anchors)
        text = list(visible.read(_decoded(package, part, reporter)))
        if each.get("linear") == "no" or each.get("idref") == contents:
            left_out += visible.kept
            continue
        kept += visible.kept
        left_out += visible.left_out
        yield anchors.get("", ""), done / len(spine)
        yield from ((piece, done / len(spine)) for piece, _ in text)
    note_left_out(file.name, Message("the contents, and pages outside the reading order"), left_out, kept, reporter)


def _decoded(package: Package, part: str, reporter: Reporter) -> Pieces:
    page = File.holding(f"{package.file.name}/{part}", package.read(part))
    return read_pieces(page, choose_encoding(page, None), reporter)


def _refuse_locked(package: Package, parts: set[str]) -> None:
    """Refuse a book whose text is encrypted. Fonts often are, which does no harm."""
    references = package.xml(_ENCRYPTION).iter("{*}CipherReference") if _ENCRYPTION in package else ()
    if parts & {resolved("", each.get("URI", "")) for each in references}:
        raise LexiscopeError(
            "“{path}” is locked by its seller (DRM), so its text can't be read. Open a copy without a lock.",
            path=package.file.label,
        )


def _contents_key(items: dict[str, Any]) -> str | None:
    """Find the table of contents. EPUB 3 has a page of links, and EPUB 2 a file of the kind NCX."""
    pages = [key for key, item in items.items() if "nav" in item.get("properties", "").split()]
    older = [key for key, item in items.items() if item.get("media-type") == "application/x-dtbncx+xml"]
    return next(iter(pages + older), None)


def _headings(package: Package, contents: str) -> dict[str, dict[str, str]]:
    """Give each part the marks to put at its anchors, or under "" at its start."""
    headings: dict[str, dict[str, str]] = defaultdict(dict)
    for link, title, level in _entries(package.xml(contents)):
        target, _, anchor = link.partition("#")
        marks = headings[resolved(contents, target)]
        marks[anchor] = marks.get(anchor, "") + listed_heading(title, level)
    return headings


def _entries(root: Any) -> Iterator[Entry]:
    for point in root.iter("{*}navPoint"):
        if (target := point.find("{*}content")) is not None:
            level = 1 + len(list(point.iterancestors("{*}navPoint")))
            yield target.get("src", ""), point.findtext("{*}navLabel/{*}text", ""), level
    # The page has other lists too, such as one of the printed book's pages.
    for nav in (nav for nav in root.iter("{*}nav") if "toc" in nav.values()):
        for link in nav.iter("{*}a"):
            yield link.get("href", ""), "".join(link.itertext()), len(list(link.iterancestors("{*}li")))
