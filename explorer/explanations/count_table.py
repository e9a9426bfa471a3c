"""The textbook table of an n-gram model, the zero that calls for smoothing, and where the probability moves."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.base.settings import describe
from explorer.explanations.chain_rule import Chain, factors_of
from explorer.runs.run import Run
from explorer.text.tokenizer import END, START, UNKNOWN

DEFAULT_ORDER = 2
MOST_WORDS = 30
_NAMED = 3  # of a context's commonest followers


@dataclass(frozen=True, eq=False)
class CountTable:
    contexts: list[str]  # a row each
    words: list[str]  # a column each
    counts: Array
    probabilities: Array
    totals: Array  # of each row, over the whole vocabulary
    histories: list[tuple[int, ...]]  # the ids of each row's context
    read: list[tuple[int, int]]  # the row and the column of each word in turn, and of </s>
    unknown: list[str]  # the words that are read as <unk>


def count_table(
    run: Run, words: str, *, order: int | None = None, smoothing: str | None = None, titles: bool = False
) -> CountTable:
    """Tabulate the words and </s> as columns, against the contexts of `order` that reading them meets."""
    model, vocabulary = run.trained.count_tables, run.corpus.vocabulary
    if not model:
        raise LexiscopeError("“{name}” keeps no counts. Train an n-gram run to see them.", name=run.name)
    if order is None:
        order = min(DEFAULT_ORDER, model.order)
    if not 1 <= order <= model.order:
        raise LexiscopeError("This run has no order {order}. Choose from 1 to {most}.", order=order, most=model.order)
    tokens = vocabulary.split(words.replace(START, " ").replace(END, " ")[: 100 * MOST_WORDS])
    if not 0 < len(tokens) <= MOST_WORDS:
        raise LexiscopeError("Give from 1 to {most} words for the table.", most=MOST_WORDS)
    ids = [vocabulary.unknown_id if (row := vocabulary.row_of(token)) is None else row for token in tokens]
    read = [vocabulary.start_id, *ids]
    predicted = [*ids, vocabulary.end_id]
    met = [tuple(read[max(0, end + 1 - order) : end]) for end in range(1, len(read) + 1)]
    histories = list(dict.fromkeys(met))
    columns = list(dict.fromkeys(predicted))
    label = (vocabulary.titled if titles else vocabulary).label
    return CountTable(
        [" ".join(map(label, history)) for history in histories],
        list(map(label, columns)),
        *model.table(histories, np.array(columns), order, smoothing or run.settings["smoothing"]),
        histories,
        [(histories.index(history), columns.index(word)) for history, word in zip(met, predicted, strict=True)],
        list(dict.fromkeys(token for token in tokens if token != UNKNOWN and vocabulary.row_of(token) is None)),
    )


def smoothings(run: Run) -> Mapping[str, str]:
    return next(each.choices for each in describe(run.entry.settings) if each.name == "smoothing")


def raw_and_smoothed(table: CountTable, order: int, smoothing_name: str) -> tuple[Chain, Chain]:
    """Score the table's words as a sentence, by count over total and with the table's smoothing."""
    words = [table.words[column] for _, column in table.read]
    fractions = [(int(table.counts[cell]), int(table.totals[cell[0]])) for cell in table.read]
    factors = factors_of(words, [count / total if total else 0 for count, total in fractions], order - 1)
    raw = [each._replace(arithmetic=f"{c:,} / {total:,}") for each, (c, total) in zip(factors, fractions, strict=True)]
    smoothed = factors_of(words, [float(table.probabilities[cell]) for cell in table.read], order - 1)
    return Chain(tr("Count over total"), order - 1, raw), Chain(smoothing_name, order - 1, smoothed)


@dataclass(frozen=True, eq=False)
class MovedMass:
    """How each smoothing shares out the probability after one context."""

    context: str
    word: str  # that follows it in the sentence
    total: int
    followers: list[str]  # the commonest
    seen: int  # different words that have followed it
    unseen: int
    shares: dict[str, Array]  # by smoothing: of each named follower, of the other seen words, and of the unseen ones
    probabilities: dict[str, float]  # of the word


def moved_mass(run: Run, table: CountTable, order: int, reporter: Reporter) -> MovedMass:
    """Compare the smoothings at the sentence's rarest n-gram, among those whose context was seen."""
    model, vocabulary = run.trained.count_tables, run.corpus.vocabulary.titled
    assert model is not None  # or there would be no table
    row, column = min(table.read, key=lambda cell: (not table.totals[cell[0]], table.counts[cell]))
    outcomes = np.arange(vocabulary.outcomes)
    shares = {}
    probabilities = {}
    word = [vocabulary.label(each) for each in outcomes.tolist()].index(table.words[column])
    for smoothing in smoothings(run):
        reporter.check()
        (counts,), (found,), _ = model.table([table.histories[row]], outcomes, order, smoothing)
        named = largest(counts, min(_NAMED, int(np.count_nonzero(counts))))
        others = max(0, found[counts > 0].sum() - found[named].sum())
        shares[smoothing] = np.append(found[named], [others, found[counts == 0].sum()])
        probabilities[smoothing] = float(found[word])
    seen = int(np.count_nonzero(counts))
    return MovedMass(
        context=table.contexts[row],
        word=table.words[column],
        total=int(table.totals[row]),
        followers=list(map(vocabulary.label, named.tolist())),
        seen=seen,
        unseen=len(outcomes) - seen,
        shares=shares,
        probabilities=probabilities,
    )
