"""The first answer on one book: whether neighbours hold, whether names stay whole, and what a reader would see."""

import io
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path
from statistics import fmean

import numpy as np
from opencc import OpenCC

import explorer
from benchmarks.harness import Bench, measured
from explorer.base.estimates import correlation_interval
from explorer.explanations.suggestions import example_words
from explorer.runs.run import Run
from explorer.spaces.word_vectors import WordVectors
from explorer.text import chinese
from explorer.text.corpus import Corpus
from explorer.text.stop_words import FUNCTION_WORDS

_ASKED = slice(100, 1100)  # the words whose neighbours are compared, by rank
_FEWEST_PAIRS = 100  # for a correlation that is worth quoting
_HONGLOUMENG = (
    "宝玉 黛玉 宝钗 凤姐 贾母 袭人 晴雯 麝月 李纨 探春 惜春 迎春 湘云 平儿 紫鹃 鸳鸯 贾政 贾琏 贾珍 薛蟠 香菱 妙玉"
)
_SHUIHU = "宋江 李逵 武松 林冲 吴用 卢俊义 鲁智深 柴进 戴宗 公孙胜 花荣 燕青 杨志 晁盖 石秀 史进 秦明 呼延灼 张顺 关胜"
# Each text's file, its main characters, and whether it is one novel, whose training has a target for time.
_TEXTS = {
    "moby-dick": ("moby-dick.txt", "ahab starbuck stubb queequeg ishmael whale", True),
    "pride": ("pride.txt", "elizabeth darcy jane bingley wickham", True),
    "expectations": ("expectations.txt", "pip joe estella havisham jaggers", True),
    "dracula": ("dracula.txt", "lucy mina jonathan count blood", True),
    "hongloumeng": ("hongloumeng.gb18030.txt", "宝玉 黛玉 宝钗 凤姐 贾母", True),
    "shuihu": ("shuihu.txt", "宋江 李逵 武松 林冲 吴用", True),
    "peoples-daily": ("peoples-daily.segmented.txt", "", False),
    "sample": ("sample:sotu", "", False),
}


@dataclass(frozen=True)
class _Quality:
    """The shares are of all the neighbours that were listed."""

    recur: float  # under the other seed
    rare: float
    function_words: float  # among the neighbours of the words that aren't function words themselves
    all_function_words: float
    rated: float  # the mean of the two seeds' correlations with people's ratings
    pairs: int

    def __str__(self) -> str:
        low, high = correlation_interval(self.rated, self.pairs)
        rated = f"{self.rated:.3f} ({low:.2f} to {high:.2f})" if self.pairs >= _FEWEST_PAIRS else "too few"
        return (
            f"recur {self.recur:.1%}, rare {self.rare:.1%}, function words {self.function_words:.1%} "
            f"({self.all_function_words:.1%} with their own neighbours), {self.pairs} rated pairs: {rated}"
        )


def _lists(vectors: WordVectors, min_count: int | str) -> dict[str, set[str]]:
    asked = vectors.words[_ASKED]
    return {word: {each.word for each in vectors.neighbours(word, min_count=min_count)} for word in asked}


def _quality(bench: Bench, runs: Sequence[Run], kind: str | None, min_count: int | str = "auto") -> _Quality:
    first, second = (run.vectors_of(kind) for run in runs)
    lists = _lists(first, min_count)
    again = _lists(second, min_count)
    function_words = {word: len(near & FUNCTION_WORDS) / len(near) for word, near in lists.items()}
    pairs = bench.file("men.tsv" if runs[0].corpus.language == "English" else "wordsim-297.txt")
    scores = [explorer.evaluate_pairs(vectors, pairs) for vectors in (first, second)]
    return _Quality(
        recur=fmean(len(near & again[word]) / len(near) for word, near in lists.items()),
        rare=fmean(first.vocabulary.count(word) < 10 for near in lists.values() for word in near),
        function_words=fmean(share for word, share in function_words.items() if word not in FUNCTION_WORDS),
        all_function_words=fmean(function_words.values()),
        rated=fmean(score.spearman for score in scores),
        pairs=scores[0].answered,
    )


