"""Minimal pairs: does a model prefer "the cats sleep" to "the cats sleeps"? The files are BLiMP's or SLING's."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.evaluation.results import TEST, Example, Result, Section, key_of
from explorer.models.capabilities import SentenceModel
from explorer.runs.sentences import UNKNOWN_SHARE, split_typed
from explorer.sources.decoding import read_lines
from explorer.sources.files import File

_MOST_PAIRS = 200_000
_SECTION_KEYS = "linguistics_term", "phenomenon", "UID", "paradigm"
_MISSES = 20  # that are kept of each section
_AT_ONCE = 64  # pairs


class MinimalPair(NamedTuple):
    good: str
    bad: str
    section: str


def read_minimal_pairs(source: str) -> list[MinimalPair]:
    """Read a file with a JSON object on each line, or a folder of such files."""
    if not source:
        raise LexiscopeError("Minimal pairs need a file. Give it after a colon: minimal-pairs:FILE")
    pairs = []
    for path in sorted(Path(source).rglob("*.jsonl")) if Path(source).is_dir() else [Path(source)]:
        for number, line in enumerate(read_lines(File.at(path), Reporter()), 1):
            if line.strip():
                pairs.append(_pair(line, path, number))
            if len(pairs) > _MOST_PAIRS:
                raise LexiscopeError(
                    "“{path}” has more than {most} lines. Use a part of it.", path=source, most=_MOST_PAIRS
                )
    if not pairs:
        raise LexiscopeError("“{path}” has no minimal pairs. Choose a .jsonl file of BLiMP or SLING.", path=source)
    return pairs


def _pair(line: str, path: Path, number: int) -> MinimalPair:
    try:
        record = json.loads(line)
        section = next((str(record[key]) for key in _SECTION_KEYS if key in record), "")
        return MinimalPair(record["sentence_good"].strip(), record["sentence_bad"].strip(), section)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise LexiscopeError(
            "Line {number} of “{path}” isn't a minimal pair. Give lines of JSON with sentence_good and sentence_bad.",
            number=number,
            path=str(path),
        ) from None


def _log_scores(model: SentenceModel, sentences: Sequence[str], reporter: Reporter) -> Array:
    """Return each sentence's log probability, or what stands in for that."""
    split = (split_typed(model.tokenization, sentence) for sentence in sentences)
    encoded = [model.tokenization.encode([piece.text for pieces in each for piece in pieces]) for each in split]
    found = []
    for ids, probabilities in zip(encoded, model.batch_probabilities(encoded, reporter), strict=True):
        logs = np.log(np.maximum(probabilities, 1e-300, dtype=float))
        unknown = np.flatnonzero(ids == model.tokenization.unknown_id)
        logs[unknown] = np.nan_to_num(logs[unknown]) + np.log(UNKNOWN_SHARE)  # CBOW and skip-gram have no <unk>
        logs = logs[~np.isnan(logs)]
        if model.subwords and model.next_token:  # it has read the full stop, so it needs no </s>
            logs = logs[:-1]
        is_context_fit = not (model.subwords or model.next_token)  # which has no total, only a mean
        found.append(logs.sum() / max(1, len(logs)) if is_context_fit else logs.sum())
    return np.array(found)


def judge_pairs(model: SentenceModel, source: str, reporter: Reporter) -> Result:
    """Count how often the model prefers the good sentence. A tie, as between two unknown words, isn't right."""
    pairs = read_minimal_pairs(source)
    quiet = reporter.relaying(lambda _: None)
    leads = np.empty(len(pairs))
    for block in reporter.blocks(Message("Scoring the sentences"), len(pairs), _AT_ONCE):
        scores = _log_scores(model, [sentence for pair in pairs[block] for sentence in pair[:2]], quiet)
        leads[block] = scores[::2] - scores[1::2]
    is_right = leads > 1e-5
    names = np.array([pair.section for pair in pairs])
    sections = []
    misses = []
    for name in dict.fromkeys(names.tolist()):
        inside = names == name
        sections.append(Section(name, int(is_right[inside].sum()), int(inside.sum()), int(inside.sum()), ()))
        misses += [
            Example(name, pairs[n].good, pairs[n].bad, False) for n in np.flatnonzero(inside & ~is_right)[:_MISSES]
        ]
    return Result(
        value=float(is_right.mean()),
        answered=len(pairs),
        total=len(pairs),
        basis={TEST: key_of(sentence for pair in pairs for sentence in pair[:2])},
        sections=tuple(sections),
        examples=tuple(misses),
        ties=int((np.abs(leads) <= 1e-5).sum()),
    )
