"""Why an n-gram needs smoothing, and what each smoothing does: the zero, and where the probability moves."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.base.settings import describe
from explorer.explanations.chain_rule import Chain, factors_of
from explorer.explanations.count_table import CountTable
from explorer.runs.run import Run

_NAMED = 3  # of a context's commonest followers


def smoothings(run: Run) -> Mapping[str, str]:
    return next(each.choices for each in describe(run.entry.settings) if each.name == "smoothing")


def raw_and_smoothed(table: CountTable, order: int, smoothing_name: str) -> tuple[Chain, Chain]:
    """The table's words as a sentence: by count over total, and as the table's smoothing has it."""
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
    """At the sentence's rarest n-gram, among those whose context was seen."""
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
    followers = list(map(vocabulary.label, named.tolist()))
    seen = int(np.count_nonzero(counts))
    about = table.contexts[row], table.words[column], int(table.totals[row])
    return MovedMass(*about, followers, seen, len(outcomes) - seen, shares, probabilities)
