"""ARPA files, in which n-gram tools exchange models. Read loosely, and written as KenLM demands."""

import re
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.base.writing import replacing
from explorer.sources.decoding import model_lines
from explorer.sources.files import File
from explorer.text.tokenizer import END, START, UNKNOWN

NEVER = -99.0  # the customary log10 of a probability of 0
_HIGHEST_ORDER = 16
_COUNT = re.compile(r"ngram\s*(\d{1,3})\s*=\s*(\d{1,15})")
_HEADING = re.compile(r"\\(\d{1,3})-grams:")


@dataclass(frozen=True, eq=False)
class ArpaSection:
    grams: Array  # (n-grams, order) indices into the words
    probabilities: Array  # log10
    backoffs: Array  # log10


@dataclass(frozen=True, eq=False)
class Arpa:
    words: Sequence[str]
    sections: Sequence[ArpaSection]  # from order 1 up


def is_arpa(file: File) -> bool:
    head = file.head(4096).replace(b"\0", b"")  # UTF-16 too
    return re.search(rb"\\data\\\s+ngram\s*1\s*=", head) is not None


def write_arpa(arpa: Arpa, path: Path, reporter: Reporter) -> None:
    sections = list(arpa.sections)
    if len(sections) == 1:  # KenLM can't load order 1, so it gets one bigram that changes nothing
        pair = np.array([[arpa.words.index(START), arpa.words.index(END)]])
        sections.append(
            ArpaSection(pair, sections[0].probabilities[sections[0].grams[:, 0] == pair[0, 1]], np.zeros(1))
        )
    words = np.array(arpa.words, object)
    total = sum(len(section.grams) for section in sections)
    written = 0
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8", newline="\n") as file:
        file.write("\\data\\\n")
        file.writelines(f"ngram {order}={len(section.grams)}\n" for order, section in enumerate(sections, 1))
        for order, section in enumerate(sections, 1):
            file.write(f"\n\\{order}-grams:\n")
            has_backoffs = order < len(sections)
            row = "%.7g\t" + " ".join(["%s"] * order) + ("\t%.7g\n" if has_backoffs else "\n")
            for block in blocks(len(section.grams), 1 << 13):
                reporter.progress(Message("Writing the n-grams"), written / total)
                columns = [np.minimum(section.probabilities[block], 0), *words[section.grams[block].T]]
                if has_backoffs:
                    columns.append(section.backoffs[block])
                file.write("".join([row % values for values in zip(*(c.tolist() for c in columns), strict=True)]))
                written += block.stop - block.start
        file.write("\n\\end\\\n")


def read_arpa(file: File, reporter: Reporter, encoding: str | None = None) -> Arpa:
    lines = _numbered_lines(file, encoding, reporter)
    path = file.label
    for _, line in lines:
        if line == "\\data\\":
            break
    promised: dict[int, int] = {}
    number, line = next(lines, (0, ""))
    while count := _COUNT.fullmatch(line):
        promised[int(count[1])] = int(count[2])
        number, line = next(lines, (0, ""))
    index: dict[str, int] = {}
    sections: list[ArpaSection] = []
    while (heading := _HEADING.fullmatch(line)) and int(heading[1]) == len(sections) + 1 <= _HIGHEST_ORDER:
        section, number, line = _read_section(lines, len(sections) + 1, index, path)
        sections.append(section)
    if line and line != "\\end\\":
        raise _bad_line(path, number)
    found = {order: len(section.grams) for order, section in enumerate(sections, 1)}
    if not line or not index or any(found.get(order, 0) < count for order, count in promised.items()):
        raise LexiscopeError(
            "“{path}” is cut short: its header promises {promised} n-grams, and it has {found}. "
            "Copy or export it again."
            if line
            else "“{path}” is cut short: its header promises {promised} n-grams, and it has {found} and no \\end\\. "
            "Copy or export it again.",
            path=path,
            promised=sum(promised.values()),
            found=sum(found.values()),
        )
    if not index.keys() - {START, END, UNKNOWN}:
        raise LexiscopeError("“{path}” has no words. Export the model again.", path=path)
    return Arpa(list(index), sections)


def _numbered_lines(file: File, encoding: str | None, reporter: Reporter) -> Iterator[tuple[int, str]]:
    # Only ASCII space separates: other kinds occur inside words.
    stripped = enumerate((line.strip(" \t") for line in model_lines(file, encoding, reporter)), 1)
    return ((number, line) for number, line in stripped if line)


def _read_section(
    lines: Iterator[tuple[int, str]], order: int, index: dict[str, int], path: str
) -> tuple[ArpaSection, int, str]:
    """Return the section, and the line after it."""
    grams = array("i")
    logs = array("d")
    for number, line in lines:
        if line.startswith("\\"):
            break
        fields = [UNKNOWN if field == "<UNK>" else field for field in line.replace("\t", " ").split(" ") if field]
        try:
            probability = float(fields[0])
            backoff = float(fields[order + 1]) if len(fields) > order + 1 else 0.0
            if not (order < len(fields) <= order + 2 and probability <= 1e-4 and backoff < 100):
                raise ValueError
            if order == 1:
                index.setdefault(fields[1], len(index))
            grams.extend([index[word] for word in fields[1 : order + 1]])
        except (ValueError, LookupError):
            raise _bad_line(path, number) from None
        logs.extend((max(probability, NEVER), max(backoff, NEVER)))
    else:
        number, line = 0, ""
    return (ArpaSection(np.array(grams, np.int32).reshape(-1, order), *np.array(logs).reshape(-1, 2).T), number, line)


def _bad_line(path: str, number: int) -> LexiscopeError:
    return LexiscopeError(
        "Line {line} of “{path}” isn't valid ARPA. A row is a log probability, words that the unigrams "
        "list, and perhaps a back-off weight. Export the model again.",
        line=number,
        path=path,
    )
