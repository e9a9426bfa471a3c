"""One word, many meanings: its uses, grouped by the vectors that a model gives them in their contexts."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from explorer.base.arrays import Array, largest
from explorer.base.errors import LexiscopeError
from explorer.base.messages import paragraph, tr
from explorer.base.reporter import Reporter
from explorer.base.settings import AUTO, Argument, Settings, setting
from explorer.models.capabilities import Use
from explorer.models.pretrained.model import OWN
from explorer.questions.concordance import Concordance
from explorer.questions.excerpts import passage_at
from explorer.questions.finding import Chart, Lead, Report, Series
from explorer.questions.hits import places_of
from explorer.questions.leads import Leading
from explorer.questions.provenance import Provenance
from explorer.questions.question import Needs, Question
from explorer.runs.run import Run
from explorer.spaces.space import unit_rows
from explorer.text.corpus import Corpus
from explorer.text.stop_words import COMMON

FEWEST_USES, MOST_USES, MOST_SENSES = 12, 300, 6
_REACH = {"en": 70, "zh": 20}  # characters that the model reads on each side
_NAMING_REACH = 3  # words on each side, from which a sense gets its name
_CLEAR = 0.1  # a silhouette below which the groups run into each other
_SAME = 1e-6  # a cosine distance below which two vectors differ by rounding alone


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Senses(Leading):
    word: str
    run_name: str
    total: int  # of its uses in the text
    places: Array  # of those that were read, among the corpus's tokens: the most typical of its sense first
    senses: Array  # of each, the commonest as 0
    positions: Array  # (uses, 2)
    names: tuple[str, ...]  # of each sense, the words that mark its contexts
    silhouette: float
    neighbours: tuple[str, ...]  # of the one vector that stands for all its uses

    def __post_init__(self) -> None:
        fits = self.positions.shape == (len(self.places), 2) and self.senses.shape == self.places.shape
        if not fits or set(self.senses.tolist()) != set(range(len(self.names))) or self.places.dtype.kind != "i":
            raise ValueError("the uses don't fit their senses")
        if self.corpus and not 0 <= self.places.min() <= self.places.max() < self.corpus.tokens:
            raise ValueError("a use isn't in the text")

    @property
    def title(self) -> str:
        return tr("The senses of “{word}”, by {run}", word=self.word, run=self.run_name)

    @property
    def summary(self) -> str:
        if len(self.names) == 1:
            template = "The model reads the same context in all {read} uses, so the word has one sense here."
            return tr(template, read=len(self.places))
        template = "{read} of its {total} uses fall into {count} groups, which are named by the words around them."
        found = tr(template, read=len(self.places), total=self.total, count=len(self.names))
        weak = tr("The groups run into each other, so it may have only one sense here.")
        template = (
            "A model like word2vec has one vector for all of them, drawn at their mean. Here it is near: {words}."
        )
        return paragraph(
            found, weak if self.silhouette < _CLEAR else "", tr(template, words=", ".join(self.neighbours))
        )

    def passages(self, sense: int | None = None) -> Concordance:
        if sense is None:
            return self.typical_uses(self.word, self.places, ", ".join(self.names))
        return self.typical_uses(self.word, self.places[self.senses == sense], self.names[sense])

    def example(self, sense: int) -> str:
        return "".join(_use(self.corpus, int(self.places[self.senses == sense][0]))[1:]).strip() if self.corpus else ""

    def report(self, word: str | None = None) -> Report:
        rows = [(n + 1, int((self.senses == n).sum()), name, self.example(n)) for n, name in enumerate(self.names)]
        facts = {"word": self.word, "total": self.total, "silhouette": self.silhouette, "neighbours": self.neighbours}
        return Report(self.summary, facts, ("sense", "uses", "context", "example"), rows)

    def chart(self, word: str | None = None) -> Chart:
        series = []
        for sense, name in enumerate(self.names):
            uses = self.positions[self.senses == sense]
            x, y = uses[
                np.argsort(np.linalg.norm(uses - np.median(uses, 0), axis=1))
            ].T.tolist()  # the label's is first
            leads = [Lead(self.word, sense)] * len(x)
            label = " · ".join(name.split(" · ")[:2]).replace(" ", "\N{NO-BREAK SPACE}")  # or it is cut as titles are
            series.append(Series(str(sense + 1), x, y, "points", labels=[label], colour=sense, leads=leads))
        (x,), (y,) = self.positions.mean(0, keepdims=True).T.tolist()
        return Chart(self.title, "", "", [*series, Series("", [x], [y], "points", labels=[tr("one vector for all")])])

    def method(self) -> str:
        if len(self.names) == 1:
            return self.summary
        template = (
            "Uses of “{word}” were taken evenly from all through the text. Their context vectors were centred, and "
            "grouped by Ward's method (mean silhouette {silhouette}). The map is laid out by UMAP's objective."
        )
        return paragraph(tr(template, word=self.word, silhouette=f"{self.silhouette:.2f}"), self.summary)

    def asked(self) -> dict[str, Any]:
        return {"word": self.word, "count": len(self.names) if len(self.names) > 1 else None}

    def passages_behind(self, lead: Lead, reporter: Reporter) -> Concordance:
        return self.passages(lead.group)


def senses(run: Run, word: str, *, count: int | None = None, reporter: Reporter | None = None) -> Senses:
    """Group a word's uses into `count` senses, or into as many as give the highest silhouette."""
    reporter = reporter or Reporter()
    corpus = run.corpus
    model = run.trained.contextual
    if not corpus.tokens:
        raise LexiscopeError(
            "Senses need the text, and “{name}” came without it. Open a workspace that has its text.", name=run.name
        )
    if model is None:
        raise LexiscopeError(
            "“{name}” has one vector for all uses of a word. Add a pretrained model, or train a network.", name=run.name
        )
    if count is not None and not 2 <= count <= MOST_SENSES:
        raise LexiscopeError("Give from 2 to {most} senses.", most=MOST_SENSES)
    row = corpus.vocabulary.find(word)
    word = corpus.vocabulary.words[row]
    every = places_of(corpus, [row], reporter)
    if len(every) < FEWEST_USES:
        template = "“{word}” occurs {count} times in the run's text, and senses need {least}. Choose a commoner word."
        raise LexiscopeError(template, word=word, count=len(every), least=FEWEST_USES)
    places = every[np.linspace(0, len(every) - 1, min(len(every), MOST_USES)).astype(int)]
    vectors = unit_rows(model.context_vectors([_use(corpus, place) for place in places.tolist()], reporter))
    distinct, context_of_use = _distinct(vectors)
    contexts = unit_rows((distinct - distinct.mean(0)) / (distinct.std(0) + 1e-6))
    groups, silhouette = _grouped(contexts, count)
    labels = _by_size(groups[context_of_use])
    unit = contexts[context_of_use]
    positions = _laid_out(unit, reporter) if len(contexts) > 1 else np.zeros((len(unit), 2), np.float32)
    centres = np.array([unit[labels == sense].mean(0) for sense in range(labels.max() + 1)])
    order = np.argsort(-(unit * centres[labels]).sum(1), kind="stable")
    single = run.vectors_of(OWN if OWN in run.vector_kinds else None)
    return Senses(
        provenance=Provenance.of_runs([run]),
        corpus=corpus,
        word=word,
        run_name=run.name,
        total=len(every),
        places=places[order],
        senses=labels[order],
        positions=positions[order],
        names=_names(corpus, places, labels),
        silhouette=silhouette,
        neighbours=tuple(each.word for each in single.neighbours(word, 5, min_count=AUTO)),
    )


