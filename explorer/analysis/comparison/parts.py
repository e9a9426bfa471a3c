"""Parts of a corpus to train on: a share of it, or the documents of a group. They keep its rows of words."""

import math
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array, blocks, spread
from explorer.base.errors import LexiscopeError
from explorer.text.corpus import Corpus, Part
from explorer.text.vocabulary import Vocabulary

STRETCH = 20  # sentences that are taken or left together
_NUMBER = r"\s*(-?\d+(?:\.\d+)?)\s*"
_BOUND, _RANGE = re.compile(rf"([<>]=?){_NUMBER}"), re.compile(rf"{_NUMBER}(?:\.\.|[-–]){_NUMBER}")


def share_of(corpus: Corpus, share: float) -> Corpus:
    """Stretches from all over the training text. A larger share holds every smaller one."""
    if share == 1:
        return corpus
    training = np.flatnonzero(corpus.parts == Part.TRAINING)
    stretches = np.arange(len(training)) // int(np.clip(len(training) // 2000, 1, STRETCH))
    order = np.argsort(np.random.default_rng(0).permutation(stretches[-1] + 1)[stretches], kind="stable")
    kept = 1 + np.searchsorted(np.cumsum(corpus.training.lengths[order]), share * corpus.training.tokens)
    parts = corpus.parts.copy()
    parts[training[order[kept:]]] = Part.UNUSED
    return replace(corpus, parts=parts)


def counts_in(corpus: Corpus, sentences: Array) -> Array:
    """Of each type, in the sentences that are True."""
    text, counts = corpus.whole.select(sentences), np.zeros(len(corpus.vocabulary.types), np.int64)
    for block in blocks(len(text), 20_000):
        counts += np.bincount(text.ids[spread(text.starts[block], text.lengths[block])], minlength=len(counts))
    return counts


def part_of(corpus: Corpus, sentences: Array) -> Corpus:
    """With the part's own counts, for subsampling and negatives. A word that it lacks counts as 1."""
    whole, counts = corpus.vocabulary, np.maximum(counts_in(corpus, sentences), 1)
    vocabulary = Vocabulary(whole.types, counts, len(whole), whole.tokenizer, whole.catalogue)
    return replace(
        corpus, vocabulary=vocabulary, parts=np.where(sentences, Part.TRAINING, Part.UNUSED).astype(np.uint8)
    )


def columns_of(corpus: Corpus) -> list[str]:
    """Those with two or more values. `document` is each one's name."""
    names = dict.fromkeys(name for document in corpus.documents[:1000] for name in document.metadata)
    return [name for name in dict.fromkeys([*names, "document"]) if len(set(_values(corpus, name)) - {""}) > 1]


def _values(corpus: Corpus, column: str) -> list[str]:
    return [each.metadata.get(column, each.name * (column == "document")).strip() for each in corpus.documents]


def _number(value: str) -> float:
    """A date such as 1945-05-08 counts as its year."""
    found = re.match(rf"{_NUMBER}($|[-/年])", value)
    return float(found[1]) if found else math.nan


def usual_groups(corpus: Corpus, column: str) -> list[str]:
    """For numbers, the first and the last 40% of the text. For anything else, the two values with most text."""
    sizes: Counter[str] = Counter()
    for value, tokens in zip(
        _values(corpus, column), np.diff(corpus.sentence_offsets[corpus.document_offsets]), strict=True
    ):
        sizes[value] += int(tokens) if value else 0
    numbers = np.array([_number(value) for value in +sizes])
    if len(set(numbers.tolist())) <= 2 or np.isnan(numbers).any():
        return [value for value, _ in (+sizes).most_common(2)]
    low, high = np.quantile(numbers, [0.4, 0.6], weights=list((+sizes).values()), method="inverted_cdf")
    return [f"<={low:.12g}", f">={high:.12g}"] if low < high else [f"<={low:.12g}", f">{low:.12g}"]


def sentences_of(corpus: Corpus, column: str, group: str) -> Array:
    """A group is a value, a bound such as <1900, a range such as 1900..1945, or several with | between."""
    if column not in (columns := columns_of(corpus)):
        raise LexiscopeError(
            "“{name}” has no column “{column}” to split by. It has: {columns}. Open a table or a folder for more.",
            name=corpus.name,
            column=column,
            columns=", ".join(columns) or "–",
        )
    values, tests = _values(corpus, column), [_test(each.strip()) for each in (group, *group.split("|"))]
    inside = {value for value in set(values) if any(test(value) for test in tests)}
    chosen = np.repeat([value in inside for value in values], np.diff(corpus.document_offsets))
    if not chosen.any():
        raise LexiscopeError(
            "No document has {column} “{group}”. Use a value such as {examples}, a bound such as <1900, or a range.",
            column=column,
            group=group,
            examples=", ".join(value[:40] for value, _ in Counter(filter(None, values)).most_common(3)),
        )
    return chosen


def _test(group: str) -> Callable[[str], bool]:
    low = high = math.nan
    if found := _BOUND.fullmatch(group):
        edge, way = float(found[2]), math.inf if found[1][0] == ">" else -math.inf
        low, high = sorted([edge if "=" in found[1] else math.nextafter(edge, way), way])
    elif found := _RANGE.fullmatch(group):
        low, high = float(found[1]), float(found[2])
    elif re.fullmatch(_NUMBER, group):
        low = high = float(group)
    return lambda value: bool(value) and (value.casefold() == group.casefold() or low <= _number(value) <= high)
