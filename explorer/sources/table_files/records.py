"""The rows of JSON, Parquet and Arrow files, in the shapes that pandas and Hugging Face's datasets write."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import chain, islice
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.lazy import pl
from explorer.base.limits import check_unpacked
from explorer.base.messages import listed
from explorer.base.reporter import Reporter
from explorer.sources.decoding import read_pieces, read_whole_lines
from explorer.sources.files import File, damaged
from explorer.sources.table_files import columns
from explorer.sources.table_files.rows import BLOCK, Blocks, Row, block_of, in_blocks

_PARQUET, _ARROW_FILE = b"PAR1", b"ARROW1"  # how such files begin
_ARROW_STREAM = rb"(?s)\xff{4}...\0..\0\0"
_SAMPLE = 1000  # records whose keys become the columns
_LARGEST_JSON = 200 << 20  # bytes of one JSON array
_JSON = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)
_SAID = "content", "value", "text", "message", "utterance", "parts"  # the key under which a message has its words
_REAL = re.compile(r"-?\d+\.\d+([eE][-+]?\d+)?")
_QUOTED = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")
_PRINTED_LIST = re.compile(r"""\[\s*(['"].*['"]|\{.*\})\s*\]""", re.DOTALL)
_OF_SENTENCES = frozenset([".", ",", "?", "!", "。", "，", "the", "的"])  # tokens that are no items
_BYTES_OF_A_CELL = 16  # in memory, at least


def json_blocks(file: File, encoding: str, reporter: Reporter) -> tuple[Blocks, bool]:
    """Return the rows, and whether the first is a header. Objects give one, and lists give just rows."""
    values = _json_values(file, encoding, reporter)
    start = list(islice(values, _SAMPLE))
    if len(start) == 1 and isinstance(start[0], dict):
        values = iter(_records_in(start[0], file, reporter))
        start = list(islice(values, _SAMPLE))
    if any(isinstance(value, dict) for value in start) or _are_texts(start):
        header = list(dict.fromkeys(key for value in start for key in _flat(value)))
        return in_blocks(_keyed_rows(header, chain(start, values), file, reporter)), True
    lists = (value if isinstance(value, list) else [value] for value in chain(start, values))
    return in_blocks(list(map(cell_text, cells)) for cells in lists), False


def _are_texts(values: Sequence[Any]) -> bool:
    """Tell whether these lists are conversations or the tokens of sentences, rather than rows or baskets."""
    lists = [value for value in values if isinstance(value, list) and value]
    if lists and all(isinstance(each[0], dict) for each in lists):
        return True
    if not all(isinstance(token, str) and " " not in token.strip() for each in lists for token in each):
        return False
    return 3 * sum(not _OF_SENTENCES.isdisjoint(each) for each in lists) > len(lists)


def _keyed_rows(header: Row, values: Iterator[Any], file: File, reporter: Reporter) -> Iterator[Row]:
    yield header
    late: set[str] = set()
    for value in values:
        if isinstance(value, dict) and list(value) == header and set(map(type, value.values())) == {str}:
            yield list(value.values())  # the usual record, which needs no more work
            continue
        record = _flat(value)
        late.update(record.keys() - header)
        yield [record.get(key, "") for key in header]
    if late:
        reporter.warn(
            "Keys that first appear late in “{name}” were left out: {keys}.",
            name=file.name,
            keys=", ".join(sorted(late)[:10]),
        )


def _json_values(file: File, encoding: str, reporter: Reporter) -> Iterator[Any]:
    """Yield each line of JSON Lines, or each entry of one array, or one object."""
    head = file.head(1 << 16).decode(encoding, "replace").lstrip("\ufeff").lstrip()
    has_lines = re.match(r"[^\n]*[\]}\"]\s*\n\s*[\[{\"]", head)
    number = 0
    try:
        if not has_lines and re.match(r'\[\s*[\[{]|[\[{]\s*\n|\[?[^\n]*,\s*\n|\["[^"]* ', head):
            file.whole(_LARGEST_JSON)  # refuses a larger one
            whole = _JSON.decode("".join(piece for piece, _ in read_pieces(file, encoding, reporter)))
            values = whole if isinstance(whole, list) else [whole]
            for block in reporter.blocks(file.stage, len(values), BLOCK):
                yield from values[block]
            return
        for text in read_whole_lines(file, reporter, encoding, repair=True):
            lines = text.split("\n")
            if values := _decoded_at_once(lines):
                number += len(lines)
                yield from values
                continue
            for line in lines:
                number += 1
                if line.strip():
                    yield _JSON.decode(line)
    except (ValueError, RecursionError) as error:
        line_number = number or getattr(error, "lineno", 1)
        raise LexiscopeError(
            "Line {line} of “{path}” isn't valid JSON. Mend or remove it.", line=line_number, path=file.label
        ) from None


def _decoded_at_once(lines: Sequence[str]) -> list[Any]:
    """Decode many lines as one array, which is quicker. Give nothing if any line is empty or faulty."""
    try:
        values = _JSON.decode(f"[{','.join(lines)}]")
    except ValueError:
        return []
    return values if len(values) == len(lines) else []


def _records_in(whole: dict[str, Any], file: File, reporter: Reporter) -> list[Any]:
    """Find the rows of a file that is one object. The comments name the `orient` of pandas' `to_json`."""
    inner = list(whole.values())
    if isinstance(whole.get("columns"), list) and isinstance(whole.get("data"), list):  # split
        names = list(map(cell_text, whole["columns"]))
        return [dict(zip(names, row, strict=False)) if isinstance(row, list) else row for row in whole["data"]]
    if inner and all(isinstance(each, dict) for each in inner):
        keys = list(dict.fromkeys(key for each in inner for key in each))
        if _are_column_names(list(whole), keys):  # columns
            return [_indexed(key, {name: cells.get(key) for name, cells in whole.items()}) for key in keys]
        return [_indexed(key, record) for key, record in whole.items()]  # index
    if len(whole) > 1 and all(key.isdecimal() for key in whole):  # a series
        return inner
    lists = {key: value for key, value in whole.items() if isinstance(value, list) and value}
    is_one_line = file.suffix != ".json" and not lists.keys().isdisjoint(["tokens", "messages", "conversations"])
    if not lists or is_one_line:
        return [whole]
    has_columns = len(lists) == len(whole) and len(set(map(len, inner))) == 1
    if has_columns and not any(isinstance(each[0], dict) for each in inner):
        return [dict(zip(whole, row, strict=True)) for row in zip(*inner, strict=True)]
    longest, *others = sorted(lists, key=lambda key: -len(lists[key]))
    if others:
        reporter.warn(
            "Only the longest list of “{name}” was read, “{key}”. Save the others as files of their own: {keys}.",
            name=file.name,
            key=longest,
            keys=listed(others),
        )
    return lists[longest]


def _are_column_names(outer: Sequence[str], inner: Sequence[str]) -> bool:
    """Tell whether the outer keys name the columns.

    Rows have numbers or unfamiliar names, and there are more of them.
    """

    def likeness(keys: Sequence[str]) -> tuple[bool, bool, int]:
        are_numbers = all(key.isdecimal() for key in keys)
        return not are_numbers, len(keys) < 200 and any(map(columns.is_known_name, keys)), -len(keys)

    return likeness(outer) >= likeness(inner)


def _indexed(key: str, record: dict[str, Any]) -> dict[str, Any]:
    """Add a record's key as a column, if it is a date or a name rather than a row's number."""
    if re.fullmatch(r"-?\d{8,10}000", key):  # pandas writes a date in milliseconds
        moment = datetime(1970, 1, 1) + timedelta(milliseconds=int(key))
        key = moment.isoformat(" ").removesuffix(" 00:00:00")
    return record if key.isdecimal() and len(key) < 9 else {columns.INDEX: key, **record}


def _flat(value: Any, prefix: str = "") -> dict[str, str]:
    if not isinstance(value, dict) or prefix.count(".") > 4:
        return {prefix[:-1] or "text": cell_text(value)}
    return {name: text for key, inner in value.items() for name, text in _flat(inner, f"{prefix}{key}.").items()}


def cell_text(value: Any) -> str:
    """Write a value as a cell. A list has a line for each entry, and a message has only what was said."""
    if value is None:
        return ""
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        with suppress(TypeError):  # Most lists have only strings and numbers, which were decoded as strings.
            return "\n".join(value) if all(value) else "\n".join(filter(None, _with_gaps_marked(value)))
        return "\n".join(filter(None, map(_entry_text, value)))
    return json.dumps(value, ensure_ascii=False, default=str)


def _with_gaps_marked(entries: list[Any]) -> list[Any]:
    """Put NaN for each null among real numbers, so that a vector keeps its length."""
    is_vector = any(isinstance(entry, str) and _REAL.fullmatch(entry) for entry in entries)
    return ["NaN" if entry is None else entry for entry in entries] if is_vector else entries


def _entry_text(entry: Any) -> str:
    if not isinstance(entry, dict):
        return cell_text(entry)
    for key in _SAID:
        if entry.get(key):
            return _entry_text(entry[key])
    if "role" in entry or "type" in entry:  # a call of a tool, or a picture
        return ""
    return "\n".join(filter(None, map(_entry_text, entry.values())))


def is_printed_list(cell: str) -> bool:
    """Tell whether this is a list as `to_csv` leaves it in a cell, such as ['a', 'b']."""
    return bool(_PRINTED_LIST.fullmatch(cell))


def printed_list_text(cell: str) -> str:
    import ast
    import warnings

    if not is_printed_list(cell):
        return "" if cell == "[]" else cell
    with suppress(ValueError, RecursionError):
        return cell_text(_JSON.decode(cell))
    # numpy prints no commas between the entries.
    are_strings = cell[1:].lstrip()[0] != "{"
    written = f"[{','.join(_QUOTED.findall(cell))}]" if are_strings else re.sub(r"\}\n \{", "}, {", cell)
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of unknown escapes
        return cell_text(ast.literal_eval(written))
    return cell


def is_columnar(head: bytes) -> bool:
    return head.startswith((_PARQUET + b"\x15", _ARROW_FILE + b"\0")) or bool(re.match(_ARROW_STREAM, head))


def columnar_frames(file: File, reporter: Reporter) -> Iterator[pl.DataFrame]:
    """Yield the rows of a Parquet or Arrow file, with a column for each field of a struct. There is always a frame."""
    head = file.head(len(_ARROW_FILE))
    try:
        if head.startswith(_PARQUET):
            with file.raw() as raw:
                is_unpacked = file.label == str(file.path) and raw.read(len(_PARQUET)) == _PARQUET
            scan = pl.scan_parquet(file.label, glob=False) if is_unpacked else pl.scan_parquet(file.whole())
            height = scan.select(pl.len()).collect().item()
            check_unpacked(file.label, _BYTES_OF_A_CELL * height * len(scan.collect_schema()), file.size)
            # The first rows come at once, for those who only look into the file.
            frames = chain([scan.head(_SAMPLE).collect()], _batches(scan.slice(_SAMPLE)))
        else:
            whole = pl.read_ipc(file.whole()) if head == _ARROW_FILE else pl.read_ipc_stream(file.whole())
            height = whole.height
            frames = chain([whole.head(_SAMPLE)], whole.slice(_SAMPLE).iter_slices(BLOCK))
        done = 0
        for frame in frames:
            reporter.progress(file.stage, done / max(1, height))
            yield pl.DataFrame([field for column in frame for field in _fields(column)])
            done += frame.height
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
        raise damaged(file.label) from error


def _batches(scan: pl.LazyFrame) -> Iterator[pl.DataFrame]:
    yield from scan.collect_batches(chunk_size=BLOCK)


def columnar_blocks(file: File, reporter: Reporter) -> Blocks:
    """Yield the header and then the rows of a Parquet or Arrow file."""
    frames = columnar_frames(file, reporter)
    first = next(frames)
    kept = [field.name for field in first if _is_readable(field.dtype)]
    _note_left_out([name for name in first.columns if name not in kept], file, reporter)
    if not kept:
        return
    yield block_of([kept])
    for frame in chain([first], frames):
        texts = [_texts(frame[name]).fill_null("").alias(str(n)) for n, name in enumerate(kept)]
        yield pl.DataFrame(texts).select(pl.concat_list(pl.all())).to_series()


def plain_columns(frame: pl.DataFrame, file: File, reporter: Reporter) -> dict[str, pl.Series]:
    """Keep the columns of numbers as they are, and write the others as text. Only bytes are left out."""
    kept = [column for column in frame if _is_readable(column.dtype, lists_of_floats=True)]
    columns = {column.name: column if column.dtype.is_numeric() else _texts(column) for column in kept}
    _note_left_out([name for name in frame.columns if name not in columns], file, reporter)
    return columns


def _note_left_out(names: Sequence[str], file: File, reporter: Reporter) -> None:
    if names:
        reporter.warn(
            "Columns of “{name}” that hold bytes or vectors were left out: {names}.",
            name=file.name,
            names=listed(names),
        )


def _fields(column: pl.Series) -> list[pl.Series]:
    if column.dtype != pl.Struct:
        return [column]
    return [field for inner in column.struct.unnest() for field in _fields(inner.alias(f"{column.name}.{inner.name}"))]


def _is_readable(dtype: Any, lists_of_floats: bool = False) -> bool:
    if dtype in (pl.List, pl.Array):
        return (lists_of_floats or not dtype.inner.is_float()) and _is_readable(dtype.inner, lists_of_floats)
    return dtype not in (pl.Binary, pl.Object)


def _texts(column: pl.Series) -> pl.Series:
    """Write the cells as a CSV file would have them."""
    dtype: Any = column.dtype
    if dtype == pl.List and not dtype.inner.is_nested():
        return column.cast(pl.List(pl.String)).list.join("\n")
    if dtype.is_nested():
        return pl.Series(list(map(cell_text, column.to_list())), dtype=pl.String)
    if dtype == pl.Datetime:
        written = column.dt.to_string("%Y-%m-%d %H:%M:%S%.f" + ("%:z" if dtype.time_zone else ""))
        return written.str.strip_suffix(" 00:00:00")
    if dtype == pl.Duration:
        return column.dt.total_seconds().cast(pl.String)
    if dtype.is_float():  # A column of ids becomes floats as soon as one is missing.
        return column.fill_nan(None).cast(pl.String).str.strip_suffix(".0")
    return column.cast(pl.String)
