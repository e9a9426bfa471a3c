"""Change between groups of documents: a model for each group, aligned, with its noise measured."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from explorer.analysis.comparison import drift, parts
from explorer.analysis.comparison.neighbourhoods import MAPPED, WORDS, WordFinding, nearest_places, step_of, vectors_for
from explorer.analysis.findings import Chart, Report, Series
from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, tr
from explorer.base.reporter import Reporter
from explorer.models.registry import DEFAULT_PRESET, find_model
from explorer.projection.settings import LIVE, MapSettings
from explorer.projection.stages import settle_map
from explorer.runs.training import fit_run
from explorer.sources.resolve import shown_name
from explorer.text.corpus import Corpus

CHANGE_MODELS = "skipgram", "cbow"
MIN_COUNT, MOST_GROUPS = 20, 6
_SEEDS, _SPLITS = 2, 3
_FEWEST_WORDS, _FEWEST_DOCUMENTS = 30, 8
_LABELLED = 6  # neighbours in each group


class Move(NamedTuple):
    word: str
    distance: float  # 1 - cosine
    noise: float
    real: bool  # the distance is larger than the noise


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Change(WordFinding):
    text: str
    column: str
    groups: tuple[str, ...]
    counts: Array  # (groups, words)
    distances: Array
    seed_noise: Array  # each word's distance between two seeds on the same group
    split_noise: Array  # and the limit that random splits set
    positions: Array  # (mapped words, 2)
    paths: Array  # (groups, words, 2): where on that map each word's neighbours in each group lie

    def __post_init__(self) -> None:
        super().__post_init__()
        groups, words = len(self.groups), len(self.words)
        self._require((self.counts, (groups, words)), (self.paths, (groups, words, 2)))
        self._require((self.positions, (min(MAPPED, words), 2)), (self.neighbours[..., 0], (groups, words)))
        self._require(*((array, (words,)) for array in (self.distances, self.seed_noise, self.split_noise)))

    @property
    def title(self) -> str:
        return f"{self.column}: {' → '.join(self.groups)} · {shown_name(self.text)}"

    @property
    def noise(self) -> Array:
        return np.asarray(np.maximum(self.seed_noise, self.split_noise))

    def moved(self, top: int = 20) -> list[Move]:
        """Those that moved farthest beyond their own noise come first. 0 gives all."""
        noise = self.noise
        places = np.argsort(noise - self.distances, kind="stable")[: top or None]
        figures = zip(places.tolist(), self.distances[places].tolist(), noise[places].tolist(), strict=True)
        return [Move(self.words[place], distance, limit, distance > limit) for place, distance, limit in figures]

    def verdict(self, word: str) -> str:
        place = self.find(word)
        figures = {"distance": f"{self.distances[place]:.2f}", "splits": f"{self.split_noise[place]:.2f}"}
        figures |= {"word": self.words[place], "seeds": f"{self.seed_noise[place]:.2f}"}
        if self.distances[place] > self.noise[place]:
            return tr(
                "“{word}” moved {distance}: more than between random splits (up to {splits}) or seeds ({seeds}).",
                **figures,
            )
        return tr(
            "“{word}” moved {distance}, which is noise: random splits give up to {splits}, and seeds {seeds}.",
            **figures,
        )

    @property
    def changed(self) -> int:
        return int((self.distances > self.noise).sum())

    @property
    def summary(self) -> str:
        return tr("{real} of {words} words moved by more than their noise.", real=self.changed, words=len(self.words))

    def report(self, word: str | None = None) -> Report:
        header = ["word", "distance", "verdict", "split_noise", "seed_noise"]
        header += [f"{what} {group}" for what in ("count", "neighbours") for group in self.groups]
        rows = []
        for move in self.moved(0):
            if (at := self.find(move.word)) == (self.find(word) if word else at):
                noises = float(self.split_noise[at]), float(self.seed_noise[at])
                details = *noises, *self.counts[:, at].tolist(), *map(", ".join, self.neighbours_of(move.word))
                rows.append((move.word, move.distance, "change" if move.real else "noise", *details))
        facts = {"groups": list(self.groups), "words": len(self.words), "changed": self.changed}
        return Report(self.verdict(word) if word else self.summary, facts, header, rows)

    def chart(self, word: str | None = None) -> Chart:
        """The word's path over the map, past its neighbours in each group."""
        place = self.find(word or self.moved(1)[0].word)
        x, y, path = self.positions[:, 0], -self.positions[:, 1], self.paths[:, place]
        stops = [f"{self.words[place]} ({group})" for group in self.groups]
        series = [
            Series("", x.tolist(), y.tolist(), "cloud"),
            Series("", path[:, 0].tolist(), (-path[:, 1]).tolist(), "arrows", labels=stops),
        ]
        shown: set[int] = set()
        for colour, (group, own) in enumerate(zip(self.groups, self.neighbours[:, place].tolist(), strict=True)):
            near = [each for each in own if each not in shown][:_LABELLED]
            shown.update(near)
            at = np.array([self.positions[n] if n < len(x) else self.paths[colour, n] for n in near]).reshape(-1, 2)
            labels = [self.words[each] for each in near]
            series.append(Series(group, at[:, 0].tolist(), (-at[:, 1]).tolist(), "points", (), labels, colour))
        return Chart(tr("The path of “{word}”", word=self.words[place]), "", "", series)


