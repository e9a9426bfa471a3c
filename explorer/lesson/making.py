"""Trains a lesson's runs, and writes each chapter as soon as its runs are there."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, tr, translatable
from explorer.base.reporter import Event, Progress, Reporter
from explorer.lesson import counting, ending, networks, word2vec, word_vectors, writing
from explorer.lesson.examples import Material, slide_step
from explorer.models.registry import DEFAULT_PRESET, MODELS
from explorer.projection.settings import LIVE
from explorer.questions.parts import share_of
from explorer.runs.mapping import map_of
from explorer.runs.naming import telling_name
from explorer.runs.run import Run, unused_name
from explorer.runs.training import train
from explorer.sources.resolve import shown_name
from explorer.text.corpus import Corpus
from explorer.workspace.contents import Workspace
from explorer.workspace.tours import Step, tour_names

Writer = Callable[[Material], list[Step]]


def opening(material: Material) -> list[Step]:
    line = tr(
        "Every number in this lesson comes from “{text}”, a text of {tokens} words.",
        text=shown_name(material.corpus.name),
        tokens=material.corpus.tokens,
    )
    notes = tr(
        "One question runs through the lesson: which word comes next? Say half a sentence, and let them finish it."
    )
    return [slide_step(tr("From counting words to attention"), [line], notes)]


class Chapter(NamedTuple):
    title: str
    writers: Sequence[Writer]


_COUNTING = Chapter(
    translatable("Counting words"),
    (
        opening,
        counting.markov,
        counting.counts,
        counting.smoothing,
        counting.chain_rule,
        counting.perplexity,
        counting.sparsity,
    ),
)
_VECTORS = Chapter(translatable("Words as vectors"), (word_vectors.company, word_vectors.embedding))
_NETWORKS = Chapter(translatable("Neural models"), (networks.feed_forward, networks.recurrent))
_WORD2VEC = Chapter(
    translatable("Inside word2vec"),
    (word2vec.cbow, word2vec.cost, word2vec.tree, word2vec.skipgram, word2vec.sampling, word2vec.phrases),
)
_EXPLORING = Chapter(translatable("Using vectors"), (word_vectors.exploring,))
_ATTENTION = Chapter(
    translatable("Towards GPT"),
    (networks.attention, writing.drawing, writing.temperature, writing.side_by_side),
)
_ENDING = Chapter(translatable("Which wins?"), (ending.surprise, ending.reasons, ending.growth, ending.summary))
_ONLY_IN_FULL = {
    counting.smoothing,
    counting.chain_rule,
    networks.feed_forward,
    networks.recurrent,
    word2vec.cbow,
    word2vec.tree,
    word2vec.sampling,
    word2vec.phrases,
    writing.side_by_side,
    ending.surprise,
}


class Part(NamedTuple):
    role: str  # the name by which the steps know the run
    model: str
    settings: Mapping[str, Any]  # changes to the quick preset
    seconds: float  # roughly, for the progress bar
    chapters: Sequence[Chapter] = ()  # that can follow once it is trained
    share: float = 1  # of the preset's epochs
    batches: int = 1  # of the preset's in one update, since a larger batch takes less time for each token
    in_short: bool = True  # whether the short lesson needs the run too

    def changes(self, corpus: Corpus) -> Mapping[str, Any]:
        preset = MODELS[self.model].choose_settings(DEFAULT_PRESET, corpus, self.settings).values()
        changes = dict(self.settings)
        if "epochs" in preset:
            changes["epochs"] = round(self.share * preset["epochs"], 3)
        if self.batches > 1:
            changes["batch"] = min(self.batches * preset["batch"], _LARGEST_BATCH)
        return changes


_LARGEST_BATCH = 48
_ONCE = {"trainings": 1}
PARTS = (
    Part("bigram", "ngram", {"order": 2}, 1),
    Part("trigram", "ngram", {}, 1, (_COUNTING,)),
    Part("skipgram", "skipgram", {}, 10, (_VECTORS,)),
    Part("nnlm", "nnlm", {}, 25, share=0.375, in_short=False),
    Part("rnnlm", "rnnlm", {"learning_rate": 0.008}, 15, (_NETWORKS,), share=0.5, batches=3, in_short=False),
    Part("cbow", "cbow", _ONCE, 1, in_short=False),
    Part("tree", "cbow", _ONCE | {"objective": "hierarchical"}, 1, (_WORD2VEC, _EXPLORING), in_short=False),
    Part("transformer", "transformer", {"learning_rate": 0.01}, 45, (_ATTENTION, _ENDING), share=0.45, batches=3),
)
_SMALLER = 1 / 25, 1 / 5  # shares of the training text, on which the models are compared too
_FEWEST_TOKENS = 500  # in such a share
_BEFORE_SMALLER = 0.85  # of the progress bar


def make_lesson(
    corpus: Corpus,
    known: Workspace,
    reporter: Reporter,
    *,
    short: bool = False,
    sentence: str = "",
    words: Sequence[str] = (),
) -> Iterator[Workspace]:
    """Yield the runs and the steps to add, a part at a time. The `known` runs are used where they fit."""
    if corpus.has_items or not corpus.tokens:
        raise LexiscopeError("A lesson is made from sentences, and “{name}” has none. Open a text.", name=corpus.name)
    material = Material(corpus, sentence=sentence, words=words)
    runs = material.known = list(known.runs)
    name = unused_name(tr("Lesson: {text}", text=shown_name(corpus.name)), tour_names(known.tour))
    trained = [part for part in PARTS if part.in_short or not short]
    for part in PARTS:
        added = []
        if part in trained:
            quiet = reporter.relaying(partial(_report, reporter, trained, part))
            if (run := _trained_before(part, corpus, runs)) is None:
                run = train(corpus, part.model, reporter=quiet, **part.changes(corpus))
                reporter.check()
                run.name = telling_name(run, runs)
                runs.append(run)
                added.append(run)
            if part.role == "skipgram" and run.vector_kind() not in run.maps:
                map_of(run, None, {"layout": LIVE}, reporter.relaying(lambda _: None))
            if part.role == "transformer" and not ending.growth_notes(run):
                run.notes += tuple(_on_less_text(corpus, reporter))
            material.runs[part.role] = run
        yield Workspace(added, tour=tuple(replace(step, tour=name) for step in _written(part, material, short)))


def lesson_steps(
    corpus: Corpus, runs: Sequence[Run], *, short: bool = False, sentence: str = "", words: Sequence[str] = ()
) -> list[Step]:
    """Write a lesson's steps from runs that are already trained. The steps belong to no tour yet."""
    material = Material(corpus, sentence=sentence, words=words)
    material.known = list(runs)
    for part in PARTS:
        if part.in_short or not short:
            if (run := _trained_before(part, corpus, runs)) is None:
                raise LexiscopeError("Some of the lesson's runs are missing. Make the lesson again to train them.")
            material.runs[part.role] = run
    return [step for part in PARTS for step in _written(part, material, short)]


