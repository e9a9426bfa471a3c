"""Guesses from a table's first rows: where its header is, what it holds, and which column is which."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, permutations
from statistics import fmean, median

from explorer.sources.rows import Row
from explorer.sources.settings import BASKETS, EVENTS, LINES, TABLE
from explorer.tables.dates import looks_like_date

# What a column's name has in it, best first.
NAMES = {
    "text": "text content body review comment speech message tweet sentence abstract conversation dialogue reply "
    "description tokens 正文 内容 文本 评论 摘要",
    "user": "session basket order transaction invoice visit user customer visitor member client 订单 用户 会员 顾客",
    "item": "item product sku movie song track book stockcode article asin page video artist album game "
    "商品 物品 产品 歌曲 歌手",
    "time": "timestamp datetime time date ts created when 时间 日期",
    "title": "title name headline label description 标题 名称",
    "category": "category genre genres aisle department group type class 类别 分类 类型",
    "weight": "playcount plays listens streams views clicks weight count 播放次数 播放量 次数 权重",
    "other": "id year author party rating score label price count source 年份 作者 编号",
}
INDEX = "index"  # the name of the column in which pandas or R numbered the rows

# The columns of a bibliography, as Web of Science, Scopus, PubMed, Zotero and CNKI name them.
_ABSTRACT = re.compile(r"AB|(?i:abstract( note)?|(summary-)?摘要)")
_PAPER_TITLE = re.compile(r"TI|(?i:(article |document )?title|(title-)?(题名|篇名))")
_APPARATUS = re.compile(
    r"AU|AF|C1|CR|RP|FU|FX|(?i:(cited )?references|citation|authors|author full names|(authors with )?affiliations"
    r"|addresses|funding .*|参考文献)"
)
_ORANGE_TYPES = frozenset(["d", "c", "s", "t", "discrete", "continuous", "string", "time", "text", "basket"])
_WORDS_OF_A_SENTENCE = 8  # in a cell. Titles and names have fewer
_NUMBER = re.compile(r"[-+$€£]?\d[\d.,]*%?")
_RATING = re.compile(r"(\d|10)(\.\d)?")
_FEWEST_LOG_ROWS = 50
_FEWEST_PLAYS = 6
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


def is_known_name(name: str) -> bool:
    return any(name.casefold() in names.split() for names in NAMES.values())


def _matching(header: Sequence[str], name: re.Pattern[str]) -> list[int]:
    return [place for place, own in enumerate(header) if name.fullmatch(own)]


def _is_bibliography(header: Sequence[str]) -> bool:
    return bool(_matching(header, _APPARATUS) and _matching(header, _PAPER_TITLE))


def filled(row: Row) -> int:
    return sum(map(bool, row))


def cells_of(rows: Sequence[Row], column: int) -> list[str]:
    return [row[column] for row in rows if column < len(row) and row[column]]


def wordiness(cells: Sequence[str]) -> float:
    """The mean number of words in a cell. Numbers, dates and addresses have none."""
    wordy = (cell[:2000] for cell in cells if not cell.startswith("http") and not _is_date(cell))
    counts = [len(re.findall(r"[^\W\d_]\S*", cell)) + len(_HAN.findall(cell)) / 2 for cell in wordy]
    return sum(counts) / max(1, len(cells))


def _is_date(cell: str) -> bool:
    """Most cells of words are ruled out at a glance."""
    return bool(re.search(r"\d|年", cell[:40])) and looks_like_date(cell)


def _is_value(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell)) or _is_date(cell)


def header_row(rows: Sequence[Row]) -> int:
    """Its number from 1, below any title, or 0 if there is none."""
    if _has_written_header(rows):
        return 1
    usual = median(map(filled, rows[-max(1, len(rows) // 2) :]))
    first = next((n for n, row in enumerate(rows[:20]) if filled(row) >= min(usual, max(2, 0.75 * usual))), 0)
    for place in range(first, min(first + 4, len(rows))):  # a title of two cells may look like a row
        if any(cell.casefold() in NAMES["text"].split() for cell in rows[place]) and _names_columns(rows, place):
            return place + 1
    return first + 1 if _names_columns(rows, first) else 0


def _has_written_header(rows: Sequence[Row]) -> bool:
    """Whether the first row is a header as some program writes it."""
    if len(rows) < 2:
        return False
    is_survey = any(row[0].startswith('{"ImportId"') for row in rows[1:3])
    is_orange = are_orange_types(rows[1]) and not are_orange_types(rows[0]) and filled(rows[1]) <= filled(rows[0])
    return is_survey or is_orange or _is_bibliography(rows[0]) or _is_header_of_frame(rows)


def _is_header_of_frame(rows: Sequence[Row]) -> bool:
    """pandas has no name above its index, and numbers the columns that have no names."""
    first, below = rows[0], rows[1:]
    if has_row_names(first, below):
        return True
    if len(first) > 1 and not first[0] and all(first[1:]) and counts_rows(below):
        return True
    cells = [cell for row in below for cell in row if cell]
    return len(first) > 1 and _counts_from_zero(first) and bool(cells) and fmean(map(str.isdecimal, cells)) < 0.8


def _counts_from_zero(cells: Sequence[str]) -> bool:
    return list(cells) == list(map(str, range(len(cells))))


def counts_rows(rows: Sequence[Row]) -> bool:
    """Whether the first column has a different whole number in each row."""
    cells = [row[0] for row in rows]
    return all(map(str.isdecimal, cells)) and len(set(cells)) > len(cells) / 2


def has_row_names(header: Row, rows: Sequence[Row]) -> bool:
    """R's `write.table` numbers the rows, and has no cell for that in the header."""
    is_wider = all(len(row) == len(header) + 1 and row[-1] for row in rows)
    is_numbered = [row[0] for row in rows] == list(map(str, range(1, len(rows) + 1)))
    are_names = all(re.fullmatch(r"[\w.]+", name) for name in header)
    names_numbers = bool(re.search(r"(?i)(id|no|number|row|index)$", header[0]))
    return len(rows) > 1 and is_wider and is_numbered and are_names and not names_numbers