def change(
    corpus: Corpus,
    column: str,
    groups: Sequence[str] = (),
    *,
    model: str = CHANGE_MODELS[0],
    preset: str = DEFAULT_PRESET,
    least: int = MIN_COUNT,
    reporter: Reporter | None = None,
    **settings: Any,
) -> Change:
    """Compare the words that occur at least `least` times in every group. Each group is trained five times."""
    reporter, entry = reporter or Reporter(), find_model(model)
    if model not in CHANGE_MODELS:
        raise LexiscopeError("Change is measured with word2vec. Choose skipgram or cbow.")
    groups = tuple(map(str, groups or parts.usual_groups(corpus, column) or ("",)))
    chosen = _chosen_sentences(corpus, column, groups)
    counts = np.array([parts.counts_in(corpus, own)[: len(corpus.vocabulary)] for own in chosen])
    rows = np.flatnonzero(counts.min(0) >= max(1, least))[:WORDS]
    if len(rows) < _FEWEST_WORDS:
        raise LexiscopeError(
            "Only {count} words occur {least} times in every group, which is too few to align. Use larger groups.",
            count=len(rows),
            least=least,
        )
    smallest = min(chosen, key=lambda own: corpus.whole.lengths[own].sum())
    options = entry.study_settings(preset, parts.part_of(corpus, smallest), settings).values()
    splits = [chosen] * _SEEDS + list(_random_splits(corpus, chosen, options["seed"]))
    spaces: list[list[Array]] = [[] for _ in splits]
    for number, (split, own) in enumerate((n, own) for n, each in enumerate(splits) for own in each):
        total = len(splits) * len(groups)
        if split < _SEEDS:
            stage = Message("Training the groups, {number} of {total}", number=number + 1, total=total)
        else:
            stage = Message("Measuring the noise, {number} of {total}", number=number + 1, total=total)
        step = step_of(reporter, number, total, stage)
        seeded = entry.settings.from_values(options | {"seed": (options["seed"] + number) % 2**31})
        run = fit_run(parts.part_of(corpus, own), entry, seeded, {}, None, step, None)
        reporter.check()
        spaces[split].append(drift.centred(run.vectors.matrix[rows]))

    moves = np.array([drift.distances(each) for each in spaces])
    chance_counts = np.array([[parts.counts_in(corpus, own)[rows] for own in split] for split in splits[_SEEDS:]])
    words = tuple(corpus.vocabulary.titled.words[row] for row in rows)
    by_group = list(zip(*spaces[:_SEEDS], strict=True))
    steady = [drift.centred(np.sum([drift.turned(each, own[0]) for each in own], 0)) for own in by_group]
    positions, paths = _mapped(words, steady, reporter)
    return Change(
        words=words,
        neighbours=np.array([nearest_places(each, reporter) for each in steady]),
        text=corpus.name,
        column=column,
        groups=groups,
        counts=counts[:, rows],
        distances=moves[:_SEEDS].mean(0),
        seed_noise=np.max([drift.distances(own) for own in by_group], 0),
        split_noise=drift.noise_limits(moves[_SEEDS:], chance_counts, counts[:, rows]),
        positions=positions,
        paths=paths,
    )


def _chosen_sentences(corpus: Corpus, column: str, groups: Sequence[str]) -> list[Array]:
    chosen = [parts.sentences_of(corpus, column, group) for group in groups[:MOST_GROUPS]]
    if not 2 <= len(groups) <= MOST_GROUPS:
        raise LexiscopeError("Give from 2 to {most} groups, such as: <1900; >1945", most=MOST_GROUPS)
    if np.sum(chosen, 0).max() > 1:
        raise LexiscopeError("Some documents are in two of the groups. Choose groups that don't overlap.")
    return chosen


def _random_splits(corpus: Corpus, chosen: Sequence[Array], seed: int) -> Iterator[list[Array]]:
    """The same sentences, dealt into groups of the same sizes.

    Whole documents are dealt, since a topic that one dwells on is noise too. With few, stretches are.
    """
    numbers = np.flatnonzero(np.any(chosen, 0))
    lengths, documents = (
        corpus.whole.lengths,
        np.searchsorted(corpus.document_offsets, np.arange(corpus.sentences), "right"),
    )
    enough = min(len(np.unique(documents[own])) for own in chosen) >= _FEWEST_DOCUMENTS
    units = documents[numbers] if enough else numbers // parts.STRETCH
    ends, random = np.cumsum([lengths[own].sum() for own in chosen]), np.random.default_rng(seed)
    for _ in range(_SPLITS):
        order = numbers[np.argsort(random.permutation(units[-1] + 1)[units], kind="stable")]
        dealt = np.full(corpus.sentences, -1)
        dealt[order] = np.searchsorted(ends, np.cumsum(lengths[order]) - lengths[order] / 2)
        yield [dealt == group for group in range(len(chosen))]


def _mapped(words: Sequence[str], spaces: Sequence[Array], reporter: Reporter) -> tuple[Array, Array]:
    """One map of the groups' mean vectors, and each word's place on it among its neighbours in each group."""
    from explorer.projection.graph import nearest

    mean = vectors_for(words, np.mean([drift.turned(each, spaces[0]) for each in spaces], 0))
    word_map = settle_map(mean, MapSettings(words=MAPPED, layout=LIVE), reporter)
    everywhere = np.array([word_map.position_of(row, mean) for row in range(len(words))])
    paths = []
    for space in spaces:
        close = everywhere[nearest(space, reporter, 8).neighbours[:, 1:]]
        apart = np.linalg.norm(close[:, :, None] - close[:, None], axis=3)
        together = apart[np.arange(len(words)), apart.sum(2).argmin(1)] < 0.4  # they may lie in several places
        paths.append((close * together[..., None]).sum(1) / together.sum(1, keepdims=True))
    return word_map.positions, np.array(paths, np.float32)