def _written(part: Part, material: Material, short: bool) -> Iterator[Step]:
    for chapter in part.chapters:
        for write in chapter.writers:
            if not (short and write in _ONLY_IN_FULL):
                yield from (replace(step, chapter=tr(chapter.title)) for step in write(material))


def _on_less_text(corpus: Corpus, reporter: Reporter) -> Iterator[Message]:
    """Train the models that the ending compares on shares of the text, and keep only their perplexities."""
    quiet = reporter.relaying(lambda _: None)
    for share in _SMALLER:
        if not corpus.validation.tokens or share * corpus.training.tokens < _FEWEST_TOKENS:
            continue
        reporter.post(Progress(Message("Making the lesson: training on less text"), _BEFORE_SMALLER))
        smaller = share_of(corpus, share)
        runs = {}
        for part in PARTS:
            if part.role in ending.COMPARED:
                runs[part.role] = train(smaller, part.model, reporter=quiet, **part.changes(smaller))
                reporter.check()
        yield ending.growth_note(runs)


def _trained_before(part: Part, corpus: Corpus, runs: Sequence[Run]) -> Run | None:
    wanted = MODELS[part.model].choose_settings(DEFAULT_PRESET, corpus, part.changes(corpus))
    alike = (run for run in runs if run.options == wanted and run.corpus.fingerprint == corpus.fingerprint)
    return next((run for run in alike if run.trained.count_tables or not (run.stopped or run.parents)), None)


def _report(reporter: Reporter, parts: Sequence[Part], part: Part, event: Event) -> None:
    if isinstance(event, Progress):
        done = sum(each.seconds for each in parts[: parts.index(part)]) + part.seconds * (event.fraction or 0)
        stage = Message("Making the lesson: training {model}", model=Message(MODELS[part.model].label))
        reporter.post(Progress(stage, _BEFORE_SMALLER * done / sum(each.seconds for each in parts)))