def are_orange_types(row: Row) -> bool:
    """Orange lists a column's values in place of its type if it is told them. One letter alone may be an item."""
    types = [cell for cell in row if cell in _ORANGE_TYPES]
    is_spelled_out = any(cell in ("discrete", "continuous", "string") for cell in types)
    lists = [cell for cell in row if " " in cell and not cell.endswith(".")]
    are_letters = len(types) == len(row) > 1 and "s" in types
    return are_letters or (is_spelled_out and len(types) + len(lists) == filled(row))


def header_of_baskets(rows: Sequence[Row]) -> int:
    if _is_header_of_frame(rows):
        return 1
    return next((n + 1 for n, row in enumerate(rows[:5]) if basket_columns(row)), 0)


def _names_columns(rows: Sequence[Row], place: int) -> bool:
    row, below = rows[place], rows[place + 1 :]
    if any(len(cell) > 80 or _is_value(cell) or cell in cells_of(below, n) for n, cell in enumerate(row) if cell):
        return False
    if any(map(is_known_name, row)):
        return True
    columns = [(cell, cells) for n, cell in enumerate(row) if cell and (cells := cells_of(below, n))]
    known = sum(named(row, role) is not None for role in NAMES) if max(map(len, row)) < 25 else 0
    return known > 1 or any(
        fmean(map(_is_value, cells)) > 0.8 or median(map(len, cells)) > 4 * len(cell) + 10 for cell, cells in columns
    )


def basket_columns(row: Row) -> list[int]:
    """If the row is a header such as `id, Item 1, Item 2, Item 3`: the numbered columns."""
    found = {n: match for n, cell in enumerate(row) if (match := _NUMBERED.fullmatch(cell))}
    stems = {match[1].lower() for match in found.values()}
    numbers = [int(match[2]) for match in found.values()]
    is_header = len(stems) == 1 and len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
    return list(found) if is_header and named(list(stems), "item") is not None else []


def listed_items(header: Sequence[str], rows: Sequence[Row]) -> int | None:
    """The column that has a list of items in each record, an item on each line."""
    column = named(header, "item")
    column = named(header, "user") if column is None and len(header) == 1 else column
    if column is None or named(header, "text") is not None:
        return None
    cells = cells_of(rows, column)
    entries = [entry for cell in cells for entry in cell.split("\n")]
    return column if len(entries) > 1.2 * len(cells) and wordiness(entries) < _WORDS_OF_A_SENTENCE else None


