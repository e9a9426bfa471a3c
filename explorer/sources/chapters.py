"""Finds a book's chapters by their headings, and tells them from its table of contents.

Every line that looks like a heading is noted while the file is read. Which of them begin chapters is settled at the
end, when their numbers and the text between them are known.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from explorer.sources import numerals
from explorer.sources.files import Document

CHAPTER, HEADING = "chapter", "heading"  # the columns that a chapter gets

_LISTED = "\ufdd0"  # Unicode keeps it for a program's own use
# The pattern begins with the line end before a heading, which is far quicker to search for than the start of a line.
_HEADING_LINE = re.compile(
    rf"""\n[ \t\u3000]*+(?=[\#CE第正尾后後{_LISTED}]|.{{1,15}}+\n\n)
    (?P<listed>{_LISTED})?
    (?P<hashes>\#{{1,6}}[ ]+)?
    (?P<title>
        (?:Chapter|CHAPTER)[ ]+(?P<english>{numerals.ENGLISH})\b(?![ ,]*[a-z]|\.\d).{{0,120}}
      | (?:正文\s?)?第[ ]?(?P<chinese>{numerals.CHINESE})[ ]?[回章](?:[ \t\u3000:：.、·].{{0,60}}|[^，。．\n]{{0,24}})
      | (?P<closing>Epilogue|EPILOGUE|尾声|尾聲|后记|後記)\.?[ \t]*
      | (?(hashes).{{1,200}}|(?P<bare>{numerals.ENGLISH}|{numerals.CHINESE})\.?[ \t]*(?=\n\n))
    )(?=\n|\Z)""",
    re.VERBOSE,
)
_LEAST_BODY = 20  # bytes under a heading. With less, it is an entry in a list
_LONGEST_ENTRY = 1000  # bytes of an entry in a table of contents, which may have a summary
_LONGEST_PAGE = 5000  # bytes. Bare numbers that lie closer together may number pages, verses or notes
_HUGE, _MOST_IN_GAPS = 50, 0.8  # times the usual chapter; and of a file
_MOST_CONTENTS = 0.2  # of a file, that its table of contents may take


@dataclass(frozen=True)
class Heading:
    title: str
    number: int | None  # as in "Chapter XII"
    level: int  # in Markdown or in a table of contents, or else 0
    closing: bool  # an epilogue
    bare: bool  # nothing but the number


Placed = tuple[int, Heading]  # with the byte at which it begins


def listed_heading(title: str, level: int) -> str:
    """A line that marks where a table of contents begins a chapter. It is no part of the text."""
    return f"\n{_LISTED}{'#' * min(6, max(1, level))} {' '.join(title.split())[:200].strip() or '–'}\n"


def without_listed_headings(text: str) -> str:
    return re.sub(f"{_LISTED}.*", "", text) if _LISTED in text else text


def cut_at_headings(text: str, markdown: bool) -> Iterator[tuple[str, Heading | None]]:
    """The text in stretches, with each heading's line as one of its own. Markdown's hashes are taken off."""
    start = 0
    for line in _HEADING_LINE.finditer("\n" + text):
        if line["bare"] and text[max(0, line.start() - 2) : line.start()].strip("\n"):
            continue  # it ends a paragraph
        yield text[start : line.start()], None
        numeral = line["english"] or line["chinese"] or line["bare"]
        number = numerals.value_of(numeral) if numeral else None
        level = len((line["hashes"] or "").strip())
        heading = Heading(" ".join(line["title"].split()), number, level, bool(line["closing"]), bool(line["bare"]))
        start = line.end()
        if line["listed"]:
            yield "", heading
        else:
            yield line["title"] + "\n" if markdown else text[line.start() : start], heading
    yield text[start:], None


def chapters_of(whole: Document, headings: Sequence[Placed], size: int) -> list[tuple[int, Document]]:
    """A document for each chapter of a file of `size` bytes, with the byte at which it begins."""
    worded = [placed for placed in headings if not placed[1].bare]
    bare = [placed for placed in headings if placed[1].bare]
    chosen = _numbered(worded, size) or _with_text(_of_one_level(worded, size), size) or _numbered_barely(bare, size)
    written = [heading.number or 0 for _, heading in chosen]
    rising = all(before < after for before, after in pairwise(written))  # they aren't if each volume starts again
    numbers = [str(number) for number in (written if rising else range(1, len(chosen) + 1))]
    epilogues = [
        (start, heading) for start, heading in headings if heading.closing and chosen and start > chosen[-1][0]
    ]
    return [
        (start, Document(whole.name, {**whole.metadata, CHAPTER: number, HEADING: heading.title}))
        for (start, heading), number in zip([*chosen, *epilogues[:1]], [*numbers, ""], strict=False)
    ]


def _numbered(headings: Sequence[Placed], size: int) -> list[Placed]:
    """Those of the headings that count upwards, with real text between them."""
    series = [each for each in _rising_series(headings) if len(each) > 1 and not _is_contents(each, size)]
    chosen: list[Placed] = []
    for each in series:
        if not chosen or each[0][0] > chosen[-1][0]:  # otherwise it is a list that lies within a chapter
            chosen += each
    return chosen if chosen and _divide_the_text(chosen, size) else []


def _numbered_barely(headings: Sequence[Placed], size: int) -> list[Placed]:
    """A number alone says little, so they must count one by one, with more than a page between them."""
    chosen = _numbered(headings, size)
    if len(chosen) < 3:
        return []
    lengths = [end - start for (start, _), (end, _) in pairwise(chosen)]
    steps = [after - before for before, after in pairwise(heading.number or 0 for _, heading in chosen)]
    return chosen if median(steps) == 1 and median(lengths) > _LONGEST_PAGE else []


def _divide_the_text(chapters: Sequence[Placed], size: int) -> bool:
    """They don't if they belong to a law that a newspaper prints: then most of the text lies in a few huge gaps."""
    lengths = [end - start for (start, _), (end, _) in pairwise(chapters)]
    rest = size - sum(lengths)
    return sum(length for length in (*lengths, rest) if length > _HUGE * median(lengths)) < _MOST_IN_GAPS * size


def _rising_series(headings: Sequence[Placed]) -> list[list[Placed]]:
    written = [(placed, placed[1].number) for placed in headings if placed[1].number is not None]
    # A running header repeats a number, and so does a heading that the table of contents has marked too.
    numbered = [next(repeats) for _, repeats in groupby(written, key=lambda each: each[1])]
    series: list[list[Placed]] = []
    last_numbers: list[int] = []
    for place, (placed, number) in enumerate(numbered):
        if 0 < place < len(numbered) - 1 and numbered[place - 1][1] + 1 == numbered[place + 1][1]:
            continue  # it only mentions a chapter
        if last_numbers[-1:] == [number]:
            continue  # a running header
        # It goes on from the nearest lower number, in one of the latest series.
        open_series = [each for each in range(len(series))[:-4:-1] if last_numbers[each] < number]
        if open_series:
            nearest = max(open_series, key=last_numbers.__getitem__)
            series[nearest].append(placed)
            last_numbers[nearest] = number
        else:
            series.append([placed])
            last_numbers.append(number)
    return series


def _is_contents(series: Sequence[Placed], size: int) -> bool:
    body = median(end - start - len(heading.title.encode()) for (start, heading), (end, _) in pairwise(series))
    span = series[-1][0] - series[0][0]
    return body < _LEAST_BODY or (body < _LONGEST_ENTRY and span < _MOST_CONTENTS * size)


def _of_one_level(headings: Sequence[Placed], size: int) -> list[Placed]:
    """The headings of the highest level that divides the text. Above it may be a title, a preface and a colophon."""
    marked = [placed for placed in headings if placed[1].title.lower() not in ("contents", "table of contents", "目录")]
    counts = Counter(heading.level for _, heading in marked if heading.level)
    levels = [[each for each in marked if each[1].level == level] for level in sorted(counts) if counts[level] > 1]
    for own in levels:
        starts = [0, *(start for start, _ in own), size]
        if max(end - start for start, end in pairwise(starts)) < _MOST_IN_GAPS * size:
            return own
    return levels[0] if levels else []


def _with_text(headings: Sequence[Placed], size: int) -> list[Placed]:
    """A book's cover is in its table of contents too, and has no text."""
    ends = [*(start for start, _ in headings[1:]), size]
    return [placed for placed, end in zip(headings, ends, strict=False) if end - placed[0] > len("\n\n")]
