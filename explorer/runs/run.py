"""One trained model, with everything that is known about how it came to be."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.html import html_table
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.models.capabilities import Model, SentenceModel
from explorer.models.imported_points import ImportedPoints
from explorer.models.registry import READY_MADE, ModelEntry
from explorer.models.shared_vectors import ImportedVectors, SharedVectors
from explorer.projection.point_map import PointMap
from explorer.projection.replay import Snapshots
from explorer.runs import recommending, sentences
from explorer.runs.spaces import POINT_SPACE, SPACES, WORD_SPACE
from explorer.runs.writing import Sampling, Writer
from explorer.spaces.item_vectors import ITEM, vectors_class
from explorer.spaces.kinds import Kind
from explorer.spaces.space import DEFAULT_TOP, Space
from explorer.spaces.tags import Tags
from explorer.spaces.topics import Topics
from explorer.spaces.word_vectors import WordVectors
from explorer.text.corpus import Corpus
from explorer.text.names import name_rows
from explorer.text.vocabulary import Word

Curves = dict[str, list[tuple[float, float]]]
DEFAULT_TEMPERATURE = 1.0  # which draws from the model's own probabilities
DEFAULT_SEED = 1
DEFAULT_LENGTH = 50  # words, at most, of a generated sentence


@dataclass(eq=False, repr=False)
class Run:
    name: str
    entry: ModelEntry
    options: Settings
    corpus: Corpus
    trained: Model
    curves: Curves = field(default_factory=dict)
    notes: tuple[Message, ...] = ()
    seconds: float = 0.0  # of training alone: no reading, compiling or pauses
    stopped: bool = False
    parents: tuple[str, ...] = ()  # the ids of the runs that it continues or mixes
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    maps: dict[str, PointMap] = field(default_factory=dict)  # by `space_key`
    snapshots: Snapshots | None = None
    tags: dict[str, Tags] = field(default_factory=dict)  # by the name of the space, for all kinds of its vectors
    topics: dict[str, Topics] = field(default_factory=dict)  # by `space_key`
    label_column: str = ""  # of imported points. Change it with `label_by`
    _vectors: dict[str, WordVectors] = field(default_factory=dict, init=False)
    _spaces: dict[str, Space] = field(default_factory=dict, init=False)

    def __repr__(self) -> str:
        return f"<Run {self.name!r}: {self.model} on {self.corpus.name!r}>"

    def _repr_html_(self) -> str:
        facts: list[tuple[str, object]] = [("text", self.corpus.name), ("seconds", self.seconds)]
        if self.held_out is not None:
            facts.append((f"held-out {self.entry.y_axis.label.lower()}", self.held_out))
        return html_table(f"{self.name} ({self.entry.label})", [], [*facts, *self.settings.items()])

    def copy(self) -> "Run":
        """Make a copy that later renames, maps, tags and topics leave alone."""
        tags = {points: each.copy() for points, each in dict(self.tags).items()}
        return replace(self, maps=dict(self.maps), tags=tags, topics=dict(self.topics))

    def take_edits(self, other: "Run") -> None:
        """Take the name, maps, tags, topics and labels of another version of this run, and keep the spaces in use."""
        self.name = other.name
        self.maps = other.maps
        self.topics.update(other.topics)
        for points, either in (other.tags | self.tags).items():
            self.tags.setdefault(points, Tags(either.size)).become(other.tags.get(points, Tags(either.size)))
        if other.label_column != self.label_column:
            self.label_by(other.label_column)

    @property
    def model(self) -> str:
        return self.entry.name

    @property
    def settings(self) -> dict[str, Any]:
        return self.options.values()

    @property
    def held_out(self) -> float | None:
        """The perplexity or loss of the model that was kept, on all of the validation text if that was measured."""
        values = [y for _, y in self.curves.get("all-held-out") or self.curves.get("held-out", [])]
        return (min(values) if self.trained.keeps_best else values[-1]) if values else None

    @property
    def vector_kinds(self) -> Mapping[str, str]:
        return self.trained.word_vectors.vector_kinds if self.trained.word_vectors else {}

    def vector_kind(self, kind: str | None = None, points: str | None = None) -> str:
        """Check that the run has this kind of vectors. For None, give its default kind for these points."""
        self._refuse_if_points()
        if not self.vector_kinds:
            raise LexiscopeError(
                "“{name}” has no word vectors, only probabilities. Choose or train another model to get some.",
                name=self.name,
            )
        if kind is not None and kind not in self.vector_kinds:
            raise LexiscopeError(
                "“{name}” has no {kind} vectors. Choose one of: {kinds}.",
                name=self.name,
                kind=kind,
                kinds=", ".join(self.vector_kinds),
            )
        preferred = SPACES[points].preferred_vectors if points else None
        if kind is None and preferred is not None and preferred in self.vector_kinds:
            return preferred
        return kind or next(iter(self.vector_kinds))

    def vectors_of(self, kind: str | None, *, reporter: Reporter | None = None) -> WordVectors:
        kind = self.vector_kind(kind)
        if kind not in self._vectors:
            model = self.trained.word_vectors
            assert model is not None  # or it would have no kinds
            matrix = model.matrix(kind, reporter or Reporter())
            names = partial(name_rows, self.corpus) if self.corpus.tokens else None
            vectors = vectors_class(self.corpus)(
                self.corpus.vocabulary, matrix, partial(model.members, kind), model.unseen(kind), names
            )
            vectors.tags = self._tags_for(WORD_SPACE, vectors)
            vectors.is_multilingual = self.entry is READY_MADE
            if isinstance(model, ImportedVectors) and model.table:
                vectors.imported_columns = model.table.columns
            self._vectors[kind] = vectors
        return self._vectors[kind]

    @property
    def vectors(self) -> WordVectors:
        return self.vectors_of(None)

    @property
    def spaces(self) -> dict[str, Kind]:
        """The spaces that this run offers, by their names in `SPACES`. The first is the default."""
        kinds = {points: entry.kind(self) for points, entry in SPACES.items()}
        return {points: kind for points, kind in kinds.items() if kind}

    def _points(self, points: str | None) -> str:
        if points is not None and points not in self.spaces:
            raise LexiscopeError(
                "“{name}” has no {wanted} to show. It has: {offered}.",
                name=self.name,
                wanted=points,
                offered=", ".join(self.spaces) or "–",
            )
        return points or next(iter(self.spaces), WORD_SPACE)

    def space_key(self, points: str | None = None, vectors: str | None = None) -> str:
        """Name one of the run's spaces, as made from one kind of its word vectors."""
        if self._points(points) == WORD_SPACE:
            return self.vector_kind(vectors)
        return f"{self._points(points)}:{self.vector_kind(vectors, points) if self.vector_kinds else ''}"

    def space(self, points: str | None = None, vectors: str | None = None, reporter: Reporter | None = None) -> Space:
        """Give one of the run's `spaces`, which is made when it is first asked for."""
        key = self.space_key(points, vectors)
        if key not in self._spaces:
            kind = self.vector_kind(vectors, points) if self.vector_kinds else vectors
            space = SPACES[self._points(points)].make(self, kind, reporter or Reporter())
            self.put_space(self._points(points), space, vectors)
        return self._spaces[key]

    def put_space(self, points: str, space: Space, vectors: str | None = None) -> None:
        """Answer with this space from now on, and give it the run's tags and topics."""
        space.tags = self._tags_for(points, space)
        space.keep_topics_in(self.topics, self.space_key(points, vectors))
        self._spaces[self.space_key(points, vectors)] = space

    def _tags_for(self, points: str, space: Space) -> Tags:
        tags = self.tags.setdefault(points, space.tags)
        if tags.size != len(space):
            raise LexiscopeError("The tags of “{name}” don't fit its rows. Use a backup of the file.", name=self.name)
        return tags

    def label_by(self, column: str) -> None:
        """Choose the column whose cells label imported points. With "", they show their row numbers."""
        if not isinstance(self.trained, ImportedPoints):
            raise LexiscopeError("Only imported points have a choice of labels, and “{name}” has none.", name=self.name)
        table = self.trained.table
        self.label_column = table.find(column, self.name).name if column else ""
        self.space(POINT_SPACE).label_column = self.label_column or None

    def _refuse_if_points(self) -> None:
        if self.corpus.is_of_points:
            raise LexiscopeError(
                "“{name}” is imported points, with no words or text. For this, choose a run trained on a text.",
                name=self.name,
            )

    def saved_map(self, key: str, space: Space) -> PointMap | None:
        """Give the map that is kept under a `space_key`, unless it has rows that the space lacks."""
        saved = self.maps.get(key)
        return saved if saved and saved.rows.max() < len(space) else None

    @property
    def sentence_model(self) -> SentenceModel:
        self._refuse_if_points()
        self._refuse_if_shared()
        if not self.trained.sentences:
            if self.trained.contextual:
                raise LexiscopeError(
                    "“{name}” gives only vectors. To score sentences, add GPT-2 or BERT.", name=self.name
                )
            raise LexiscopeError("Imported vectors can't score a sentence. Train a model on a text for that.")
        return self.trained.sentences

    @property
    def why_no_weights(self) -> Message | None:
        """The reason why a run from a shared copy can't predict words, or None for any other run."""
        if not isinstance(self.trained, SharedVectors):
            return None
        return Message(
            "“{name}” is from a copy without the text, which keeps only its word vectors. "
            "For sentences, open the workspace that has the text.",
            name=self.name,
        )

    def _refuse_if_shared(self) -> None:
        if reason := self.why_no_weights:
            raise LexiscopeError(reason.template, **reason.arguments)

    def score(self, sentence: str) -> sentences.Score:
        return sentences.score(self.sentence_model, sentence)

    def recommending_vectors(self, vectors: str | None = None) -> str | None:
        """Name the kind of vectors that recommends, or give None where a language model's prediction does."""
        if vectors is None and self.trained.next_token:
            return None
        return ITEM if vectors is None and ITEM in self.vector_kinds else self.vector_kind(vectors)

    def recommender(self, vectors: str | None = None, reporter: Reporter | None = None) -> recommending.Recommender:
        if (kind := self.recommending_vectors(vectors)) is None:
            assert self.trained.next_token is not None
            return recommending.by_prediction(self.trained.next_token, self.corpus)
        return recommending.by_neighbours(self.vectors_of(kind, reporter=reporter).unit)

    def recommend(
        self, basket: Iterable[Word] | str, top: int = DEFAULT_TOP, *, vectors: str | None = None
    ) -> list[recommending.Recommendation]:
        """List other items for a basket: a list of ids or titles, or a string with commas between them."""
        return recommending.recommend(self.recommender(vectors), self.corpus.vocabulary, basket, top)

    def predict(self, prefix: str, top: int = DEFAULT_TOP) -> list[sentences.Prediction]:
        return sentences.predict(self.sentence_model, prefix, top)

    def fill(self, sentence: str, top: int = DEFAULT_TOP) -> list[sentences.Prediction]:
        return sentences.fill(self.sentence_model, self.corpus, sentence, top)

    def generate(
        self,
        prefix: str = "",
        *,
        temperature: float = DEFAULT_TEMPERATURE,
        top_k: int = 0,
        top_p: float = 1.0,
        seed: int = DEFAULT_SEED,
        words: int = DEFAULT_LENGTH,
    ) -> list[str]:
        sampling = Sampling(temperature, top_k, top_p)
        return self.writer(prefix, seed=seed, words=words).finish(sampling, Reporter())

    def writer(self, prefix: str, *, seed: int, words: int = DEFAULT_LENGTH) -> Writer:
        """Begin a sentence that is written a draw at a time."""
        self._refuse_if_points()
        self._refuse_if_shared()
        if not self.trained.next_token:
            raise LexiscopeError(
                "“{name}” has no next-word distribution to write with. Use an n-gram or a network.",
                name=self.name,
            )
        return Writer(self.trained.next_token, prefix, seed, words)

    def continued(self, prefix: str, generated: Sequence[str]) -> str:
        """Write a prefix and what `generate` made of it as running text."""
        if self.trained.subwords:
            return self.trained.subwords.continued(prefix, generated)
        tokenization = self.sentence_model.tokenization
        typed = [piece.text for pieces in tokenization.split(prefix) for piece in pieces]
        return tokenization.written([*typed, *generated])


def unused_name(label: str, taken: Iterable[str]) -> str:
    """Give `label`, or else the first of "label 2", "label 3" and so on that is free."""
    names = set(taken)
    name = label
    number = 1
    while name in names:
        number += 1
        name = f"{label} {number}"
    return name
