"""Opening a table of a million rows, and a workbook with one far cell."""

import json
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.harness import Bench, measured

_ROWS = 1_000_000
_OPENING = """import json, sys, time, explorer
from explorer.base.reporter import Reporter
moments = [time.perf_counter()]
used = time.process_time()
corpus = explorer.load_corpus(sys.argv[1], reporter=Reporter(lambda event: moments.append(time.perf_counter())))
types = corpus.documents.columns.types
moments.append(time.perf_counter())
silence = max(later - earlier for earlier, later in zip(moments, moments[1:]))
print(json.dumps([moments[-1] - moments[0], time.process_time() - used, silence, corpus.tokens]))"""


def _moments(random: np.random.Generator, rows: int) -> pl.Series:
    milliseconds = 1000 * np.sort(random.integers(1_500_000_000, 1_600_000_000, rows))
    return pl.Series(milliseconds).cast(pl.Datetime("ms")).dt.to_string("%Y-%m-%d %H:%M:%S")


def _documents(rows: int) -> pl.DataFrame:
    """Headlines of eight words, drawn by Zipf's law. One in five has a comma, and so is quoted."""
    random = np.random.default_rng(0)
    words = pl.Series(["".join(letters) for letters in random.choice(list("etaoinshrdlu"), (30_000, 6))])
    drawn = [words.gather((len(words) ** random.random(rows)).astype(int) - 1) for _ in range(8)]
    drawn[3] += pl.Series(np.where(random.random(rows) < 0.2, ",", ""))
    return pl.DataFrame(
        {
            "id": np.arange(rows),
            "date": _moments(random, rows).str.head(10),
            "source": words.gather(random.integers(0, 50, rows)),
            "score": random.integers(0, 500, rows) / 100,
            "text": pl.select(pl.concat_str(drawn, separator=" ")).to_series(),
        }
    )


def _events(rows: int) -> pl.DataFrame:
    random = np.random.default_rng(0)
    users = random.integers(0, rows // 20, rows)
    items = (20_000 ** random.random(rows)).astype(int)
    return pl.DataFrame({"user": users, "item": items, "time": _moments(random, rows)})


def _opened(bench: Bench, path: Path) -> tuple[float, float]:
    """The seconds of the quicker of two tries, and the gigabytes."""
    usage = min(measured([sys.executable, "-c", _OPENING, path]) for _ in range(2))
    seconds, processor, silence, tokens = json.loads(usage.output)
    bench.note(
        f"{path.name}, {path.stat().st_size / 1e6:.0f} MB, {tokens:,} tokens: {seconds:.1f} s ({processor:.1f} s of "
        f"CPU), {usage.gigabytes:.2f} GB, at most {silence:.1f} s between reports"
    )
    return seconds, usage.gigabytes


def _million(bench: Bench, make: Callable[[int], pl.DataFrame]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        make(_ROWS // 4).write_csv(quarter := Path(folder, "quarter.csv"))
        make(_ROWS).write_csv(million := Path(folder, "million.csv"))
        _, least = _opened(bench, quarter)
        seconds, gigabytes = _opened(bench, million)
    bench.check("seconds for a million rows", seconds, most=5)
    bench.check("times the memory of a quarter of them", gigabytes / least, most=4)


def _far_cell(bench: Bench) -> None:
    import openpyxl

    book = openpyxl.Workbook()
    for row in (["year", "text"], [1998, "The kettle boiled over."], [1999, "Snow closed the pass."]):
        book.active.append(row)
    with tempfile.TemporaryDirectory() as folder:
        book.save(plain := Path(folder, "plain.xlsx"))
        book.active["XFD1048576"] = "x"
        book.save(far := Path(folder, "far.xlsx"))
        _, least = _opened(bench, plain)
        seconds, gigabytes = _opened(bench, far)
    bench.check("seconds, with the loading of the libraries", seconds, most=1)
    bench.check("times the memory without that cell", gigabytes / least, most=1.2)


ROWS = {
    "documents": partial(_million, make=_documents),
    "events": partial(_million, make=_events),
    "far-cell": _far_cell,
}
