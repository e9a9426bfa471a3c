"""A run's verdict on a whole text: its perplexity, its bits per character, or a row for each sentence."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np

from explorer.base.arrays import spread
from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.evaluation.results import LOSS, TEST, VOCABULARY, Result, key_of
from explorer.formats.tables import Cell, write_csv
from explorer.models.capabilities import NextTokenModel, perplexity
from explorer.models.registry import MODELS
from explorer.runs.run import Run
from explorer.runs.sentences import Score, score_many, split_typed
from explorer.sources.saved_text import sentence_lines
from explorer.text.chinese import is_presplit
from explorer.text.corpus import Sentences
from explorer.text.loading import load_sentences
from explorer.text.repeats import FEW_REPEATS, overlap
from explorer.text.vocabulary import Vocabulary

MOST_SENTENCES = 100_000  # that `score_file` returns
_LINES_AT_ONCE = 128

Line = tuple[int, str]  # with its number
# A word2vec loss is a mean over the examples that these settings make, so it means something else when they change.
_SHAPING = "objective negatives negative_exponent context window dynamic_window subsample subsample_formula"
_LEAST_COUNT = 10
_WORDS, _LONGEST = 4000, 80  # for bits per character: in all, which GPT-2 reads in some seconds, and in a sentence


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
    """Measure perplexity on `text`, or on the corpus's test text. Without `carry`, every sentence starts afresh."""
    reporter = reporter or Reporter()
    language_model(run)  # which refuses a run that has none, before the text is read
    sentences = run.corpus.test if text is None else load_sentences(text, run.corpus.vocabulary, reporter)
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


def text_perplexity(run: Run, text: Sentences, reporter: Reporter) -> Result:
    vocabulary = run.corpus.vocabulary
    found = text_result(run, text, reporter)
    tokenization = run.sentence_model.tokenization
    stream = text.stream(vocabulary)
    has_baseline = vocabulary.counted and run.corpus.tokens and tokenization.whole_words
    unknown = vocabulary.type_counts[len(vocabulary) :].sum()
    counts = np.append(vocabulary.counts, [max(1, unknown), max(1, len(run.corpus.training))])
    return Result(
        value=found.perplexity,
        answered=found.tokens - found.unknown,
        total=found.tokens,
        basis={VOCABULARY: key_of(sorted(tokenization.pieces)), TEST: key_of(map(vocabulary.label, stream.tolist()))},
        baseline=perplexity(counts[stream] / counts.sum()) if has_baseline else None,
    )


def spelled_sentences(text: Sentences, vocabulary: Vocabulary) -> Sentences:
    """Choose sentences without <unk>, which a word model pays nothing to spell.

    Those without a rare word are preferred, so that runs with different minimum counts get the same sentences.
    """
    packed = text.packed()
    rarest = np.maximum.reduceat(packed.ids, packed.starts)  # ids rise as counts fall
    for words in (int((vocabulary.counts >= _LEAST_COUNT).sum()), len(vocabulary)):
        plain = text.select((rarest < words) & (text.lengths <= _LONGEST))
        if len(plain):
            return plain
    raise LexiscopeError(
        "Bits per character need a sentence of up to {most} words that are all in the vocabulary, and this text has "
        "none. Give another text, or measure perplexity.",
        most=_LONGEST,
    )


def bits_per_character(run: Run, text: Sentences, reporter: Reporter) -> Result:
    """Measure bits per character, which unlike perplexity compare models with different pieces."""
    model = language_model(run)
    vocabulary = run.corpus.vocabulary
    plain = spelled_sentences(text, vocabulary)
    chosen = plain.select(slice(None, None, math.ceil(plain.tokens / _WORDS)))
    chosen = replace(chosen, reset_state=np.ones(len(chosen), bool))
    spans = zip(chosen.starts, chosen.starts + chosen.lengths, strict=True)
    lines = [vocabulary.tokenizer.written([vocabulary.words[word] for word in text.ids[a:b]]) for a, b in spans]
    found = model.text_probabilities(model.tokenization.encode_words(chosen, vocabulary), reporter)
    with np.errstate(divide="ignore"):
        bits = float(-np.log2(found, dtype=np.float64).sum())
    characters = sum(len(line) + 1 for line in lines)  # the end of a line is one too
    return Result(value=bits / characters, answered=len(lines), total=len(text), basis={TEST: key_of(lines)})


