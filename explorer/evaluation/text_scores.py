"""A run's verdict on a whole text: its perplexity, or a table with a row for each sentence."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np

from explorer.base.arrays import blocks, spread
from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.formats.tables import Cell, write_csv
from explorer.models.capabilities import NextTokenModel, SubwordModel, perplexity
from explorer.runs.run import Run
from explorer.runs.sentences import Score, score_many, split_typed
from explorer.sources.saved_text import sentence_lines
from explorer.text.chinese import is_presplit
from explorer.text.corpus import Sentences
from explorer.text.loading import load_sentences
from explorer.text.repeats import FEW_REPEATS, overlap

MOST_SENTENCES = 100_000  # that `score_file` returns
_LINES_AT_ONCE = 128

Line = tuple[int, str]  # with its number


@dataclass(frozen=True)
class TextResult:
    perplexity: float
    tokens: int  # that were predicted: the words, and a </s> for each sentence
    unknown: int
    without_cache: float | None = None  # the perplexity of the network alone, in a run with a neural cache
    overlap: float | None = None  # the share of the text that the training text has too


@dataclass(frozen=True)
class ScoredSentence:
    sentence: str
    run: str
    score: Score


def evaluate_text(
    run: Run, text: PathLike | None = None, *, carry: bool = True, reporter: Reporter | None = None
) -> TextResult:
    """Perplexity on `text`, or on the corpus's test text. Without `carry`, every sentence starts afresh."""
    reporter = reporter or Reporter()
    vocabulary = run.corpus.vocabulary
    language_model(run)
    sentences = run.corpus.test if text is None else load_sentences(text, vocabulary, reporter)
    if not len(sentences):
        raise LexiscopeError("“{name}” has no held-out test text. Give a text to evaluate on.", name=run.name)
    if not carry:
        sentences = replace(sentences, reset_state=np.ones(len(sentences), bool))
    shared = overlap_of(run, sentences, text is not None, reporter)
    return replace(text_result(run, sentences, reporter), overlap=shared)


def overlap_of(run: Run, text: Sentences, is_file: bool, reporter: Reporter) -> float | None:
    """Return the share of a test text that the run was trained on, unless it comes from a text with few repeats."""
    corpus = run.corpus
    if run.trained.subwords:  # a pretrained model learned from another text
        return None
    has_few_repeats = corpus.repeated is not None and corpus.repeated <= FEW_REPEATS
    if has_few_repeats and corpus.settings.holdout and not is_file:
        return None
    return overlap(corpus, text, reporter)


def language_model(run: Run) -> NextTokenModel:
    if not run.trained.next_token:
        raise LexiscopeError(
            "CBOW, skip-gram, BERT and imported vectors give no sentence probability, and so no perplexity. "
            "Evaluate “{name}” on analogies or word pairs, or choose an n-gram, NNLM or RNNLM run.",
            name=run.name,
        )
    return run.trained.next_token


def text_result(run: Run, sentences: Sentences, reporter: Reporter) -> TextResult:
    model = language_model(run)
    text = model.tokenization.encode_words(sentences, run.corpus.vocabulary)
    found = model.text_probabilities(text, reporter)
    unknown = text.ids[spread(text.starts, text.lengths)] >= model.tokenization.unknown_id
    plain = perplexity(model.without_cache.text_probabilities(text, reporter)) if model.without_cache else None
    return TextResult(perplexity(found), len(found), int(unknown.sum()), plain)


def score_file(runs: Sequence[Run], path: PathLike, *, reporter: Reporter | None = None) -> list[ScoredSentence]:
    """Each line of a file, under each run. Lines without words are left out."""
    reporter = reporter or Reporter()
    lines = list(islice(_numbered_lines(path, reporter), MOST_SENTENCES + 1))
    if len(lines) > MOST_SENTENCES:
        raise LexiscopeError(
            "“{path}” has more than {most} sentences. Split the file, or evaluate its perplexity instead.",
            path=str(path),
            most=MOST_SENTENCES,
        )
    return list(_scored(runs, path, _with_progress(lines, reporter), reporter))


def stream_scores(runs: Sequence[Run], path: PathLike, reporter: Reporter) -> Iterator[ScoredSentence]:
    """As `score_file`, for a file of any length: only a few lines are in memory at a time."""
    return _scored(runs, path, _numbered_lines(path, reporter), reporter)


def _numbered_lines(path: PathLike, reporter: Reporter) -> Iterator[Line]:
    lines = enumerate(sentence_lines(Path(path), reporter), 1)
    return ((number, line.strip()) for number, line in lines if line.strip())


def _with_progress(lines: Sequence[Line], reporter: Reporter) -> Iterator[Line]:
    for block in blocks(len(lines), _LINES_AT_ONCE):
        reporter.post(Progress(Message("Scoring the sentences"), block.start / len(lines)))
        yield from lines[block]


def _scored(runs: Sequence[Run], path: PathLike, lines: Iterator[Line], reporter: Reporter) -> Iterator[ScoredSentence]:
    has_words, presplit = False, None
    while block := list(islice(lines, _LINES_AT_ONCE)):
        if presplit is None:
            presplit = is_presplit("\n".join(line for _, line in block))
        by_run = [_scores(run, block, presplit, reporter) for run in runs]
        has_words = has_words or any(by_run)
        for place, (_, line) in enumerate(block):
            for run, scores in zip(runs, by_run, strict=True):
                if place in scores:
                    yield ScoredSentence(line, run.name, scores[place])
    if not has_words:
        raise LexiscopeError("“{path}” has no words. Choose a file with a sentence on each line.", path=str(path))


def _scores_in_words(model: SubwordModel, lines: Sequence[Line], reporter: Reporter) -> dict[int, Score]:
    found = {}
    for place, (_, line) in enumerate(lines):
        reporter.check()
        if split_typed(model.tokenization, line):
            found[place] = Score.in_words(model, line)
    return found


def _scores(run: Run, lines: Sequence[Line], presplit: bool, reporter: Reporter) -> dict[int, Score]:
    """By each line's place. A line without words has none."""
    model = run.sentence_model
    split = {}
    if model.subwords:
        return _scores_in_words(model.subwords, lines, reporter)
    for place, (number, line) in enumerate(lines):
        try:
            if sentences := split_typed(model.tokenization, line, presplit):
                split[place] = sentences
        except LexiscopeError as error:
            raise LexiscopeError("Line {line} is too long. {cause}", line=number, cause=str(error)) from None
    return dict(zip(split, score_many(model, list(split.values()), reporter), strict=True))


def write_scores(rows: Iterable[ScoredSentence], path: PathLike) -> int:
    """Returns how many rows there were."""
    header = ["sentence", "run", "tokens", "unknown", "log10_probability", "perplexity", "probabilities"]
    return write_csv(path, header, map(_cells, rows))


def _cells(row: ScoredSentence) -> list[Cell]:
    tokens = row.score.tokens
    each = (f"{t.token}:{'?' if math.isnan(t.probability) else format(t.probability, '.4g')}" for t in tokens)
    unknown = sum(token.unknown for token in tokens)
    whole = row.score.log10_probability, row.score.perplexity
    return [row.sentence, row.run, len(tokens), unknown, *whole, " ".join(each)]
