"""Recall@K: an item of a held-out basket or visit is hidden. Is it among the K that the rest suggest?"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message, translatable
from explorer.base.reporter import Progress, Reporter
from explorer.evaluation.blanks import EXAMPLES
from explorer.evaluation.items import baselines
from explorer.evaluation.items.standings import Questions, Standing, questions_of, standing, suggestions
from explorer.evaluation.results import TEST, VOCABULARY, Example, Result, key_of
from explorer.runs.recommending import Recommender
from explorer.runs.run import Run
from explorer.text.corpus import Corpus

_NEIGHBOURS = (3, 5, 10, 20, 50, 200)  # that item-kNN tries
_RIDGES = (10, 50, 250, 1250)  # that EASE tries
_fitted: WeakKeyDictionary[Corpus, dict[tuple[bool, int], list[Standing]]] = WeakKeyDictionary()


def recall_items(run: Run, vectors: str | None, top: int, validation: bool, reporter: Reporter) -> Result:
    """Measure a run's recall beside that of popularity, which is quick. `with_baselines` adds the others."""
    corpus = run.corpus
    kind = run.recommending_vectors(vectors)
    questions = questions_of(corpus, validation)
    words = corpus.vocabulary.titled.words
    held_out = (corpus.validation if validation else corpus.test).stream(corpus.vocabulary)
    basis = {
        VOCABULARY: key_of(sorted(words)),
        TEST: key_of(held_out) + key_of(np.concatenate([questions.hidden, *questions.given])),
    }
    if not len(questions):
        return Result(value=np.nan, answered=0, total=questions.drawn, basis=basis)
    how = (
        Message("its predictions")
        if kind is None
        else Message("its neighbours ({kind})", kind=Message(run.vector_kinds[kind]))
    )
    suggested = suggestions(run.recommender(vectors, reporter), questions, len(words), top, reporter)
    ours = standing("run", how, suggested, questions, len(words))
    most_chosen = suggestions(baselines.popularity(corpus.vocabulary.counts), questions, len(words), top, reporter)
    popular = standing("popularity", Message("the most chosen"), most_chosen, questions, len(words))
    return Result(
        value=ours.recall.value,
        answered=len(questions),
        total=questions.drawn,
        basis=basis,
        baseline=popular.recall.value,
        examples=_examples(questions, suggested, words),
        standings=(ours, popular),
    )


def _examples(questions: Questions, suggested: Array, words: Sequence[str]) -> tuple[Example, ...]:
    def named(items: Array) -> str:
        return ", ".join(words[item] for item in items[:10].tolist() if item >= 0)

    asked = zip(questions.given[:EXAMPLES], questions.hidden.tolist(), suggested, strict=False)
    return tuple(
        Example(named(given), words[hidden], named(best), bool(hidden in best)) for given, hidden, best in asked
    )


def with_baselines(result: Result, corpus: Corpus, top: int, validation: bool, reporter: Reporter) -> Result:
    """Add item-kNN and EASE, each with the setting that does best on the validation questions."""
    if not result.answered:
        return result
    known = _fitted.setdefault(corpus, {})
    if (validation, top) not in known:
        known[validation, top] = _best_baselines(corpus, top, validation, reporter)
    return replace(result, standings=(*result.standings, *known[validation, top]))


def _best_baselines(corpus: Corpus, top: int, validation: bool, reporter: Reporter) -> list[Standing]:
    matrix = baselines.training_matrix(corpus)
    quiet = reporter.relaying(lambda _: None)
    tuning = questions_of(corpus, validation=True)
    asked = questions_of(corpus, validation)
    similarities = baselines.nearest_columns(matrix, max(_NEIGHBOURS), quiet)
    capped = matrix.shape[1] > baselines.EASE_ITEMS
    template = "λ = {value}, on the {items} most chosen items" if capped else "λ = {value}"
    methods: list[tuple[str, str, Sequence[int], Callable[[int], Recommender]]] = [
        ("item-knn", translatable("{value} neighbours"), _NEIGHBOURS, partial(baselines.item_knn, similarities)),
        ("ease", template, _RIDGES, lambda ridge: baselines.ease(matrix, ridge, quiet)),
    ]
    items = len(corpus.vocabulary)
    found = []
    for number, (method, described, values, fit) in enumerate(methods):
        most_hits = -1
        for place, value in enumerate(values if len(tuning) else [values[len(values) // 2]]):
            reporter.post(Progress(Message("Fitting item-kNN and EASE"), (number + place / len(values)) / len(methods)))
            recommender = fit(value)
            hits = np.count_nonzero(suggestions(recommender, tuning, items, top, quiet) == tuning.hidden[:, None])
            if hits > most_hits:
                most_hits = int(hits)
                best = recommender
                detail = Message(described, value=value, items=baselines.EASE_ITEMS)
        found.append(standing(method, detail, suggestions(best, asked, items, top, quiet), asked, items))
    return found
