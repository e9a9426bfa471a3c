"""Files: loading vectors beside gensim, how reading grows, how quickly limits refuse, and the memory estimates."""

import bz2
import gzip
import json
import lzma
import statistics
import subprocess
import sys
import tempfile
import zipfile
from functools import partial
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors

import explorer
from benchmarks.harness import Bench, measured, timed

_LEXISCOPE = sys.executable, "-m", "explorer"
_CAP = 1 << 30  # bytes of data, for a process that is to refuse a file
_CAPPED = f"""import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({_CAP}, {_CAP}))
from explorer.cli import main
sys.exit(main(sys.argv[1:]))"""
_TRAINING = """import json, sys, threading, time, psutil, explorer
model, settings, process = sys.argv[2], json.loads(sys.argv[3]), psutil.Process()
corpus = explorer.load_corpus(sys.argv[1])
explorer.train(explorer.load_corpus("sample:chinese"), model, **settings)  # imports and compiles
estimate = explorer.dry_run(corpus, model, **settings).estimated_bytes
before = peak = process.memory_info().rss
(thread := threading.Thread(target=lambda: explorer.train(corpus, model, **settings))).start()
while thread.is_alive():
    peak = max(peak, process.memory_info().rss)
    time.sleep(0.005)
print(estimate, peak - before)"""


def _vectors(bench: Bench) -> None:
    run = explorer.train(explorer.load_corpus(bench.file("wiki8.txt"), min_count=5, holdout=0), "cbow", epochs=1)
    with tempfile.TemporaryDirectory() as folder:
        for format, target in (("word2vec-binary", 2), ("word2vec", None)):
            explorer.export_vectors(run, path := Path(folder) / format, format=format)
            theirs = partial(KeyedVectors.load_word2vec_format, path, binary=bool(target))
            pairs = [(timed(partial(explorer.load_runs, path)), timed(theirs)) for _ in range(5 if target else 1)]
            ((ours,), _), (peer, _) = pairs[0]
            same = list(run.vectors.words) == peer.index_to_key == list(ours.vectors.words)
            same &= np.array_equal(run.vectors.matrix, peer.vectors) and np.array_equal(
                peer.vectors, ours.vectors.matrix
            )
            bench.check(f"{format}: gensim and we read back the same {len(peer):,} words and bits", same, least=1)
            first, second = (statistics.median(pair[side][1] for pair in pairs) for side in (0, 1))
            what = f"{format}: times gensim's speed ({first:.2f} s against {second:.2f} s)"
            bench.check(what, second / first, least=target)


def _scaling(bench: Bench) -> None:
    text, usages = bench.file("wiki8.txt").read_bytes(), {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "text.txt"
        for name, data, times in (("100 MB", text, 1), ("one line", text.replace(b"\n", b" "), 1), ("1 GB", text, 10)):
            with path.open("wb") as file:
                file.writelines([data] * times)
            usages[name] = usage = min(measured([*_LEXISCOPE, "corpus", path, "--json"]) for _ in range(2))
            tokens = json.loads(usage.output)["tokens"]
            bench.note(f"{name}: {tokens:,} tokens, {usage.seconds:.1f} s, {usage.gigabytes:.2f} GB")
    for name, most in (("one line", 1.5), ("1 GB", 11)):
        bench.check(f"{name}, times the time of 100 MB", usages[name].seconds / usages["100 MB"].seconds, most=most)
        bench.check(f"{name}, times the memory", usages[name].gigabytes / usages["100 MB"].gigabytes, most=most)


def _limits(bench: Bench) -> None:
    piece = b"a " * (25 << 20)  # 50 MB. Packed streams can be joined end to end
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for suffix, pack in (("gz", gzip.compress), ("bz2", bz2.compress), ("xz", partial(lzma.compress, preset=0))):
            (folder / f"50 GB.{suffix}").write_bytes(pack(piece) * 1000)
        with (
            zipfile.ZipFile(folder / "1 GB.zip", "w", zipfile.ZIP_DEFLATED) as archive,
            archive.open("a.txt", "w") as file,
        ):
            file.writelines([piece] * 20)
        (folder / "one token of 200 MB.txt").write_bytes(b"a" * 200_000_000)
        (folder / "one cell of 200 MB.csv").write_bytes(b"id,text\n1," + piece * 4)
        (folder / "a billion dimensions.bin").write_bytes(b"5 1000000000\nword " + bytes(100))
        (folder / "a trillion rows.bin").write_bytes(b"1000000000000 25\nword " + bytes(100))
        for path in sorted(folder.iterdir()):
            command = [sys.executable, "-c", _CAPPED, "runs" if path.suffix == ".bin" else "corpus", path]
            done, seconds = timed(partial(subprocess.run, command, capture_output=True, text=True))
            refused = done.returncode == 1 and "limit" in done.stderr and "Traceback" not in done.stderr
            bench.check(f"{path.name}: seconds to its refusal", round(seconds, 1) if refused else np.inf, most=5)


def _memory(bench: Bench) -> None:
    for model, settings in (
        ("ngram", {"order": 3}),
        ("ngram", {"order": 5}),
        ("cbow", {"dimensions": 1000, "seconds": 1}),
        ("nnlm", {"dimensions": 512, "hidden": 512, "epochs": 0.002}),
        ("rnnlm", {"cell": "lstm", "tied": False, "hidden": 512, "epochs": 0.002}),
    ):
        output = measured(
            [sys.executable, "-c", _TRAINING, bench.file("wiki8.txt"), model, json.dumps(settings)]
        ).output
        estimate, taken = map(int, output.split())
        bench.check(
            f"{model} {settings}: the estimate over the {taken / 1e9:.2f} GB taken",
            estimate / taken,
            least=0.6,
            most=1.6,
        )


ROWS = {"vectors": _vectors, "scaling": _scaling, "limits": _limits, "memory": _memory}
