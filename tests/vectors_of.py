import numpy as np

from explorer.spaces.kinds import Kind
from explorer.spaces.space import Space
from explorer.spaces.word_vectors import WordVectors
from explorer.tables.table import Table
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


POINTS = Kind(
    "points", {"point": "point", "points": "points", "a_point": "a point", "Point": "Point", "Points": "Points"}
)


def digits(rows=300, seed=0):
    """A space with no vocabulary. Row n lies in clump n % 10 and has its label, but the last row has no label."""
    random = np.random.default_rng(seed)
    matrix = random.normal(size=(10, 16))[np.arange(rows) % 10] + random.normal(0, 0.2, (rows, 16))
    labels = [f"digit {row % 10}" for row in range(rows - 1)] + [""]
    table = Table.of({"label": labels, "x": [str(row / 2) for row in range(rows)]})
    return Space(np.float32(matrix * random.uniform(1, 9, (rows, 1))), table, "label", POINTS)