def are_token_lists(cells: Sequence[str]) -> bool:
    """Whether the lines of these cells are words, and not sentences or paragraphs."""
    entries = [entry for cell in cells for entry in cell.split("\n")]
    if len(entries) < 2 * len(cells) or not entries:
        return False
    are_words = [" " not in entry.strip() and len(_HAN.findall(entry)) < 5 for entry in entries]
    return fmean(are_words) > 0.9


def _first_column(rows: Sequence[Row], fits: Callable[[str], object]) -> int | None:
    """The first whose cells all fit, in the first rows."""
    for column in range(max(map(len, rows), default=0)):
        cells = cells_of(rows[:30], column)
        if cells and all(map(fits, cells)):
            return column
    return None


def time_like(rows: Sequence[Row]) -> int | None:
    return _first_column(rows, lambda cell: looks_like_date(cell) or re.fullmatch(r"\d{9,10}(\d{3})?", cell))


def clock_like(rows: Sequence[Row]) -> int | None:
    """The column that has the time of day without the date."""
    return _first_column(rows, _CLOCK.fullmatch)


def guess_layout(rows: Sequence[Row], header: int) -> str:
    names = rows[header - 1] if header else []
    body = rows[header:]
    if any(basket_columns(row) for row in rows[: max(header, 1)]):
        return BASKETS
    if _is_bibliography(names):
        return TABLE
    longest = max((wordiness(cells_of(body, n)) for n in range(min(100, max(map(len, rows))))), default=0)
    user = named(names, "user")
    item = named(names, "item", [user])
    if user is not None and item is not None:
        text = named(names, "text", [named(names, "title", [user, item])])  # a description may be an item's title
        if text is None and longest < _WORDS_OF_A_SENTENCE:
            return EVENTS
    of_documents = named(names, "text") is not None or (user is None and named(names, "title") is not None)
    if of_documents and len(names) == 3 and play_columns(body):  # such as author, headline, likes
        return TABLE
    if header and longest < _WORDS_OF_A_SENTENCE and log_columns(body):
        return EVENTS
    if not of_documents and play_columns(body):
        return EVENTS
    regular = Counter(map(len, body)).most_common(1)[0][1] > 0.9 * len(body) if body else True
    if not header and regular and len(rows[0]) > 2 and time_like(body) and longest < 3:
        return EVENTS
    are_pairs = not header and set(map(filled, body)) == {2} and longest < _WORDS_OF_A_SENTENCE
    are_rated = not header and set(map(filled, body)) == {3} and all(_RATING.fullmatch(row[2]) for row in body)
    if (are_pairs or are_rated) and log_columns(body) == (0, 1):
        return EVENTS
    cells = [cell for row in body for cell in row if cell]
    sentences = fmean(bool(re.search(r"[a-z\u3400-\u9fff][.!?。！？]$", cell)) for cell in cells) if cells else 0
    if longest < 5 and sentences < 0.1:
        # Items turn up in any column, where each column of a table has values of its own.
        later = {cell for row in body for cell in row[1:] if not _NUMBER.fullmatch(cell) or not header} - {""}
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
    codes = [n for n in range(width) if all(map(_CODE.fullmatch, cells[n])) and not looks_like_date(cells[n][0])]
    wordy = [n for n in range(width) if wordiness(cells[n]) >= 2 and len(set(cells[n])) > len(rows) / 10]
    for user, item in permutations(codes, 2):
        together = fmean(first == second for first, second in pairwise(cells[user]))
        items = set(cells[item])
        pairs = set(zip(cells[user], cells[item], strict=True))
        recur = len(set(cells[user])) > 3 and 10 <= len(items) < 0.98 * len(rows)
        are_titles = all(len(set(zip(cells[item], cells[n], strict=True))) < 1.02 * len(items) for n in wordy)
        if together > 0.5 and recur and len(pairs) > 0.9 * len(rows) and are_titles:
            return user, item
    return None


