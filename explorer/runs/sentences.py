"""What a model makes of typed text: its probability, what comes next, and what fits a blank."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from explorer.base.arrays import Array, blocks, largest
from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.models.interface import LanguageModel, Model, Term, perplexity
from explorer.text.corpus import Corpus, Part, Sentences
from explorer.text.tokenizer import END
from explorer.text.vocabulary import Vocabulary
from explorer.vectors.word_vectors import how_many

BLANK = re.compile("[_＿]{2,}")
MOST_TOKENS = 1000
_STAND_IN = "ʬ"  # a letter in no phrase, for the blank while the line is split into sentences
_CANDIDATES = 100  # for a blank, from each side of it


class TokenScore(NamedTuple):
    token: str
    probability: float  # NaN where CBOW or skip-gram doesn't know the word
    unknown: bool


@dataclass(frozen=True)
class Score:
    """A language model adds </s> to each sentence. CBOW and skip-gram give a context fit, which has no total."""

    tokens: tuple[TokenScore, ...]
    log10_probability: float | None
    perplexity: float | None

    @classmethod
    def of(cls, sentences: Sequence[Sequence[str]], probabilities: Sequence[Array], vocabulary: Vocabulary) -> "Score":
        tokens = tuple(
            TokenScore(word, probability, word != END and word not in vocabulary)
            for words, each in zip(sentences, probabilities, strict=True)
            for word, probability in zip([*words, END], each.tolist(), strict=False)
        )
        if tokens[-1].token != END:
            return cls(tokens, None, None)
        joined = np.concatenate(probabilities)
        with np.errstate(divide="ignore"):
            return cls(tokens, float(np.log10(joined).sum()), perplexity(joined))


class Prediction(NamedTuple):
    word: str
    probability: float


@dataclass(frozen=True)
class Explanation:
    token: TokenScore
    rank: int  # among everything that could have stood there; 0 if the model can't say
    terms: Sequence[Term]  # they add up to the probability; empty where it isn't a sum
    expected: list[Prediction]


def split_typed(vocabulary: Vocabulary, text: str) -> list[list[str]]:
    if len(text) > 100 * MOST_TOKENS or sum(map(len, found := vocabulary.sentences(text))) > MOST_TOKENS:
        raise LexiscopeError(
            "A line can have at most {most} tokens. Put its sentences on lines of their own.", most=MOST_TOKENS
        )
    return found


def _sentence_ids(vocabulary: Vocabulary, text: str, number: int = -1) -> Array:
    """Of the last sentence, or another."""
    return vocabulary.encode((split_typed(vocabulary, text) or [[]])[number])


def _likeliest(distribution: Array, vocabulary: Vocabulary, top: int) -> list[Prediction]:
    chosen = largest(distribution, how_many(top, len(distribution)))
    return [Prediction(vocabulary.label(word), float(distribution[word])) for word in chosen]


def score(model: Model, vocabulary: Vocabulary, sentence: str) -> Score:
    if not (sentences := split_typed(vocabulary, sentence)):
        raise LexiscopeError("The sentence has no words. Type a few.")
    return Score.of(sentences, [model.probabilities(vocabulary.encode(words)) for words in sentences], vocabulary)


def explain(model: Model, vocabulary: Vocabulary, sentence: str, position: int, top: int = 10) -> Explanation:
    """`position` is a place among the tokens of the score."""
    token = score(model, vocabulary, sentence).tokens[position]
    for ids in map(vocabulary.encode, split_typed(vocabulary, sentence)):
        if position < (scored := len(ids) + isinstance(model, LanguageModel)):
            break
        position -= scored
    expected = model.expected(ids, position)
    own = int(ids[position]) if position < len(ids) else vocabulary.end_id
    rank = 1 + int((expected > expected[own]).sum()) if own < len(expected) else 0
    return Explanation(token, rank, model.terms(ids, position), _likeliest(expected, vocabulary, top))


def predict(model: Model, vocabulary: Vocabulary, prefix: str, top: int) -> list[Prediction]:
    ids = _sentence_ids(vocabulary, prefix)
    return _likeliest(model.expected(ids, len(ids)), vocabulary, top)


def fill(model: Model, corpus: Corpus, sentence: str, top: int) -> list[Prediction]:
    """The words for the one ___ in `sentence`.

    A language model ranks them by the probability of the whole sentence. It tries the words that
    it expects after the left side, and those that most often come before the word on the right.
    Their probabilities are normalised over those candidates.
    """
    vocabulary, sides = corpus.vocabulary, BLANK.split(sentence)
    if len(sides) != 2:
        raise LexiscopeError("Mark exactly one blank with underscores, as in: the ___ of the union")
    left = _sentence_ids(vocabulary, f"{sides[0]} {_STAND_IN}")[:-1]
    right = _sentence_ids(vocabulary, f"{_STAND_IN} {sides[1]}", 0)[1:]
    ids = np.concatenate([left, np.array([vocabulary.unknown_id], np.int32), right])
    expected = model.expected(ids, len(left))[: len(vocabulary)]
    if not isinstance(model, LanguageModel):
        return _likeliest(expected, vocabulary, top)
    candidates = largest(expected, _CANDIDATES)
    if len(right):
        candidates = np.union1d(candidates, largest(_counts_before(int(right[0]), corpus), _CANDIDATES))
    filled = np.tile(ids, (len(candidates), 1))
    filled[:, len(left)] = candidates
    lengths = np.full(len(filled), len(ids))
    text = Sentences(filled.ravel(), np.arange(len(filled)) * len(ids), lengths, np.ones(len(filled), bool))
    with np.errstate(divide="ignore"):
        logs = np.log(model.text_probabilities(text, Reporter())).reshape(len(filled), -1).sum(1)
    if logs.max() == -np.inf:
        raise LexiscopeError("This model gives the sentence probability 0 with any word. Try a smoothed one.")
    weights = np.zeros(len(vocabulary))
    weights[candidates] = np.exp(logs - logs.max())
    return _likeliest(weights / weights.sum(), vocabulary, how_many(top, int(np.count_nonzero(weights))))


def _counts_before(word: int, corpus: Corpus) -> Array:
    """How often each word comes just before `word` in the training text."""
    counts = np.zeros(len(corpus.vocabulary), np.int64)
    for block in blocks(max(0, corpus.tokens - 1), 1 << 22):
        places = block.start + np.flatnonzero(corpus.ids[block.start + 1 : block.stop + 1] == word)
        training = corpus.parts[np.searchsorted(corpus.sentence_offsets, places, "right") - 1] == Part.TRAINING
        counts += np.bincount(corpus.ids[places[training]], minlength=len(counts))[: len(counts)]
    return counts


def generate(model: Model, vocabulary: Vocabulary, prefix: str, temperature: float, seed: int, words: int) -> list[str]:
    """The words after `prefix`, drawn one by one until </s>. <unk> is never drawn."""
    if not isinstance(model, LanguageModel):
        raise LexiscopeError(
            "CBOW and skip-gram have no next-word distribution to write with. Use an n-gram, NNLM or RNNLM run."
        )
    if not (0 <= temperature < math.inf and seed >= 0 and 0 < words <= MOST_TOKENS):
        raise LexiscopeError(
            "Give a temperature and a seed of 0 or more, and from 1 to {most} words.", most=MOST_TOKENS
        )
    random, ids = np.random.default_rng(seed), _sentence_ids(vocabulary, prefix)
    written: list[str] = []
    while len(written) < words:
        chances = model.next_word(ids).copy()
        chances[vocabulary.unknown_id] = 0
        if not len(ids):
            chances[vocabulary.end_id] = 0
        if not chances.any():
            break
        weights = (chances / chances.max()) ** (1 / temperature if temperature else math.inf)
        word = int(random.choice(len(weights), p=weights / weights.sum()))
        if word == vocabulary.end_id:
            break
        written.append(vocabulary.words[word])
        ids = np.append(ids, np.int32(word))
    return written
