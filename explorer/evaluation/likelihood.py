"""Perplexity and bits per character on a text, and the held-out figure that training itself measured."""

from dataclasses import replace

import numpy as np

from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.evaluation.results import LOSS, TEST, VOCABULARY, Result, key_of
from explorer.evaluation.text_scores import language_model, text_result
from explorer.models.capabilities import perplexity
from explorer.models.registry import MODELS
from explorer.runs.run import Run
from explorer.text.corpus import Sentences
from explorer.text.vocabulary import Vocabulary

# A word2vec loss is a mean over the examples that these settings make, so it means something else when they change.
_SHAPING = "objective negatives negative_exponent context window dynamic_window subsample subsample_formula"
_LEAST_COUNT = 10
_WORDS, _LONGEST = 4000, 80  # for bits per character: in all, which GPT-2 reads in some seconds, and in a sentence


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
    """Unlike perplexity, this measure compares models with different pieces."""
    model = language_model(run)
    vocabulary = run.corpus.vocabulary
    plain = spelled_sentences(text, vocabulary)
    chosen = plain.select(slice(None, None, -(-plain.tokens // _WORDS)))
    chosen = replace(chosen, reset_state=np.ones(len(chosen), bool))
    spans = zip(chosen.starts, chosen.starts + chosen.lengths, strict=True)
    lines = [vocabulary.tokenizer.written([vocabulary.words[word] for word in text.ids[a:b]]) for a, b in spans]
    found = model.text_probabilities(model.tokenization.encode_words(chosen, vocabulary), reporter)
    with np.errstate(divide="ignore"):
        bits = float(-np.log2(found, dtype=np.float64).sum())
    characters = sum(len(line) + 1 for line in lines)  # the end of a line is one too
    return Result(value=bits / characters, answered=len(lines), total=len(text), basis={TEST: key_of(lines)})


def training_figure(run: Run) -> Result:
    """Training may have measured only a sample of the validation text, whose size follows from its settings."""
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
