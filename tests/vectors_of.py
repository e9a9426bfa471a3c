import numpy as np

from explorer.spaces.word_vectors import WordVectors
from explorer.text.tokenizer import Tokenizer
from explorer.text.vocabulary import Vocabulary


def vectors_of(matrix, words=None):
    """The last word has count 1, the one before it 2, and so on."""
    words = words or [f"w{n}" for n in range(len(matrix))]
    counts = np.arange(len(words), 0, -1)
    return WordVectors(Vocabulary(words, counts, len(words), Tokenizer("words")), np.float32(matrix))


def clumps(words=400):
    """Word n belongs to clump n % 8."""
    random = np.random.default_rng(0)
    return vectors_of(random.normal(size=(8, 20))[np.arange(words) % 8] + random.normal(0, 0.3, (words, 20)))
