"""A run's verdict on a whole text: its perplexity, or a table with a row for each sentence."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from explorer.base.arrays import blocks, offsets
from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.formats.tables import write_csv
from explorer.models.interface import LanguageModel, perplexity
from explorer.runs.run import Run
from explorer.runs.sentences import Score, split_typed
from explorer.sources.decoding import read_lines
from explorer.sources.files import File
from explorer.text.corpus import Sentences
from explorer.text.loading import load_sentences

MOST_SENTENCES = 100_000


@dataclass(frozen=True)
class TextResult:
    perplexity: float
    tokens: int  # that were predicted: the words, and a </s> for each sentence
    unknown: int


@dataclass(frozen=True)
class ScoredSentence:
    sentence: str
    run: str
    score: Score


def evaluate_text(
    run: Run, text: PathLike | None = None, *, carry: bool = True, reporter: Reporter | None = None
) -> TextResult:
    """Perplexity on `text`, or on the corpus's test text. Without `carry`, every sentence starts afresh."""
    reporter, vocabulary = reporter or Reporter(), run.corpus.vocabulary
    _language_model(run)
    sentences = run.corpus.test if text is None else load_sentences(text, vocabulary, reporter)
    if not len(sentences):
        raise LexiscopeError("“{name}” has no held-out test text. Give a text to evaluate on.", name=run.name)
    if not carry:
        sentences = replace(sentences, fresh=np.ones(len(sentences), bool))
    return text_result(run, sentences, reporter)


def _language_model(run: Run) -> LanguageModel:
    if not isinstance(run.trained, LanguageModel):
        raise LexiscopeError(
            "CBOW, skip-gram and imported vectors give no sentence probability, and so no perplexity. "
            "Evaluate “{name}” on analogies or word pairs, or choose an n-gram, NNLM or RNNLM run.",
            name=run.name,
        )
    return run.trained


def text_result(run: Run, sentences: Sentences, reporter: Reporter) -> TextResult:
    vocabulary, found = run.corpus.vocabulary, _language_model(run).text_probabilities(sentences, reporter)
    return TextResult(perplexity(found), len(found), int((sentences.stream(vocabulary) == vocabulary.unknown_id).sum()))


def score_file(runs: Sequence[Run], path: PathLike, *, reporter: Reporter | None = None) -> list[ScoredSentence]:
    """Each line of a file, under each run. Lines without words are left out."""
    reporter, lines = reporter or Reporter(), []
    for number, line in enumerate(read_lines(File.at(Path(path)), reporter), 1):
        if line.strip():
            lines.append((number, line.strip()))
        if len(lines) > MOST_SENTENCES:
            raise LexiscopeError(
                "“{path}” has more than {most} sentences. Split the file, or evaluate its perplexity instead.",
                path=str(path),
                most=MOST_SENTENCES,
            )
    rows = []
    for block in blocks(len(lines), 128):
        reporter.post(Progress(Message("Scoring the sentences"), block.start / len(lines)))
        by_run = [_scores(run, lines[block], reporter) for run in runs]
        for place, (_, line) in enumerate(lines[block]):
            rows += [
                ScoredSentence(line, run.name, scores[place])
                for run, scores in zip(runs, by_run, strict=True)
                if place in scores
            ]
    if not rows:
        raise LexiscopeError("“{path}” has no words. Choose a file with a sentence on each line.", path=str(path))
    return rows


def _scores(run: Run, lines: Sequence[tuple[int, str]], reporter: Reporter) -> dict[int, Score]:
    vocabulary, model, split = run.corpus.vocabulary, run.trained, []
    for number, line in lines:
        try:
            split.append(split_typed(vocabulary, line))
        except LexiscopeError as error:
            raise LexiscopeError("Line {line} is too long. {cause}", line=number, cause=str(error)) from None
    encoded = [vocabulary.encode(words) for sentences in split for words in sentences]
    reporter.check()
    if encoded and isinstance(model, LanguageModel):
        lengths = np.array([len(ids) for ids in encoded])
        text = Sentences(np.concatenate(encoded), offsets(lengths)[:-1], lengths, np.ones(len(lengths), bool))
        found = np.split(model.text_probabilities(text, Reporter()), offsets(lengths + 1)[1:-1])
    else:
        found = [model.probabilities(ids) for ids in encoded if not reporter.should_stop()]
        reporter.check()
    each = iter(found)
    return {place: Score.of(own, [next(each) for _ in own], vocabulary) for place, own in enumerate(split) if own}


def write_scores(rows: Sequence[ScoredSentence], path: PathLike) -> None:
    write_csv(
        path,
        ["sentence", "run", "tokens", "unknown", "log10_probability", "perplexity", "probabilities"],
        (
            (
                row.sentence,
                row.run,
                len(row.score.tokens),
                sum(token.unknown for token in row.score.tokens),
                row.score.log10_probability,
                row.score.perplexity,
                " ".join(
                    f"{t.token}:{'?' if math.isnan(t.probability) else format(t.probability, '.4g')}"
                    for t in row.score.tokens
                ),
            )
            for row in rows
        ),
    )