def _use(corpus: Corpus, place: int) -> Use:
    passage = passage_at(corpus, place)
    reach = _REACH.get(corpus.language, _REACH["en"])
    before, after = (re.sub(r"\s+", " ", side) for side in (passage.before, passage.after))
    if len(before) > reach:
        before = re.sub(r"^[A-Za-z]+", "", before[-reach:])  # no half of a word
    if len(after) > reach:
        after = re.sub(r"[A-Za-z]+$", "", after[:reach])
    first = max(place - 30, int(corpus.sentence_offsets[corpus.sentences_at(np.array(place))]))
    return Use(corpus.ids[first : place + 1], before.lstrip(), passage.word, after.rstrip())


def _distinct(vectors: Array) -> tuple[Array, Array]:
    """Return the vectors that differ, and which of them each use has. A repeated sentence thus counts once."""
    precise = vectors.astype(np.float64)
    precise /= np.maximum(np.linalg.norm(precise, axis=1, keepdims=True), 1e-12)
    first_equal = (precise @ precise.T > 1 - _SAME).argmax(1)
    firsts, which = np.unique(first_equal, return_inverse=True)
    return vectors[firsts], which


def _laid_out(unit: Array, reporter: Reporter) -> Array:
    from explorer.projection.graph import nearest
    from explorer.projection.layout import improve, starting_positions

    graph = nearest(unit, reporter)
    positions = starting_positions(unit, graph)
    improve(positions, graph, 300, reporter)
    return positions


