"""The measures that a run can be given, and the finding that each makes."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from explorer.base.commands import portable
from explorer.base.errors import LexiscopeError
from explorer.base.estimates import Estimate, correlation_interval
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.evaluation.blanks import fill_blanks
from explorer.evaluation.items.recall import recall_items, with_baselines
from explorer.evaluation.minimal_pairs import judge_pairs, read_minimal_pairs
from explorer.evaluation.results import Result, share_estimate
from explorer.evaluation.sets import read_pairs, read_questions
from explorer.evaluation.text_scores import (
    bits_per_character,
    overlap_of,
    spelled_sentences,
    text_perplexity,
    training_figure,
)
from explorer.evaluation.word_sets import ANALOGY_WORDS, answer_analogies, rate_pairs
from explorer.runs.run import Run
from explorer.sources.files import SAMPLE_PREFIX
from explorer.text.corpus import Corpus, Sentences
from explorer.text.loading import load_sentences

ANALOGIES, PAIRS, PERPLEXITY, BLANKS, RECALL, HELD_OUT = (
    "analogies",
    "pairs",
    "perplexity",
    "blanks",
    "recall",
    "held-out",
)
BITS, MINIMAL_PAIRS = "bits", "minimal-pairs"
KINDS = ANALOGIES, PAIRS, PERPLEXITY, BITS, MINIMAL_PAIRS, BLANKS, RECALL, HELD_OUT
WITH_FILES = ANALOGIES, PAIRS, PERPLEXITY, BITS, MINIMAL_PAIRS


@dataclass(frozen=True)
class Measure:
    """A way to score a run.

    `source` is a file of questions, pairs or text, in place of our sets or the held-out text.
    """

    kind: str
    source: str = ""
    top: int = 10  # the K of Recall@K
    validation: bool = False  # the held-out text is the validation text, not the test text

    def __post_init__(self) -> None:
        object.__setattr__(self, "source", os.fspath(self.source))
        if self.kind not in KINDS:
            raise LexiscopeError(
                "There is no measure “{name}”. Choose one of: {names}.", name=self.kind, names=", ".join(KINDS)
            )
        if self.source and self.kind not in WITH_FILES:
            raise LexiscopeError("The measure “{name}” takes no file. Leave it out.", name=self.kind)
        if not isinstance(self.top, int) or self.top < 1:
            raise LexiscopeError("Recall needs a K of 1 or more.")

    @classmethod
    def of(cls, given: "Measure | str") -> "Measure":
        """Read `kind`, `kind:FILE`, `kind:validation` or `recall@K`."""
        if isinstance(given, Measure):
            return given
        kind, _, source = given.partition(":")
        name, _, top = kind.partition("@")
        found = cls(RECALL, top=int(top)) if name == RECALL and top.isdecimal() else cls(kind)
        return found.for_tuning() if source == "validation" else replace(found, source=source)

    def for_tuning(self) -> "Measure":
        return replace(self, validation=self.kind in (PERPLEXITY, BITS, BLANKS, RECALL) and not self.source)

    @property
    def name(self) -> str:
        """Spell the measure as `of` reads it."""
        name = f"{RECALL}@{self.top}" if self.kind == RECALL else self.kind
        source = self.source or ("validation" if self.validation else "")
        return f"{name}:{source}" if source else name

    @property
    def portable_name(self) -> str:
        return replace(self, source=self.source and portable(self.source)).name

    @property
    def label(self) -> str:
        name = {
            ANALOGIES: tr("Analogies"),
            PAIRS: tr("Word pairs"),
            PERPLEXITY: tr("Perplexity"),
            BITS: tr("Bits per character"),
            MINIMAL_PAIRS: tr("Minimal pairs"),
            BLANKS: tr("Blanks"),
            RECALL: tr("Recall@{top}", top=self.top),
            HELD_OUT: tr("Held-out loss or perplexity"),
        }[self.kind]
        if self.source:
            on = PurePath(self.source.removeprefix(SAMPLE_PREFIX)).name
        elif self.kind in (ANALOGIES, PAIRS):
            on = tr("model-written")
        else:
            on = tr("validation") if self.validation else tr("test")
        return name if self.kind == HELD_OUT else f"{name} ({on})"

    @property
    def higher_is_better(self) -> bool:
        return self.kind not in (PERPLEXITY, BITS, HELD_OUT)

    @property
    def is_share(self) -> bool:
        return self.kind in (ANALOGIES, MINIMAL_PAIRS, BLANKS, RECALL)

    @property
    def baseline_name(self) -> str:
        names = {BLANKS: tr("Most frequent choice"), RECALL: tr("Popularity")}
        return names.get(self.kind, tr("Word frequency alone"))

    def shown(self, value: float) -> str:
        if not math.isfinite(value):
            return "–" if math.isnan(value) else "∞"
        return f"{value:.1%}" if self.is_share else f"{value:,.1f}" if value >= 20 else f"{value:.3f}"

    def estimate(self, result: Result) -> Estimate | None:
        """Give the score with its count and interval. A perplexity or a loss has none."""
        if self.kind == PAIRS:
            return Estimate(result.value, result.answered, correlation_interval(result.value, result.answered))
        if result.standings:
            return Estimate(result.value, result.answered, result.standings[0].recall.interval, is_share=True)
        return share_estimate(result.value, result.answered, result.effective) if self.is_share else None

    def suits(self, run: Run) -> bool:
        if self.kind in (ANALOGIES, PAIRS):
            return bool(run.vector_kinds) and bool(self.source or not run.corpus.has_items)
        if self.kind == HELD_OUT:
            return run.held_out is not None
        has_text = bool(self.source or len(self._held_out(run.corpus)))
        if self.kind in (BITS, MINIMAL_PAIRS):
            able = run.trained.next_token if self.kind == BITS else run.trained.sentences
            return has_text and bool(able) and not run.corpus.has_items
        if run.trained.subwords:  # it would take very long, and the figure couldn't be compared
            return False
        if self.kind == PERPLEXITY:
            return has_text and bool(run.trained.next_token)
        if not (has_text and run.trained.sentences):
            return False
        if self.kind == RECALL:
            return run.corpus.has_items and run.trained.sentences.tokenization.whole_words
        return not run.corpus.has_items

    def suits_text(self, corpus: Corpus) -> bool:
        """Tell whether it can score a run that is yet to be trained on this corpus."""
        if self.source or self.kind == HELD_OUT:
            return bool(self.source)
        if self.kind in (ANALOGIES, PAIRS):
            return not corpus.has_items
        return bool(len(self._held_out(corpus))) and (
            self.kind == PERPLEXITY or corpus.has_items == (self.kind == RECALL)
        )

    def _held_out(self, corpus: Corpus) -> Sentences:
        return corpus.validation if self.validation else corpus.test

    def check(self, corpus: Corpus) -> None:
        """Refuse now what would be refused after training."""
        if self.kind in (ANALOGIES, PAIRS):
            (read_pairs if self.kind == PAIRS else read_questions)(self.source or None, corpus.vocabulary)
        elif self.kind == MINIMAL_PAIRS:
            read_minimal_pairs(self.source)
        elif self.kind == BITS:
            spelled_sentences(self._text(corpus, Reporter()), corpus.vocabulary)
        else:
            self._text(corpus, Reporter())

    def _text(self, corpus: Corpus, reporter: Reporter) -> Sentences:
        if self.kind == RECALL and not corpus.has_items:
            raise LexiscopeError(
                "Recall is for baskets and event logs, and “{name}” is a text. Try blanks.", name=corpus.name
            )
        text = load_sentences(self.source, corpus.vocabulary, reporter) if self.source else self._held_out(corpus)
        if not len(text):
            raise LexiscopeError(
                "“{name}” has no held-out text to test on. Read it with a held-out share.", name=corpus.name
            )
        return text

    def take(self, run: Run, reporter: Reporter, vectors: str | None = None) -> Result:
        if self.kind == HELD_OUT:
            return training_figure(run)
        if self.kind == PAIRS:
            return rate_pairs(run.vectors_of(vectors, reporter=reporter), self.source or None)
        if self.kind == ANALOGIES:
            found = run.vectors_of(vectors, reporter=reporter)
            return answer_analogies(found, self.source or None, ANALOGY_WORDS, reporter)
        if self.kind == MINIMAL_PAIRS:
            return judge_pairs(run.sentence_model, self.source, reporter)
        text = self._text(run.corpus, reporter)
        result = self._on_text(run, text, reporter, vectors)
        if self.validation:  # it is taken many times over, to choose settings
            return result
        return replace(result, overlap=overlap_of(run, text, bool(self.source), reporter))

    def _on_text(self, run: Run, text: Sentences, reporter: Reporter, vectors: str | None) -> Result:
        if self.kind == BITS:
            return bits_per_character(run, text, reporter)
        if self.kind == PERPLEXITY:
            return text_perplexity(run, text, reporter)
        if self.kind == BLANKS and run.trained.subwords:
            raise LexiscopeError("Blanks are whole words, and a pretrained model predicts pieces. Try minimal pairs.")
        if self.kind == BLANKS:
            return fill_blanks(run.sentence_model, run.corpus, text, reporter)
        return recall_items(run, vectors, self.top, self.validation, reporter)

    def beside_baselines(self, result: Result, corpus: Corpus, reporter: Reporter) -> Result:
        """Add the baselines that take too long to be part of every measurement."""
        return with_baselines(result, corpus, self.top, self.validation, reporter) if self.kind == RECALL else result

    def vectors_asked(self, run: Run, vectors: str | None) -> str:
        """Name the kind of vectors, unless it makes no difference or is the one that is measured anyway."""
        if self.kind not in (ANALOGIES, PAIRS, RECALL):
            return ""
        usual = run.recommending_vectors() if self.kind == RECALL else run.vector_kind()
        return vectors if vectors and vectors != usual else ""

    def value(self, run: Run, reporter: Reporter) -> Estimate | float:
        """Take the measure during training, which must never look at the test text."""
        result = self.for_tuning().take(run, reporter)
        return self.estimate(result) or result.value


def usual_measures(runs: Sequence[Run]) -> list[Measure]:
    """List the measures that need no file, and suit at least one of the runs."""
    across = [BITS] if any(run.trained.subwords for run in runs) else []
    measures = map(Measure, (*across, PERPLEXITY, BLANKS, RECALL, ANALOGIES, PAIRS))
    return [measure for measure in measures if any(map(measure.suits, runs))]
