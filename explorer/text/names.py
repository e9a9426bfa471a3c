"""The names in a text: its people, places and ships. English shows them by capitals, and Chinese by their company."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from weakref import WeakKeyDictionary

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.text import chinese
from explorer.text.chinese_names import chinese_names
from explorer.text.corpus import Corpus
from explorer.text.stop_words import CALENDAR, COMMON, TITLES
from explorer.text.tokenizer import JOINER, Tokenizer

SAMPLE_BYTES = 2_000_000  # in which capitals are counted
STRETCHES = 100  # of that sample, from all through the text
_LEAST_COUNT = 3
USUALLY = 0.8  # the share of a word's uses that must have a capital, or that must lie within a longer name
_OFTEN = 0.3  # of the uses of its rarest word, that a name of several words must account for
_WORD = r"[^\W\d_]+(?:[-'’][^\W\d_]+)*"
# A word that a capital says something about: it follows another word or a title, rather than beginning a sentence.
_INNER_WORD = re.compile(rf" (?:(?<=[^\W_] )|(?<=[,;] )|(?<=[MD]r\. )|(?<=Mrs\. ))({_WORD})")
CAPITALISED = r"[A-ZÀ-Þ][a-zß-ÿ]+(?:[-'’]?[A-Z][a-zß-ÿ]+)*"
_CAPITALISED_RUN = re.compile(rf"\b{CAPITALISED}(?: +{CAPITALISED})+\b")
_TITLED = re.compile(rf"[MDS](?:rs?|s|t)\. {CAPITALISED}")
_POSSESSIVE = re.compile("['’]s$")


@dataclass(frozen=True)
class Name:
    name: str  # as the text writes it
    count: int  # in the whole text, with its possessives
    tokens: tuple[str, ...]  # several, for a name that wasn't joined


_FOUND: WeakKeyDictionary[Corpus, tuple[Name, ...]] = WeakKeyDictionary()


def names(corpus: Corpus, *, reporter: Reporter | None = None) -> list[Name]:
    """List the names, the most frequent first. A text without capitals, or of items, has none."""
    if not corpus.tokens:
        raise LexiscopeError(
            "Names are found in the text, and “{name}” came without it. Open the text, or a workspace that has it.",
            name=corpus.name,
        )
    if corpus not in _FOUND:
        _FOUND[corpus] = _counted(_written_names(corpus), corpus, reporter or Reporter())
    return list(_FOUND[corpus])


def name_rows(corpus: Corpus) -> list[int]:
    """List the vocabulary's rows for the words of the names: moby and dick, but not the new of New Bedford."""
    vocabulary = corpus.vocabulary
    rows = set()
    for name in names(corpus):
        for token in name.tokens:
            if token in vocabulary and name.count >= vocabulary.count(token) / 2 and token.lower() not in TITLES:
                rows.add(vocabulary.index[token])
    return sorted(rows)


def _written_names(corpus: Corpus) -> list[str]:
    if corpus.has_items or corpus.settings.tokenizer == "characters":
        return []
    if chinese.is_chinese(" ".join(corpus.vocabulary.words[:200])):
        return chinese_names(corpus)
    size = min(len(corpus.text), SAMPLE_BYTES) // STRETCHES + 1
    starts = range(0, len(corpus.text), len(corpus.text) // STRETCHES + 1)
    stretches = [corpus.text[at : at + size].tobytes().decode(errors="ignore") for at in starts]
    return _capitalised_names(stretches, corpus.vocabulary.tokenizer)


def _capitalised_names(stretches: list[str], tokenizer: Tokenizer) -> list[str]:
    """Find names by their capitals. Each stretch is searched alone, since a search holds up other threads."""
    if all(text == text.lower() for text in stretches):
        return []
    written = Counter(chain.from_iterable(map(_INNER_WORD.findall, stretches)))
    spellings: Counter[str] = Counter()
    for word, count in written.items():
        spellings[_POSSESSIVE.sub("", word)] += count
    uses: Counter[str] = Counter()
    for word, count in spellings.items():
        uses[word.lower()] += count
    single = {
        word: count
        for word, count in spellings.items()
        if re.fullmatch(CAPITALISED, word) and count >= max(2, USUALLY * uses[word.lower()])
    }
    longer = []
    runs = Counter(_without_opening(run) for text in stretches for run in _CAPITALISED_RUN.findall(text))
    for name, count in runs.most_common(2000):
        words = name.split()
        telling = [word for word in words if word in single and word.lower() not in TITLES]
        if len(words) > 1 and telling and count >= max(_LEAST_COUNT, _OFTEN * min(spellings[word] for word in telling)):
            longer.append(name)
            for word in telling:
                single[word] -= count
    alone = [word for word, left in single.items() if left > (1 - USUALLY) * spellings[word]]
    titled = sorted({name for text in stretches for name in _TITLED.findall(text)})
    longer += [
        name for name in (*titled, *runs) if tokenizer.normalise(re.sub(r"\.? +", JOINER, name)) in tokenizer.parts
    ]
    return [*longer, *(word for word in alone if word.lower() not in COMMON | TITLES | CALENDAR)]


def _without_opening(run: str) -> str:
    """Drop a first word whose capital is the sentence's, as in "But Moby Dick"."""
    first, *others = run.split()
    return " ".join(others if first.lower() in COMMON else [first, *others])


def _counted(written: list[str], corpus: Corpus, reporter: Reporter) -> tuple[Name, ...]:
    """Count the names. Those that the user has merged are one, under the spelling that was kept."""
    vocabulary = corpus.vocabulary
    spelled: dict[tuple[str, ...], str] = {}
    for name in written:
        tokens = (name,) if name in vocabulary else tuple(vocabulary.split(name))
        if tokens not in spelled or JOINER.join(tokens).lower() == name.replace(" ", JOINER).lower():
            spelled[tokens] = name
    counts = count_sequences(list(spelled), vocabulary.types, corpus.ids, reporter) if spelled else {}
    found = [Name(name, counts[tokens], tokens) for tokens, name in spelled.items() if counts[tokens] >= _LEAST_COUNT]
    return tuple(sorted(found, key=lambda name: (-name.count, name.name)))


def count_sequences(
    sequences: list[tuple[str, ...]], types: Sequence[str], ids: Array, reporter: Reporter
) -> Counter[tuple[str, ...]]:
    """Count how often each sequence of tokens occurs. A possessive counts as its word."""
    words = ["", *{token for tokens in sequences for token in tokens}]  # the first stands for any other word
    numbers = {word: number for number, word in enumerate(words)}
    by_id = np.array([numbers.get(word.removesuffix("'s"), 0) for word in types], np.int32)
    longest = max(map(len, sequences))
    uses: Counter[tuple[str, ...]] = Counter()
    for block in blocks(len(ids), 1 << 20):
        reporter.check()
        marked = np.append(by_id[ids[block.start : block.stop + longest]], np.zeros(longest, np.int32))
        starts = np.flatnonzero(marked[: block.stop - block.start])
        uses.update({(words[number],): int(count) for number, count in enumerate(np.bincount(marked[starts]))})
        for length in range(2, longest + 1):
            starts = starts[marked[starts + length - 1] > 0]
            runs = marked[starts[:, None] + np.arange(length)].tolist()
            uses.update(tuple(words[number] for number in run) for run in runs)
    return uses
