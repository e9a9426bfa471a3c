"""Files of text that hold records: chats, bibliographies and WikiExtractor's articles. Each is read as a table."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import unescape

from explorer.base.errors import LexiscopeError
from explorer.base.messages import translatable
from explorer.base.reporter import Reporter
from explorer.sources.decoding import read_lines
from explorer.sources.files import File
from explorer.sources.table_files.bibliographies import (
    as_rows,
    bibtex_records,
    is_bibtex,
    tagged_format,
    tagged_records,
)
from explorer.sources.table_files.rows import Row, first_lines

HEAD = 1 << 13  # bytes that show a file's kind. A folder may have thousands of files

Reader = Callable[
    [Iterable[str], str, Reporter], Iterator[Row]
]  # from a file's lines and name to a header and its rows

_ARTICLE = re.compile(r'<doc(?: \w+="[^\n]*")+>')
_ATTRIBUTE = re.compile(r'(\w+)="(.*?)"(?= \w+="|>)')
_LINK = re.compile(r'<a href="[^"]*">|</a>|&lt;a href="[^"]*"&gt;|&lt;/a&gt;')
_BIBLIOGRAPHY = translatable(
    "“{path}” has bibliographic records in a form that can't be read here. Export them as RIS, BibTeX or CSV, "
    "or in PubMed's own format."
)
_CHAT = translatable(
    "“{path}” is a chat in a form that can't be read here. Export it as JSON, or save it as a table with a column "
    "for the messages."
)
_REFUSALS = {
    r"\A(?:<[?!][^>]*>\s*)*<(?:PubmedArticleSet|xml>\s*<records|modsCollection)": _BIBLIOGRAPHY,
    r"\AScopus\nEXPORT DATE|\A1\. [^\n]+\. \d{4}[ ;](?s:.*)\nPMID: \d": _BIBLIOGRAPHY,
    r'\A<(?s:.*)(?:<div class="page_wrap">(?s:.*)<div class="history">|<smses count=)': _CHAT,  # Telegram, and SMS
    r"\A(?:\[LINE\] |.* 님과 카카오톡 대화\n)": _CHAT,
    r"\A(?:<\?xml[^>]*>\s*)?<mediawiki": translatable(
        "“{path}” is a dump of a wiki, with its markup. Run WikiExtractor on it, and open the folder that it writes."
    ),
}


def export_rows(file: File, encoding: str, reporter: Reporter) -> Iterator[Row]:
    """Yield a header, and then a row for each record."""
    reader = export_reader(first_lines(file, encoding, HEAD))
    assert reader is not None, "the file's kind was told from the same lines"
    return reader(read_lines(file, reporter, encoding), file.name, reporter)


def export_reader(lines: Sequence[str]) -> Reader | None:
    """Choose the reader for a file that begins with these lines, if it holds records."""
    from explorer.sources.table_files import chats  # whose patterns are slow to compile

    if lines and _ARTICLE.fullmatch(lines[0].strip()) and not "".join(lines[1:2]).lstrip().startswith("<"):
        return lambda lines, _name, _reporter: _article_rows(lines)
    if chats.is_json_chat("\n".join(lines)):
        return chats.json_chat_rows
    if tagged := tagged_format(lines):
        return lambda lines, _name, _reporter: as_rows(tagged_records(lines, tagged))
    if is_bibtex(lines):
        return lambda lines, _name, _reporter: as_rows(bibtex_records(lines))
    if beginning := chats.chat_pattern(lines):
        return lambda lines, name, reporter: chats.chat_rows(lines, beginning, name, reporter)
    return None


def refuse_unread_export(file: File, encoding: str) -> None:
    """Refuse an export that has no reader here, since its times and field codes would become words."""
    start = "\n".join(first_lines(file, encoding, HEAD))
    for mark, refusal in _REFUSALS.items():
        if re.match(mark, start):
            raise LexiscopeError(refusal, path=file.label)


def _article_rows(lines: Iterable[str]) -> Iterator[Row]:
    columns: list[str] = []
    attributes: dict[str, str] = {}
    text: list[str] = []
    for line in lines:
        if _ARTICLE.fullmatch(line.strip()):
            if columns:
                yield _article(columns, attributes, text)
            attributes = dict(_ATTRIBUTE.findall(line))
            text = []
            if not columns:
                columns = list(attributes)
                yield [*columns, "text"]
        elif line.strip() != "</doc>":
            text.append(line)
    yield _article(columns, attributes, text)


def _article(columns: list[str], attributes: dict[str, str], lines: list[str]) -> Row:
    return [*(unescape(attributes.get(column, "")) for column in columns), _LINK.sub("", "\n".join(lines))]
