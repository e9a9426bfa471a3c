"""Things to try, chosen from what a vocabulary and a model really have."""

import numpy as np

from explorer.text.corpus import Corpus
from explorer.text.vocabulary import Vocabulary
from explorer.vectors.word_vectors import WordVectors

Analogy = tuple[str, str, str, str]

_WORDS = "war freedom economy france navy children sea 经济 北京 足球 学生 医院".split()  # noqa: SIM905
# The sample's default model gets these right under several seeds, which a test checks.
SAMPLE_ANALOGIES = (
    "he his she her",
    "large larger great greater",
    "country countries nation nations",
    "make made take taken",
    "import imports export exports",
)
_OTHER_ANALOGIES = (
    "britain british spain spanish",
    "man king woman queen",
    "france paris italy rome",
    "good better bad worse",
    "father son mother daughter",
    "he him they them",
    "is are was were",
    "man men ship ships",
    "中国 北京 日本 东京",
    "法国 巴黎 英国 伦敦",
    "父亲 儿子 母亲 女儿",
    "他 他们 我 我们",
    "今年 明年 今天 明天",
    "广东 广州 陕西 西安",
    "男子 女子 男 女",
    "上升 下降 增加 减少",
)


def example_words(vocabulary: Vocabulary, count: int = 6) -> list[str]:
    """Some familiar words if they are frequent here, then frequent words past the function words."""
    familiar = [word for word in _WORDS if word in vocabulary and vocabulary.count(word) >= 20]
    skipped = min(80, len(vocabulary) // 10)
    others = sorted(vocabulary.words[skipped : skipped + 60], key=lambda word: len(word) < 5 and word.isascii())
    return list(dict.fromkeys(familiar + others))[:count]


def example_analogies(vectors: WordVectors, count: int = 5) -> list[Analogy]:
    """Those that these vectors get right first, then others whose words they know."""
    questions = [(a, b, c, d) for a, b, c, d in map(str.split, SAMPLE_ANALOGIES + _OTHER_ANALOGIES)]
    known = [words for words in questions if all(word in vectors for word in words)]
    return sorted(known, key=lambda words: vectors.analogy(words[0], words[1], words[2], 1)[0].word != words[3])[:count]


def example_sentence(corpus: Corpus) -> str:
    """A short sentence of frequent words, from the held-out text if there is any."""
    text, vocabulary = corpus.validation if len(corpus.validation) else corpus.training, corpus.vocabulary
    if not len(text):
        return " ".join(vocabulary.words[:5])
    short = np.argsort(np.abs(text.lengths - 7), kind="stable")[:60]
    sentences = [
        text.ids[start : start + min(length, 12)]
        for start, length in zip(text.starts[short], text.lengths[short], strict=True)
    ]
    plainest = min(sentences, key=lambda ids: (len(ids) < 3, int(ids.max())))
    return vocabulary.tokenizer.written([vocabulary.types[word] for word in plainest])