def training_figure(run: Run) -> Result:
    """Return the held-out figure of the training curve, which may be of a sample that the settings chose."""
    if run.held_out is None:
        raise LexiscopeError("“{name}” measured no held-out text while it trained.", name=run.name)
    settings = run.settings
    is_perplexity = bool(run.trained.next_token)
    shaping = [run.model, *(str(settings.get(name)) for name in _SHAPING.split())]
    whole = is_perplexity and not run.stopped and run.model in MODELS  # they all end on the same sample
    sample = [] if whole else [run.model, *(str(settings.get(name)) for name in ("epochs", "seconds"))]
    # A shared copy doesn't say which words the figure was measured over, so it is compared with no other.
    pieces = [run.id] if run.why_no_weights else sorted(run.sentence_model.tokenization.pieces)
    basis = {
        LOSS: "perplexity" if is_perplexity else key_of(shaping),
        VOCABULARY: key_of(pieces),
        TEST: key_of([run.corpus.fingerprint, *sample]),
    }
    return Result(value=run.held_out, answered=0, total=0, basis=basis)


def score_file(runs: Sequence[Run], path: PathLike, *, reporter: Reporter | None = None) -> list[ScoredSentence]:
    """Score each line of a file under each run. Lines without words are left out."""
    reporter = reporter or Reporter()
    lines = list(islice(_numbered_lines(path, reporter), MOST_SENTENCES + 1))
    if len(lines) > MOST_SENTENCES:
        raise LexiscopeError(
            "“{path}” has more than {most} sentences. Split the file, or evaluate its perplexity instead.",
            path=str(path),
            most=MOST_SENTENCES,
        )
    parts = reporter.blocks(Message("Scoring the sentences"), len(lines), _LINES_AT_ONCE)
    return list(_scored(runs, path, (line for part in parts for line in lines[part]), reporter))


def stream_scores(runs: Sequence[Run], path: PathLike, reporter: Reporter) -> Iterator[ScoredSentence]:
    """Score a file of any length, with only a few lines in memory at a time."""
    return _scored(runs, path, _numbered_lines(path, reporter), reporter)


def _numbered_lines(path: PathLike, reporter: Reporter) -> Iterator[Line]:
    lines = enumerate(sentence_lines(Path(path), reporter), 1)
    return ((number, line.strip()) for number, line in lines if line.strip())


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


def _scores(run: Run, lines: Sequence[Line], presplit: bool, reporter: Reporter) -> dict[int, Score]:
    """Score the lines that have words, and return the scores by each line's place."""
    model = run.sentence_model
    if model.subwords:
        found = {}
        for place, (_, line) in enumerate(lines):
            reporter.check()
            if split_typed(model.tokenization, line):
                found[place] = Score.in_words(model.subwords, line)
        return found
    split = {}
    for place, (number, line) in enumerate(lines):
        try:
            if sentences := split_typed(model.tokenization, line, presplit):
                split[place] = sentences
        except LexiscopeError as error:
            raise LexiscopeError("Line {line} is too long. {cause}", line=number, cause=str(error)) from None
    return dict(zip(split, score_many(model, list(split.values()), reporter), strict=True))


def write_scores(rows: Iterable[ScoredSentence], path: PathLike) -> int:
    """Write the scores as CSV, and return the number of rows."""
    header = ["sentence", "run", "tokens", "unknown", "log10_probability", "perplexity", "probabilities"]
    return write_csv(path, header, map(_cells, rows))


def _cells(row: ScoredSentence) -> list[Cell]:
    tokens = row.score.tokens
    each = (f"{t.token}:{'?' if math.isnan(t.probability) else format(t.probability, '.4g')}" for t in tokens)
    unknown = sum(token.unknown for token in tokens)
    whole = row.score.log10_probability, row.score.perplexity
    return [row.sentence, row.run, len(tokens), unknown, *whole, " ".join(each)]