def _by_size(labels: Array) -> Array:
    """Number the groups again, with the largest as 0."""
    return np.argsort(np.argsort(-np.bincount(labels), kind="stable"))[labels]


def _grouped(unit: Array, count: int | None) -> tuple[Array, float]:
    from scipy.cluster.hierarchy import cut_tree, linkage

    if len(unit) == 1:
        return np.zeros(1, np.int64), 0.0
    most = min(MOST_SENSES, max(2, len(unit) // 6))
    counts = [min(count, len(unit))] if count else range(2, most + 1)
    cuts = cut_tree(linkage(unit, "ward"), list(counts)).T
    distances = 1 - unit @ unit.T
    silhouettes = [_silhouette(distances, labels) for labels in cuts]
    return cuts[int(np.argmax(silhouettes))], max(silhouettes)


def _silhouette(distances: Array, labels: Array) -> float:
    """Average (b - a) / max(a, b), for a use's mean distance a to its own group and b to the nearest other."""
    members = np.eye(labels.max() + 1, dtype=bool)[labels]
    means = distances @ members / np.maximum(1, members.sum(0) - members)
    a = means[members]
    b = np.where(members, np.inf, means).min(1)
    return float(np.mean((b - a) / np.maximum(np.maximum(a, b), 1e-9)))


def _names(corpus: Corpus, places: Array, labels: Array) -> tuple[str, ...]:
    """Name each sense by the words that stand near its uses, and seldom near the others'."""
    vocabulary = corpus.vocabulary
    counts = np.zeros((labels.max() + 1, len(vocabulary)))
    for place, sense, sentence in zip(places, labels, corpus.sentences_at(places), strict=True):
        first, end = corpus.sentence_offsets[sentence : sentence + 2]
        near = np.unique(corpus.ids[max(first, place - _NAMING_REACH) : min(end, place + _NAMING_REACH + 1)])
        counts[sense, near[(near < len(vocabulary)) & (near != corpus.ids[place])]] += 1
    weights = np.array([0.1 if word.lower() in COMMON else 1 for word in vocabulary.simplified])
    marks = weights * counts * (counts / (counts.sum(0) + 1)) ** 2
    names = [
        " · ".join(vocabulary.words[row] for row in largest(of_sense, min(3, len(of_sense))) if of_sense[row])
        for of_sense in marks
    ]
    return tuple(f"{number}: {name}" for number, name in enumerate(names, 1))


@dataclass(frozen=True)
class SenseSettings(Settings):
    word: str = setting("", "Word to look at", "The word whose uses are grouped.", argument=Argument(positional=True))
    count: int | None = setting(
        None,
        "Number of senses",
        "How many groups there are. By default, the number that fits best.",
        raised="The uses are divided more finely.",
        low=2,
        high=MOST_SENSES,
        argument=Argument("senses"),
    )


QUESTION = Question(
    name="senses",
    summary="Group the uses of a word by their contexts.",
    needs=Needs.LANGUAGE_MODEL,
    settings=SenseSettings,
    compute=senses,
    finding=Senses,
)