def play_columns(rows: Sequence[Row]) -> tuple[int, int, int] | None:
    """The user, the item and the count of a log such as `user, artist, plays`, whose columns' names don't tell.

    The item may have a code before its name. A user has each item once, and the counts are neither ratings nor years.
    """
    if len(rows) < _FEWEST_PLAYS or set(map(len, rows)) not in ({3}, {4}):
        return None
    users, *items, counts = (list(cells) for cells in zip(*rows, strict=True))
    if not are_counts(counts) or not all(user and " " not in user and not looks_like_date(user) for user in users):
        return None
    item = 0 if all(items[0]) else len(items) - 1
    names = items[item]
    if len(set(zip(users, names, strict=True))) < 0.9 * len(rows) or len(set(users)) > len(rows) / 2:
        return None
    if len(set(zip(*items, strict=True))) > 1.1 * len(set(names)) or wordiness(items[-1]) >= 5:
        return None
    if all(2 * len(set(cells) & set(counts)) > len(set(cells)) for cells in (users, names)):
        return None  # baskets of numbered items, which turn up in every column
    are_sentences = fmean(name.endswith((".", "!", "?", "。")) for name in items[-1]) > 0.3
    stand_together = fmean(first == second for first, second in pairwise(users)) > 0.5
    are_hashes = min(map(len, users)) >= 16
    recur = len(set(names)) < (0.9 if stand_together else 0.5) * len(rows)
    return (0, item + 1, len(items) + 1) if (recur or are_hashes) and not are_sentences else None


def are_counts(cells: Sequence[str]) -> bool:
    if not cells or not all(cell.isdecimal() and len(cell) < 8 for cell in cells):
        return False
    numbers = list(map(int, cells))
    are_years = min(numbers) > 1500 and max(numbers) < 2100
    return max(numbers) > 10 and not are_years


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
    for column, name in enumerate(header):
        if _APPARATUS.fullmatch(name) or _are_tags(cells_of(rows, column)):
            merits[column] /= 100  # Lists of references and of tags are long, but they are no text.
    if _is_bibliography(header):
        for column in _matching(header, _ABSTRACT):
            if cells_of(rows, column) and merits[column] >= max(merits) / 10:
                return column
        if max(merits) < 10 * _WORDS_OF_A_SENTENCE:
            return _matching(header, _PAPER_TITLE)[0]
    if (hinted := named(header, "text")) is not None and (
        merits[hinted] >= max(merits) / 3 or not cells_of(rows, hinted)
    ):
        return hinted
    return merits.index(max(merits)) if max(merits, default=0) > 0 else None


def _are_tags(cells: Sequence[str]) -> bool:
    """Whether these are lists of tags, such as B-PER and NNS, which go with a list of tokens."""
    entries = [entry for cell in cells[:30] for entry in cell.split("\n")]
    return len(entries) > len(cells[:30]) and all(
        re.fullmatch(r"[BI]-\S+|[^a-z\x80-\uffff ]{1,8}", each) for each in entries
    )


def title_column(header: Sequence[str], text: int) -> int | None:
    if _is_bibliography(header):
        return _matching(header, _PAPER_TITLE)[0]
    classes = [place for place, name in enumerate(header) if "label" in name.lower()]
    return named(header, "title", [text, *classes])


def other_text_columns(header: Sequence[str], rows: Sequence[Row], text: int) -> list[int]:
    """Those that hold sentences too, and enough of them to be missed."""
    least = max(_WORDS_OF_A_SENTENCE, wordiness(cells_of(rows, text)) / 4)
    others = set(range(len(header))) - {text, *_matching(header, _APPARATUS)}
    return [column for column in sorted(others) if wordiness(cells_of(rows, column)) >= least]


def is_table(rows: Sequence[Row]) -> bool:
    """For a file whose name doesn't say so. Prose has commas too, but a space follows them."""
    spaced = [cell.startswith(" ") for row in rows for cell in row[1:] if cell]
    rows = [[cell.strip() for cell in row] for row in rows if any(row)]
    if len(rows) < 2:
        return False
    if _is_bibliography(rows[0]):
        return True
    header = header_row(rows)
    body = rows[header:]
    width, regular = Counter(map(len, body)).most_common(1)[0] if body else (0, 0)
    is_regular = width > 1 and regular >= 0.9 * len(body)
    names = rows[header - 1] if header else []
    known = sum(named(names, role) is not None for role in NAMES) if max(map(len, names), default=0) < 30 else 0
    has_exact_name = any(map(is_known_name, names))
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
