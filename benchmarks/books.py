"""The first answer on one book: whether neighbours hold, whether names stay whole, and what a reader would see."""

import io
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from opencc import OpenCC

import explorer
from benchmarks.harness import Bench, measured
from explorer.explanations.suggestions import example_words
from explorer.runs.run import Run
from explorer.spaces.word_vectors import WordVectors
from explorer.text import chinese
from explorer.text.corpus import Corpus

_ASKED = slice(100, 1100)  # the words whose neighbours are compared, by rank
_HONGLOUMENG = (
    "宝玉 黛玉 宝钗 凤姐 贾母 袭人 晴雯 麝月 李纨 探春 惜春 迎春 湘云 平儿 紫鹃 鸳鸯 贾政 贾琏 贾珍 薛蟠 香菱 妙玉"
)
_SHUIHU = "宋江 李逵 武松 林冲 吴用 卢俊义 鲁智深 柴进 戴宗 公孙胜 花荣 燕青 杨志 晁盖 石秀 史进 秦明 呼延灼 张顺 关胜"
# Each text's file, its main characters, and whether it is one novel, whose training has a target for time.
_TEXTS = {
    "moby-dick": ("moby-dick.txt", "ahab starbuck stubb queequeg ishmael whale", True),
    "pride": ("pride.txt", "elizabeth darcy jane bingley wickham", True),
    "expectations": ("expectations.txt", "pip joe estella havisham jaggers", True),
    "hongloumeng": ("hongloumeng.gb18030.txt", "宝玉 黛玉 宝钗 凤姐 贾母", True),
    "shuihu": ("shuihu.txt", "宋江 李逵 武松 林冲 吴用", True),
    "peoples-daily": ("peoples-daily.segmented.txt", "", False),
    "sample": ("sample:sotu", "", False),
}


def _lists(vectors: WordVectors, min_count: int | str) -> list[set[str]]:
    return [{each.word for each in vectors.neighbours(word, min_count=min_count)} for word in vectors.words[_ASKED]]


def _quality(bench: Bench, runs: Sequence[Run], kind: str | None, min_count: int | str) -> tuple[float, float, float]:
    """The share of neighbours that recur in both runs, the share that are rare, and the mean score on rated pairs."""
    first, second = (run.vectors_of(kind) for run in runs)
    lists, vocabulary = _lists(first, min_count), first.vocabulary
    recur = np.mean([len(one & other) / 10 for one, other in zip(lists, _lists(second, min_count), strict=True)])
    rare = np.mean([vocabulary.count(word) < 10 for words in lists for word in words])
    pairs = bench.file("men.tsv" if runs[0].corpus.language == "English" else "wordsim-297.txt")
    rated = np.mean([explorer.evaluate_pairs(vectors, pairs).spearman for vectors in (first, second)])
    return float(recur), float(rare), float(rated)


def neighbours(name: str, model: str, bench: Bench) -> None:
    """Beside the same runs' plain input vectors, which are one training without a floor."""
    file, characters, is_novel = _TEXTS[name]
    corpus = explorer.load_corpus(file if file.startswith("sample:") else bench.file(file))
    runs = [explorer.train(corpus, model, seed=seed, threads=bench.threads) for seed in (1, 2)]
    plain, (recur, rare, rated) = _quality(bench, runs, "input", 0), _quality(bench, runs, None, "auto")
    bench.note(
        f"{corpus.tokens:,} tokens, {runs[0].settings['trainings']} trainings, floor {corpus.vocabulary.count_floor}"
    )
    bench.note("plain input vectors: recur {:.2f}, rare {:.2f}, rated pairs {:.3f}".format(*plain))
    bench.check("neighbours that recur", recur, least=0.75)
    bench.check("neighbours seen fewer than ten times", rare, most=0.05)
    if corpus.language == "English":
        bench.check("MEN", rated, least=plain[2])
    else:
        bench.note(f"wordsim-297: {rated:.3f}")
    bench.check("seconds", min(run.seconds for run in runs), most=12 if is_novel else None)
    bench.note("the words that mark it: " + " ".join(example_words(corpus.vocabulary, 12)))
    for word in characters.split():
        bench.note(f"{word}: " + " ".join(each.word for each in runs[0].vectors.neighbours(word, min_count="auto")))


def networks(bench: Bench) -> None:
    corpus = explorer.load_corpus(bench.file("moby-dick.txt"))
    for model in ("nnlm", "rnnlm"):
        runs = [explorer.train(corpus, model, seed=seed, threads=bench.threads) for seed in (1, 2)]
        plain, centred = _quality(bench, runs, "input", "auto"), _quality(bench, runs, None, "auto")
        bench.check(f"{model}, neighbours that recur when centred", centred[0], least=plain[0])
        bench.check(f"{model}, MEN when centred", centred[2], least=plain[2])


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
