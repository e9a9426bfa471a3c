"""Finds a book's chapters by their headings, and tells them from its table of contents.

Every line that looks like a heading is noted while the file is read. Which of them begin chapters is settled at the
end, when their numbers and the text between them are known.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import fmean, median

from explorer.sources.files import Document
from explorer.sources.prose.wrapping import ENDS_SENTENCE

_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}
_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
eighteen nineteen""".split()  # noqa: SIM905
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ENGLISH = dict(zip(_SMALL, range(1, 20), strict=True)) | dict(zip(_TENS, range(20, 100, 10), strict=True))
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
fifteenth sixteenth seventeenth eighteenth nineteenth""".split()  # noqa: SIM905
_ENGLISH |= dict(zip(_ORDINALS, range(1, 20), strict=True))
_ENGLISH |= {tens[:-1] + "ieth": _ENGLISH[tens] for tens in _TENS}
_HAN_DIGITS = dict(zip("零一二三四五六七八九", range(10), strict=True)) | {"〇": 0, "○": 0, "两": 2, "兩": 2}
_HAN_DIGITS |= dict(zip("壹贰叁肆伍陆柒捌玖", range(1, 10), strict=True)) | {"貳": 2, "參": 3, "陸": 6}
_HAN_UNITS = {"十": 10, "百": 100, "千": 1000, "拾": 10, "佰": 100, "廿": 20, "卅": 30}

# Whole numbers as headings write them: 12, XII, Twelve and 十二.
_ENGLISH_NUMERAL = rf"\d{{1,5}}|[IVXLC]{{1,9}}|(?i:(?:(?:{'|'.join(_TENS)})[- ])?(?:{'|'.join(_ENGLISH)}))"
_CHINESE_NUMERAL = rf"\d{{1,5}}|[{''.join(_HAN_DIGITS | _HAN_UNITS)}]{{1,8}}"

CHAPTER, HEADING = "chapter", "heading"  # the columns that a chapter gets

_BARE, _NAMED = "12", "12. The Mill"  # headings without a word for what they count
_LISTED = "\ufdd0"  # Unicode keeps it for a program's own use
_CHAPTER_WORDS = ["Chapter", "Chap.", "Ch.", "Chapitre", "Kapitel", "Capítulo", "Capitolo", "Hoofdstuk", "Глава"]
# A book without chapters is divided at the first of these that it has.
_OTHER_WORDS = ["Letter", "Stave", "Canto", "Lecture", "Episode", "Book", "Part", "Act", "Volume"]
_OTHER_UNITS = [*map(str.lower, _OTHER_WORDS), *"话話节節集幕篇卷部"]
_WORDS = "|".join(re.escape(form) for word in _CHAPTER_WORDS + _OTHER_WORDS for form in (word, word.upper()))
_ORNAMENT = r"[【\[［〔〖（(《「<*=_~☆★◆◇●○■□§—-]"
_VOLUME = rf"(?:正文|VIP章?[节卷]|第(?:{_CHINESE_NUMERAL})[卷部集篇]|卷(?:{_CHINESE_NUMERAL}))[^，。\n]{{0,20}}?"
_BOOK = rf"(?:Book|BOOK|Part|PART|Volume|VOLUME|Vol\.|VOL\.)[ ](?:{_ENGLISH_NUMERAL})[ ,.:—–-]{{1,4}}"
# The pattern begins with the line end before a heading, which is far quicker to search for than the start of a line.
_HEADING_LINE = re.compile(
    rf"""\n[ \t\u3000]*+
    (?=[\#{_LISTED}第正卷\d]|{_ORNAMENT}|{_WORDS}|chapter|VIP|V[Oo][Ll]|[^a-z\n].{{0,70}}+\n\n|.{{1,15}}+$)
    (?P<listed>{_LISTED})?
    (?P<hashes>\#{{1,6}}[ ]+)?
    (?P<title>
        (?:{_ORNAMENT}{{1,20}}+[ 、]?)?
        (?:
            (?:{_BOOK})?(?P<word>{_WORDS}|chapter(?=[ ]\w+$))[ \u00a0]*(?:the[ ]|THE[ ])?
            (?P<english>{_ENGLISH_NUMERAL})\b(?![ ,]*[a-z]|\.\d).{{0,120}}
          | (?:{_VOLUME}|\d{{1,4}}[ .、]{{1,2}})?第[ ]?(?P<chinese>{_CHINESE_NUMERAL})[ ]?[回章]
            (?:[ \t\u3000:：.、·】\]）].{{0,60}}|[^，。．\n]{{0,24}})
          | (?:(?P<scroll>卷之?第?)|第[ ]?)(?P<lesser>{_CHINESE_NUMERAL})(?(scroll)|[ ]?(?P<unit>[话話节節集幕篇卷部]))
            (?:[ \t\u3000:：.、·】\]）][^。\n]{{0,40}})?
        )
      | (?P<closing>Epilogue|EPILOGUE|尾声|尾聲|后记|後記)\.?[ \t]*
      | (?(hashes).{{1,200}}|
            [(（\[【]?(?P<bare>{_ENGLISH_NUMERAL}|{_CHINESE_NUMERAL})
            (?:[.)）\]】、]?[ \t]*|[.:]?[ \u3000]+(?P<name>[^\Wa-z\d][^\n]{{0,60}}(?<![.,;:。，；：]))(?=\n\n))
        )
    )$""",
    re.VERBOSE | re.MULTILINE,
)
_PARAGRAPH_END = re.compile(r"[.!?。！？…][\"'”’」』)）]*[ \t]*\n")
_LEAST_BODY = 20  # bytes under a heading. With less, it is an entry in a list
_LONGEST_ENTRY = 1000  # bytes of an entry in a table of contents, which may have a summary
_LONGEST_PAGE = 5000  # bytes. Bare numbers that lie closer together may number pages, verses or notes
_SHORTEST_CHAPTER = 1000  # bytes, under a bare number
_LONGEST_TITLE = 50  # characters. A longer line with text right below it is wrapped prose
_HUGE, _MOST_IN_GAPS = 50, 0.8  # times the usual chapter; and of a file
_MOST_CONTENTS = 0.2  # of a file, that its table of contents may take


def value_of(numeral: str) -> int:
    if numeral.isdecimal():
        return int(numeral)
    if numeral[0] in _HAN_DIGITS | _HAN_UNITS:
        return _chinese(numeral)
    words = re.split("[- ]", numeral.lower())
    if words[0] in _ENGLISH:
        return sum(_ENGLISH[word] for word in words)
    values = [_ROMAN[letter] for letter in words[0]]
    return sum(-value if value < following else value for value, following in pairwise([*values, 0]))


def _chinese(numeral: str) -> int:
    """Read a numeral with units, as in 一百零一, or digit by digit, as in 一〇一."""
    total = digits = 0
    for character in numeral:
        if character in _HAN_UNITS:
            total += (digits or 1) * _HAN_UNITS[character]
            digits = 0
        else:
            digits = 10 * digits + _HAN_DIGITS[character]
    return total + digits


@dataclass(frozen=True)
class Heading:
    title: str
    number: int | None  # as in "Chapter XII"
    level: int  # in Markdown or in a table of contents, or else 0
    closing: bool  # an epilogue
    unit: str  # what the number counts: CHAPTER, one of _OTHER_UNITS, _BARE or _NAMED
    follows_paragraphs: bool  # several whole ones, where a page's number may interrupt a sentence


Placed = tuple[int, Heading]  # with the byte at which it begins


def listed_heading(title: str, level: int) -> str:
    """Write a line that marks where a table of contents begins a chapter. It is no part of the text."""
    return f"\n{_LISTED}{'#' * min(6, max(1, level))} {' '.join(title.split())[:200].strip() or '–'}\n"


def without_listed_headings(text: str) -> str:
    return re.sub(f"{_LISTED}.*", "", text) if _LISTED in text else text


def cut_at_headings(text: str, markdown: bool) -> Iterator[tuple[str, Heading | None]]:
    """Yield the text in stretches, of which each heading's line is one. Markdown's hashes are taken off."""
    start = 0
    for line in _HEADING_LINE.finditer("\n" + text):
        unit = _unit_of(line)
        before = text[max(0, line.start() - 80) : line.start()]
        follows_sentence = bool(ENDS_SENTENCE.search(before.rstrip()))
        is_year = unit == _BARE and len(line["bare"]) == 4 and line["bare"].isdecimal()
        begins_paragraph = (follows_sentence and not is_year) or not before[-2:].strip("\n")
        after = text[line.end() : line.end() + 1]
        goes_on = after.islower() or (after.strip() and len(line["title"]) > _LONGEST_TITLE)
        if unit != CHAPTER and not line["hashes"] and (goes_on or not begins_paragraph):
            continue  # it is a line of a paragraph
        stretch = text[start : line.start()]
        yield stretch, None
        numeral = line["english"] or line["chinese"] or line["lesser"] or line["bare"]
        heading = Heading(
            title=" ".join(line["title"].split()),
            number=value_of(numeral) if numeral else None,
            level=len((line["hashes"] or "").strip()),
            closing=bool(line["closing"]),
            unit=unit,
            follows_paragraphs=unit == _BARE and follows_sentence and len(_PARAGRAPH_END.findall(stretch)) > 2,
        )
        start = line.end()
        if line["listed"]:
            yield "", heading
        else:
            yield line["title"] + "\n" if markdown else text[line.start() : start], heading
    yield text[start:], None


def _unit_of(line: re.Match[str]) -> str:
    if line["bare"]:
        return _NAMED if line["name"] else _BARE
    if line["lesser"]:
        return line["unit"] or "卷"
    word = (line["word"] or "").lower()
    return word if word in _OTHER_UNITS else CHAPTER


def chapters_of(whole: Document, headings: Sequence[Placed], size: int) -> list[tuple[int, Document]]:
    """Make a document for each chapter of a file of `size` bytes, with the byte at which it begins."""
    by_unit = defaultdict(list)
    for placed in headings:
        by_unit[placed[1].unit].append(placed)
    chosen = _numbered(by_unit[CHAPTER], size) or _with_text(_of_one_level(headings, size), size)
    for unit in _OTHER_UNITS:
        chosen = chosen or _numbered_in_steps(by_unit[unit], size, _SHORTEST_CHAPTER)
    chosen = (
        chosen or _numbered_barely(by_unit[_BARE], size) or _numbered_in_steps(by_unit[_NAMED], size, _LONGEST_PAGE)
    )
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
    """Choose the headings that count upwards, with real text between them."""
    series = [each for each in _rising_series(headings) if len(each) > 1 and not _is_contents(each, size)]
    chosen: list[Placed] = []
    for each in series:
        if not chosen or each[0][0] > chosen[-1][0]:  # otherwise it is a list that lies within a chapter
            chosen += each
    return chosen if chosen and _divide_the_text(chosen, size) else []


def _numbered_barely(headings: Sequence[Placed], size: int) -> list[Placed]:
    """Choose among bare numbers, which must have more than a page between them, or else whole paragraphs."""
    chosen = _numbered_in_steps(headings, size, _SHORTEST_CHAPTER)
    if chosen and fmean(heading.follows_paragraphs for _, heading in chosen[1:]) >= 0.8:
        return chosen
    return _numbered_in_steps(headings, size, _LONGEST_PAGE)


def _numbered_in_steps(headings: Sequence[Placed], size: int, least_length: int) -> list[Placed]:
    """Choose among headings without the word "chapter", which must be three or more, counting one by one."""
    chosen = _numbered(headings, size)
    if len(chosen) < 3:
        return []
    lengths = [end - start for (start, _), (end, _) in pairwise(chosen)]
    steps = [after - before for before, after in pairwise(heading.number or 0 for _, heading in chosen)]
    return chosen if median(steps) == 1 and median(lengths) > least_length else []


def _divide_the_text(chapters: Sequence[Placed], size: int) -> bool:
    """Tell chapters from those of a law in a newspaper, where most of the text lies in a few huge gaps."""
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
    """Choose the highest level that divides the text. Above it may be a title, a preface and a colophon."""
    marked = [placed for placed in headings if placed[1].title.lower() not in ("contents", "table of contents", "目录")]
    counts = Counter(heading.level for _, heading in marked if heading.level)
    levels = [[each for each in marked if each[1].level == level] for level in sorted(counts) if counts[level] > 1]
    for level in levels:
        starts = [0, *(start for start, _ in level), size]
        if max(end - start for start, end in pairwise(starts)) < _MOST_IN_GAPS * size:
            return level
    return levels[0] if levels else []


def _with_text(headings: Sequence[Placed], size: int) -> list[Placed]:
    """Drop the headings that have no text below them, such as that of a book's cover."""
    ends = [*(start for start, _ in headings[1:]), size]
    return [placed for placed, end in zip(headings, ends, strict=False) if end - placed[0] > len("\n\n")]