def neighbours(name: str, model: str, bench: Bench) -> None:
    """Measure the default vectors beside the averaged ones, and beside one plain training without a floor."""
    file, characters, is_novel = _TEXTS[name]
    corpus = explorer.load_corpus(file if file.startswith("sample:") else bench.file(file))
    runs = [explorer.train(corpus, model, seed=seed, threads=bench.threads) for seed in (1, 2)]
    plain = _quality(bench, runs, "input", 0)
    averaged = _quality(bench, runs, "averaged")
    default = _quality(bench, runs, None)
    bench.note(
        f"{corpus.tokens:,} tokens, {runs[0].settings['trainings']} trainings, floor {corpus.vocabulary.count_floor}"
    )
    bench.note(f"input: {plain}")
    bench.note(f"averaged: {averaged}")
    bench.note(f"default, {runs[0].vector_kind()}: {default}")
    should_gain = is_novel and model == "skipgram"
    bench.check("neighbours that recur", default.recur, least=0.8 if should_gain else 0.75)
    bench.check("neighbours seen fewer than ten times", default.rare, most=0)
    if should_gain:
        bench.check("function words among the neighbours", default.function_words, most=averaged.function_words / 2)
        bench.check("with their own neighbours", default.all_function_words, most=averaged.all_function_words)
    if corpus.language == "English":
        bench.check("MEN", default.rated, least=0.47 if should_gain and name == "moby-dick" else plain.rated)
        if should_gain:
            bench.check("gain in MEN over the averaged vectors", default.rated - averaged.rated, least=0.04)
    bench.check("seconds", min(run.seconds for run in runs), most=12 if is_novel else None)
    bench.note("the words that mark it: " + " ".join(example_words(corpus.vocabulary, 12)))
    for word in characters.split():
        bench.note(f"{word}: " + " ".join(each.word for each in runs[0].vectors.neighbours(word, min_count="auto")))


def networks(bench: Bench) -> None:
    corpus = explorer.load_corpus(bench.file("moby-dick.txt"))
    for model in ("nnlm", "rnnlm"):
        runs = [explorer.train(corpus, model, seed=seed, threads=bench.threads) for seed in (1, 2)]
        plain = _quality(bench, runs, "input")
        centred = _quality(bench, runs, None)
        bench.note(f"{model}, input: {plain}")
        bench.note(f"{model}, centred: {centred}")
        bench.check(f"{model}, neighbours that recur when centred", centred.recur, least=plain.recur)
        bench.check(f"{model}, MEN when centred", centred.rated, least=plain.rated)


def lesson(bench: Bench) -> None:
    for file in ("dracula.txt", "xiyouji.txt"):
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "explorer", "lesson", bench.file(file), "--out", Path(folder, "a.lexi")]
            bench.check(f"seconds for the full lesson on {file}", measured(command).seconds, most=180)


def _whole_share(corpus: Corpus, names: str) -> float:
    text, totals = (
        corpus.text.tobytes().decode(),
        dict(zip(corpus.vocabulary.types, np.bincount(corpus.ids), strict=True)),
    )
    return float(sum(totals.get(name, 0) for name in names.split()) / sum(map(text.count, names.split())))


def whole_names(bench: Bench) -> None:
    for file, names in (("hongloumeng.gb18030.txt", _HONGLOUMENG), ("shuihu.txt", _SHUIHU)):
        before, corpus = (explorer.load_corpus(bench.file(file), discover_words=on) for on in (False, True))
        bench.note(f"{file}, by the dictionary alone: {_whole_share(before, names):.3f}")
        bench.check("uses of the main names that are one token", _whole_share(corpus, names), least=0.95)
        listed = {each.name for each in explorer.names(corpus)}
        bench.note(f"{len(listed.intersection(names.split()))} of the {len(names.split())} are in the list of names")


def _chinese_spans(words: Sequence[str]) -> set[tuple[int, int]]:
    spans = zip(words, pairwise(accumulate(map(len, words), initial=0)), strict=True)
    return {span for word, span in spans if chinese.HAN_RUN.fullmatch(word)}


def segmentation(bench: Bench) -> None:
    """F1 over the words that are all Chinese characters. The thresholds were chosen on the even lines."""
    lines = bench.file("peoples-daily.segmented.txt").read_text(encoding="utf-8").splitlines()
    plain, discovering = _f1(lines, discover_words=False), _f1(lines)
    bench.check("F1 with discovered words, against that of the dictionary alone", discovering, least=plain)
    traditional = OpenCC("s2tw").convert("\n".join(lines)).split("\n")
    bench.note(
        f"in traditional characters, by rjieba alone: {_f1(traditional, both_scripts=False, discover_words=False):.3f}"
    )
    bench.check("F1 in traditional characters", _f1(traditional), least=discovering - 0.002)


def _f1(lines: Sequence[str], both_scripts: bool = True, discover_words: bool = True) -> float:
    right = [word for line in lines[1::2] for word in (*line.split(), "\n")]
    raw = io.StringIO("\n".join("".join(line.split()) for line in lines))
    discovered = explorer.load_corpus(raw, discover_words=discover_words).vocabulary.tokenizer.discovered
    marked = chinese.mark_words("".join(right), frozenset(), discovered, frozenset(), both_scripts)
    found, wanted = _chinese_spans(marked.split(chinese.CUT)), _chinese_spans(right)
    return 2 * len(found & wanted) / (len(found) + len(wanted))


ROWS = {name: partial(neighbours, name, "skipgram") for name in _TEXTS}
ROWS |= {f"{name}-cbow": partial(neighbours, name, "cbow") for name in _TEXTS}
ROWS |= {"networks": networks, "lesson": lesson, "names": whole_names, "segmentation": segmentation}
