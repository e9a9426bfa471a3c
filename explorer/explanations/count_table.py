"""The textbook table of an n-gram model: how often each chosen word follows each, and how probably."""

from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.runs.run import Run
from explorer.text.tokenizer import END, START, UNKNOWN

DEFAULT_ORDER = 2
MOST_WORDS = 30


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
    """The columns are the words and </s>. The rows are the contexts of `order` that reading them meets."""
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
