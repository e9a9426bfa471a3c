"""Guesses from a table's first rows: where its header is, what it holds, and which column is which."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, permutations
from statistics import fmean, median

from explorer.sources.dates import is_date
from explorer.sources.rows import Row
from explorer.sources.settings import BASKETS, EVENTS, LINES, TABLE

# What a column's name has in it, best first.
NAMES = {
    "text": "text content body review comment speech message tweet sentence abstract description 正文 内容 文本 评论",
    "user": "session basket order transaction invoice visit user customer visitor member client 订单 用户 会员 顾客",
    "item": "item product sku movie song track book stockcode article asin page video 商品 物品 产品",
    "time": "timestamp datetime time date ts created when 时间 日期",
    "title": "title name headline label description 标题 名称",
    "category": "category genre genres aisle department group type class 类别 分类 类型",
    "other": "id year author party rating score label price count source 年份 作者 编号",
}
_WORDS_OF_A_SENTENCE = 8  # in a cell. Titles and names have fewer
_NUMBER = re.compile(r"[-+$€£]?\d[\d.,]*%?")
_FEWEST_LOG_ROWS = 50
_CODE = re.compile(r"[\w-]{1,40}", re.ASCII)
_NUMBERED = re.compile(r"(\D+?)[ _]?(\d{1,3})")
_CLOCK = re.compile(r"\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[AP]M)?", re.IGNORECASE)
_HAN = re.compile("[\u3400-\u9fff]")


def named(header: Sequence[str], role: str, taken: Sequence[int | None] = ()) -> int | None:
    """The column whose name suggests this role. user_id comes before user_age."""
    parts = [re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\x00-\x7f]+", name) for name in header]
    spelled = [[part.lower() for part in each] for each in parts]
    for closely in (True, False):
        for word in NAMES[role].split():
            for place, own in enumerate(spelled):
                joined = "".join(own)
                exact = joined in (word, word + "id", word + "no", word + "s", word + "code")
                loose = word in own or (not word.isascii() and word in joined)
                if place not in taken and (exact if closely else loose):
                    return place
    return None


def filled(row: Row) -> int:
    return sum(map(bool, row))


def cells_of(rows: Sequence[Row], column: int) -> list[str]:
    return [row[column] for row in rows if column < len(row) and row[column]]


def wordiness(cells: Sequence[str]) -> float:
    """The mean number of words in a cell. Numbers, dates and addresses have none."""
    wordy = (cell[:2000] for cell in cells if not cell.startswith("http") and not is_date(cell))
    counts = [len(re.findall(r"[^\W\d_]\S*", cell)) + len(_HAN.findall(cell)) / 2 for cell in wordy]
    return sum(counts) / max(1, len(cells))


def _is_value(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) or is_date(cell)


def header_row(rows: Sequence[Row]) -> int:
    """Its number from 1, below any title, or 0 if there is none."""
    usual = median(map(filled, rows[-max(1, len(rows) // 2) :]))
    first = next((n for n, row in enumerate(rows[:20]) if filled(row) >= min(usual, max(2, 0.75 * usual))), 0)
    for place in range(first, min(first + 4, len(rows))):  # a title of two cells may look like a row
        if any(cell.casefold() in NAMES["text"].split() for cell in rows[place]) and _names_columns(rows, place):
            return place + 1
    return first + 1 if _names_columns(rows, first) else 0


def _names_columns(rows: Sequence[Row], place: int) -> bool:
    row, below = rows[place], rows[place + 1 :]
    if any(len(cell) > 80 or _is_value(cell) or cell in cells_of(below, n) for n, cell in enumerate(row) if cell):
        return False
    if any(cell.casefold() in names.split() for cell in row for names in NAMES.values()):
        return True
    columns = [(cell, cells) for n, cell in enumerate(row) if cell and (cells := cells_of(below, n))]
    known = sum(named(row, role) is not None for role in NAMES) if max(map(len, row)) < 25 else 0
    return known > 1 or any(
        fmean(map(_is_value, cells)) > 0.8 or median(map(len, cells)) > 4 * len(cell) + 10 for cell, cells in columns
    )


def basket_columns(row: Row) -> list[int]:
    """If the row is a header such as `id, Item 1, Item 2, Item 3`: the numbered columns."""
    found = {n: match for n, cell in enumerate(row) if (match := _NUMBERED.fullmatch(cell))}
    stems, numbers = {match[1].lower() for match in found.values()}, [int(match[2]) for match in found.values()]
    is_header = len(stems) == 1 and len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return list(found) if is_header and named(list(stems), "item") is not None else []


def _first_column(rows: Sequence[Row], fits: Callable[[str], object]) -> int | None:
    """The first whose cells all fit, in the first rows."""
    for column in range(max(map(len, rows), default=0)):
        cells = cells_of(rows[:30], column)
        if cells and all(map(fits, cells)):
            return column
    return None


def time_like(rows: Sequence[Row]) -> int | None:
    return _first_column(rows, lambda cell: is_date(cell) or re.fullmatch(r"\d{9,10}(\d{3})?", cell))


def clock_like(rows: Sequence[Row]) -> int | None:
    """The column that has the time of day without the date."""
    return _first_column(rows, _CLOCK.fullmatch)


def guess_layout(rows: Sequence[Row], header: int) -> str:
    names, body = (rows[header - 1] if header else []), rows[header:]
    if any(basket_columns(row) for row in rows[: max(header, 1)]):
        return BASKETS
    longest = max((wordiness(cells_of(body, n)) for n in range(min(100, max(map(len, rows))))), default=0)
    user = named(names, "user")
    item = named(names, "item", [user])
    if user is not None and item is not None:
        text = named(names, "text", [named(names, "title", [user, item])])  # a description may be an item's title
        if text is None and longest < _WORDS_OF_A_SENTENCE:
            return EVENTS
    if header and longest < _WORDS_OF_A_SENTENCE and log_columns(body):
        return EVENTS
    regular = Counter(map(len, body)).most_common(1)[0][1] > 0.9 * len(body) if body else True
    if not header and regular and len(rows[0]) > 2 and time_like(body) and longest < 3:
        return EVENTS
    are_pairs = not header and set(map(filled, body)) == {2} and longest < _WORDS_OF_A_SENTENCE
    if are_pairs and log_columns(body) == (0, 1):
        return EVENTS
    cells = [cell for row in body for cell in row if cell]
    sentences = fmean(bool(re.search(r"[a-z\u3400-\u9fff][.!?。！？]$", cell)) for cell in cells) if cells else 0
    if longest < 5 and sentences < 0.1:
        # Items turn up in any column, where each column of a table has values of its own.
        later = {cell for row in body for cell in row[1:] if not _NUMBER.fullmatch(cell) or not header}
        if fmean([row[0] in later for row in body] or [0]) > 0.2 or (not header and len(set(map(filled, body))) > 1):
            return BASKETS
        if are_pairs and _recurs(cells_of(body, 0)) and _recurs(cells_of(body, 1)):
            return EVENTS
    return TABLE if header or regular else LINES


def _recurs(cells: Sequence[str]) -> bool:
    """As users and items do. Labels are fewer, and texts all differ."""
    return len(cells) >= _FEWEST_LOG_ROWS and 10 <= len(set(cells)) < 0.9 * len(cells)


def log_columns(rows: Sequence[Row]) -> tuple[int, int] | None:
    """The user and the item of a log whose columns' names don't tell.

    Both hold codes that recur. An order's rows stand together, with a different item on each. Any column of words must
    be the items' titles, or this is a table of short texts.
    """
    width = min(map(len, rows), default=0) if len(rows) >= _FEWEST_LOG_ROWS else 0
    cells = [[row[column] for row in rows] for column in range(width)]
    codes = [n for n in range(width) if all(map(_CODE.fullmatch, cells[n])) and not is_date(cells[n][0])]
    wordy = [n for n in range(width) if wordiness(cells[n]) >= 2 and len(set(cells[n])) > len(rows) / 10]
    for user, item in permutations(codes, 2):
        together = fmean(first == second for first, second in pairwise(cells[user]))
        items, pairs = set(cells[item]), set(zip(cells[user], cells[item], strict=True))
        recur = len(set(cells[user])) > 3 and 10 <= len(items) < 0.98 * len(rows)
        are_titles = all(len(set(zip(cells[item], cells[n], strict=True))) < 1.02 * len(items) for n in wordy)
        if together > 0.5 and recur and len(pairs) > 0.9 * len(rows) and are_titles:
            return user, item
    return None


def label_column(
    header: Sequence[str], rows: Sequence[Row], role: str, item: int, taken: Sequence[int | None]
) -> int | None:
    """A log's title or category. It goes with the item, whereas a seller's name changes from row to row."""
    label = named(header, role, [item, *taken])
    if label is None:
        return None
    pairs = {(row[item], row[label]) for row in rows if len(row) > max(item, label)}
    if is_about_users(header[label]) or len(pairs) > 1.5 * len({name for name, _ in pairs}):
        return label_column(header, rows, role, item, [*taken, label])
    return label


def is_about_users(name: str) -> bool:
    """Such as Customer Name and event_type, which describe no item."""
    return named([name], "user") is not None or "event" in name.lower()


def text_column(header: Sequence[str], rows: Sequence[Row]) -> int | None:
    merits = [wordiness(cells_of(rows, column)) for column in range(len(header))]
    if (hinted := named(header, "text")) is not None and (
        merits[hinted] >= max(merits) / 3 or not cells_of(rows, hinted)
    ):
        return hinted
    return merits.index(max(merits)) if max(merits, default=0) > 0 else None


def other_text_columns(header: Sequence[str], rows: Sequence[Row], text: int) -> list[int]:
    """Those that hold sentences too, and enough of them to be missed."""
    least = max(_WORDS_OF_A_SENTENCE, wordiness(cells_of(rows, text)) / 4)
    return [column for column in range(len(header)) if column != text and wordiness(cells_of(rows, column)) >= least]


def is_table(rows: Sequence[Row]) -> bool:
    """For a file whose name doesn't say so. Prose has commas too, but a space follows them."""
    spaced = [cell.startswith(" ") for row in rows for cell in row[1:] if cell]
    rows = [[cell.strip() for cell in row] for row in rows if any(row)]
    if len(rows) < 2:
        return False
    header = header_row(rows)
    body = rows[header:]
    width, regular = Counter(map(len, body)).most_common(1)[0] if body else (0, 0)
    is_regular = width > 1 and regular >= 0.9 * len(body)
    names = rows[header - 1] if header else []
    known = sum(named(names, role) is not None for role in NAMES) if max(map(len, names), default=0) < 30 else 0
    has_exact_name = any(name.casefold() in words.split() for name in names for words in NAMES.values())
    is_spaced = not spaced or fmean(spaced) > 0.5
    is_sentence = is_spaced and any(" " in name for name in names)
    if len(names) > 1 and has_exact_name and not is_sentence and (is_regular or known > 1):
        return True
    if is_spaced or len(body) < 3:
        return False
    if is_regular and (known > 1 or any(_holds_values(cells_of(body, column)) for column in range(width))):
        return True
    # Baskets differ from each other, and yet their items recur.
    cells = [cell for row in body for cell in row if cell]
    recur = len(set(cells)) < 0.7 * len(cells) and len(set(map(tuple, body))) > len(body) / 2
    return recur and len(cells) > 1.5 * len(body) and guess_layout(rows, header) == BASKETS


def _holds_values(cells: Sequence[str]) -> bool:
    return bool(cells) and fmean(_is_value(cell) and len(cell) < 30 for cell in cells) > 0.9
