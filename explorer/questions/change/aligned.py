"""Change on a large text: a model for each group, aligned, with its noise measured."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from explorer.base.arrays import Array, blocks
from explorer.base.cores import in_parallel, usable_cores
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.questions import parts
from explorer.questions.change import drift
from explorer.questions.change.finding import ALIGNED, Change
from explorer.questions.change.plan import ChangePlan, main_shifts
from explorer.questions.neighbourhoods import WORDS, nearest_places, step_of
from explorer.runs.training import fit_run
from explorer.text.corpus import Corpus

_SEEDS, _SPLITS = 2, 3
_FEWEST_WORDS, _FEWEST_DOCUMENTS = 30, 8


def measure(plan: ChangePlan, reporter: Reporter) -> Change:
    """Of the words that are frequent in every group. Each group is trained five times."""
    corpus, groups = plan.corpus, plan.grouping.groups
    chosen = [plan.of_sentence == group for group in range(len(groups))]
    counts = np.array([parts.counts_in(corpus, own)[: len(corpus.vocabulary)] for own in chosen])
    rows = np.flatnonzero(counts.min(0) >= plan.least)[:WORDS]
    if len(rows) < _FEWEST_WORDS:
        raise LexiscopeError(
            "Only {count} words occur {least} times in every group, which is too few to align. Use larger groups.",
            count=len(rows),
            least=plan.least,
        )
    options = plan.options(parts.part_of(corpus, min(chosen, key=lambda own: corpus.whole.lengths[own].sum())))
    by_stretches = min(group.documents for group in groups) < _FEWEST_DOCUMENTS
    splits = [chosen] * _SEEDS + list(_random_splits(corpus, chosen, by_stretches, options["seed"]))
    trained = _trained(plan, [own for split in splits for own in split], options, rows, reporter)
    spaces = [trained[block] for block in blocks(len(trained), len(groups))]

    moves = np.array([drift.distances(each) for each in spaces])
    chance_counts = np.array([[parts.counts_in(corpus, own)[rows] for own in split] for split in splits[_SEEDS:]])
    by_group = list(zip(*spaces[:_SEEDS], strict=True))
    steady = [drift.centred(np.sum([drift.turned(each, own[0]) for each in own], 0)) for own in by_group]
    by_word = np.stack([drift.turned(each, steady[0]) for each in steady], 1)  # (words, groups, dimensions)
    return Change(
        **plan.description(options),
        method_name=ALIGNED,
        by_stretches=by_stretches,
        words=tuple(corpus.vocabulary.titled.words[row] for row in rows),
        neighbours=np.array([nearest_places(each, reporter) for each in steady]),
        counts=counts[:, rows],
        distances=moves[:_SEEDS].mean(0),
        seed_noise=np.max([drift.distances(own) for own in by_group], 0),
        split_noise=drift.noise_limits(moves[_SEEDS:], chance_counts, counts[:, rows]),
        shifts=np.column_stack([main_shifts(own, counts[:, row]) for own, row in zip(by_word, rows, strict=True)]),
    )


def _trained(
    plan: ChangePlan, texts: Sequence[Array], options: dict[str, Any], rows: Array, reporter: Reporter
) -> list[Array]:
    """The vectors of each choice of sentences, under a seed of its own. Trainings on one thread run side by side."""
    together = usable_cores() if options["threads"] == 1 else 1
    batches = [range(len(texts))[block] for block in blocks(len(texts), together)]

    def train(number: int) -> Array:
        stage = Message("Training the groups, {number} of {total}", number=number + 1, total=len(texts))
        is_first = number % together == 0
        step = (
            step_of(reporter, number // together, len(batches), stage)
            if is_first
            else reporter.relaying(lambda _: None)
        )
        seeded = plan.entry.settings.from_values(options | {"seed": (options["seed"] + number) % 2**31})
        run = fit_run(parts.part_of(plan.corpus, texts[number]), plan.entry, seeded, {}, None, step, None)
        reporter.check()
        return drift.centred(run.vectors.matrix[rows])

    return [space for batch in batches for space in in_parallel(train, batch)]


def _random_splits(corpus: Corpus, chosen: Sequence[Array], by_stretches: bool, seed: int) -> Iterator[list[Array]]:
    """The same sentences, dealt into groups of the same sizes.

    Whole documents are dealt, since a topic that one dwells on is noise too. With few, stretches are.
    """
    numbers = np.flatnonzero(np.any(chosen, 0))
    lengths = corpus.whole.lengths
    documents = np.searchsorted(corpus.document_offsets, np.arange(corpus.sentences), "right")
    units = numbers // parts.STRETCH if by_stretches else documents[numbers]
    ends = np.cumsum([lengths[own].sum() for own in chosen])
    random = np.random.default_rng(seed)
    for _ in range(_SPLITS):
        order = numbers[np.argsort(random.permutation(units[-1] + 1)[units], kind="stable")]
        dealt = np.full(corpus.sentences, -1)
        dealt[order] = np.searchsorted(ends, np.cumsum(lengths[order]) - lengths[order] / 2)
        yield [dealt == group for group in range(len(chosen))]
