"""The numbers in a lesson's captions are worked out again from the text, or from the runs that they are about."""

import math
import re
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from explorer import LexiscopeError, Reporter
from explorer.lesson import making
from explorer.lesson.examples import is_plain_sentence
from explorer.workspace.contents import Workspace
from tests.conftest import small_parts

NUMBER = r"\d[\d,]*(?:\.\d+)?(?:e-\d+)?"


class Lesson:
    def __init__(self, corpus):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(making, "PARTS", small_parts())
            parts = list(making.make_lesson(corpus, Workspace(), Reporter()))
        self.runs = {role.role: part.runs[0] for role, part in zip(making.PARTS, parts, strict=True)}
        self.steps = [step for part in parts for step in part.tour]

    def find(self, template):
        """The step whose caption has this text, and what stands in it for each {word} and each {number}."""
        pattern = re.escape(template).replace(r"\{word\}", r"([^“”]+)").replace(r"\{number\}", f"({NUMBER})")
        ((step, match),) = [(step, match) for step in self.steps if (match := re.search(pattern, step.caption))]
        return step, *(float(each.replace(",", "")) if re.fullmatch(NUMBER, each) else each for each in match.groups())

    def prediction(self, step):
        """The run, the ids and the prediction that How it works shows at this step."""
        (run,) = [run for run in self.runs.values() if run.id == step.run]
        state = step.panels["how"]
        vocabulary = run.corpus.vocabulary
        ids = vocabulary.encode(vocabulary.split(state["sentence"]))
        return run, ids, run.trained.traced.trace(ids)[int(state["step"]) - 1]


@pytest.fixture(scope="module")
def lesson(topics):
    return Lesson(topics)


@pytest.fixture(scope="module")
def bigrams(topics):
    stream = topics.training.stream(topics.vocabulary, with_start=True)
    return Counter(pairwise(map(topics.vocabulary.label, stream.tolist())))


def cosine(run, first, second):
    a, b = run.vectors.matrix[[run.corpus.vocabulary.index[word] for word in (first, second)]]
    return a @ b / (np.linalg.norm(a) * np.linalg.norm(b))


def test_the_count_and_its_total_are_those_of_the_training_text(lesson, bigrams):
    _, first, total, second, count = lesson.find("“{word}” occurs {number} times, and “{word}” follows it {number}")
    assert count == bigrams[first, second]
    assert total == sum(n for (word, _), n in bigrams.items() if word == first)
    _, probability = lesson.find(f"{count:,.0f} / {total:,.0f} = {{number}}")
    assert probability == pytest.approx(count / total, rel=5e-3)


def test_adding_one_moves_a_share_for_each_unseen_word(lesson, bigrams, topics):
    template = "the {number} words that were never seen after “{word}”. Adding 1 to every count moves {number}%"
    _, unseen, first, percent = lesson.find(template)
    counts = [n for (word, _), n in bigrams.items() if word == first]
    outcomes = len(topics.vocabulary) + 2  # with <unk> and </s>
    assert unseen == outcomes - len(counts)
    assert percent == pytest.approx(100 * unseen / (sum(counts) + outcomes), abs=0.051)


def test_the_backed_off_probability_is_the_bigram_s(lesson, bigrams):
    _, word, count, first, probability = lesson.find(
        "So “{word}”, with a count of {number} after “{word}”, gets {number}"
    )
    assert count == bigrams[first, word]
    assert probability == pytest.approx(dict(lesson.runs["bigram"].predict(first, 0))[word], rel=5e-3)


def test_the_chain_rule_s_product_is_that_of_the_sentence_shown(lesson):
    step, factors, mantissa, power = lesson.find("its {number} factors come to {number} × 10{word}. Smoothing")
    tokens = lesson.runs["bigram"].score(step.panels["sentences"]["text"]).tokens
    exponent = int(power.translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")))
    assert factors == len(tokens)
    assert mantissa == pytest.approx(math.prod(token.probability for token in tokens) / 10**exponent, abs=0.051)


def test_the_cosines_are_those_of_the_skip_gram_vectors(lesson):
    run = lesson.runs["skipgram"]
    _, first, second, dimensions, shown = lesson.find(
        "“{word}” has nothing in common with “{word}”. As {number} learned numbers each, their cosine is {number}"
    )
    assert dimensions == run.vectors.matrix.shape[1]
    assert shown == pytest.approx(cosine(run, first, second), abs=0.0051)
    _, word, nearest, shown = lesson.find("Nearest to “{word}” are “{word}” ({number})")
    assert shown == pytest.approx(cosine(run, word, nearest), abs=0.0051)


def test_the_first_loss_is_minus_the_log_of_the_nnlm_s_probability(lesson):
    step, word, _, first, last = lesson.find(
        "“{word}” becomes likelier, and its rivals less so. Here {number} steps take the loss from {number} to {number}"
    )
    run, _, prediction = lesson.prediction(step)
    token = run.score(step.panels["how"]["sentence"]).tokens[prediction.target]
    assert run is lesson.runs["nnlm"]
    assert token.token == word
    assert first == pytest.approx(-math.log(token.probability), abs=0.0051)
    assert last < first


def test_the_true_word_s_score_is_the_sigmoid_of_its_dot_product(lesson):
    step, centre, word = lesson.find("Here “{word}” predicts “{word}”")
    shown = float(re.search(rf"true word scores ({NUMBER})", step.caption)[1])
    run = lesson.runs["skipgram"]
    index = run.corpus.vocabulary.index
    product = run.vectors_of("input").matrix[index[centre]] @ run.vectors_of("output").matrix[index[word]]
    assert shown == pytest.approx(1 / (1 + math.exp(-product)), abs=0.00051)


def test_the_share_of_attention_is_in_the_head_and_the_row_that_are_shown(lesson, topics):
    step, word, percent, other = lesson.find("“{word}” gives {number}% of its attention to “{word}”")
    _, ids, prediction = lesson.prediction(step)
    read = ["<s>", *map(topics.vocabulary.label, ids)]
    head = prediction.weights[int(step.panels["how"]["layer"]), int(step.panels["how"]["head"])]
    assert read[prediction.reader + 1] == word
    assert percent == pytest.approx(100 * head[read.index(word), read.index(other)], abs=0.51)


def test_the_summary_ranks_the_five_language_models_by_their_held_out_perplexity(lesson):
    listed = re.findall(rf"(\w+) ({NUMBER})", lesson.steps[-1].caption.partition("best first")[2])
    roles = sorted(("bigram", "trigram", "nnlm", "rnnlm", "transformer"), key=lambda role: lesson.runs[role].held_out)
    assert [name.lower() for name, _ in listed] == roles
    assert [float(figure) for _, figure in listed] == [round(lesson.runs[role].held_out, 1) for role in roles]


def test_every_step_has_notes_and_a_chapter_and_the_usual_names_are_used(lesson):
    assert all(step.notes and step.chapter for step in lesson.steps)
    said = " ".join(f"{step.title} {step.caption}" for step in lesson.steps).lower()
    terms = "markov assumption", "co-occurrence", "embedding", "negative sampling", "¾", "subsampling", "phrase"
    assert [term for term in (*terms, "temperature") if term not in said] == []


def test_the_markov_step_counts_ever_longer_endings(lesson, topics):
    (step,) = [step for step in lesson.steps if step.title == "The Markov assumption"]
    stream = [topics.vocabulary.label(word) for word in topics.training.stream(topics.vocabulary).tolist()]
    endings = re.findall(rf"“(.+?)” ×\s({NUMBER})", step.caption)
    assert len(endings) == 4
    for ending, count in endings:
        words = ending.split()
        assert int(count.replace(",", "")) == sum(stream[at : at + len(words)] == words for at in range(len(stream)))


def test_the_counted_and_the_smoothed_factor_are_told_apart(lesson, bigrams):
    _, second, first, counted, smoothed = lesson.find(
        "P({word} | {word}) from the {number} that we counted to {number}"
    )
    total = sum(n for (word, _), n in bigrams.items() if word == first)
    assert counted == pytest.approx(bigrams[first, second] / total, rel=5e-3)
    assert smoothed == pytest.approx(dict(lesson.runs["bigram"].predict(first, 0))[second], rel=5e-3)


def test_kneser_ney_is_explained_by_the_different_words_before_a_word(lesson, bigrams):
    _, word, uses, _, _, different = lesson.find(
        "“{word}” follows a word {number} times, and “{word}” {number} times. But the different words that they "
        "follow number {number}"
    )
    counts = [n for (first, second), n in bigrams.items() if second == word and first != "<s>"]
    assert uses == sum(counts)
    assert different == len(counts)


def test_the_phrase_score_is_mikolov_s(lesson, bigrams, topics):
    _, first, second, count, score = lesson.find("pair, “{word}” + “{word}”: {number} times, score {number}")
    chance = topics.vocabulary.count(first) * topics.vocabulary.count(second) / topics.training.tokens
    assert count == bigrams[first, second]
    assert score == pytest.approx((count - 5) / chance, abs=0.051)


def test_half_the_temperature_squares_the_probabilities(lesson):
    _, prefix = lesson.find("before the draw. After “{word}”")
    _, word, shown = lesson.find("T = 0.5:  “{word}” {number}")
    squares = {each: p**2 for each, p in lesson.runs["transformer"].predict(prefix, 0) if each != "<unk>"}
    assert shown == pytest.approx(squares[word] / sum(squares.values()), rel=5e-3)


def test_cbow_s_example_has_context_on_both_sides(lesson):
    step, _ = lesson.find("on both sides of “{word}”")
    _, _, window = lesson.prediction(step)
    assert min(window.given) < window.target < max(window.given)


def test_the_ending_compares_the_models_on_more_and_more_text(lesson, topics):
    (step,) = [step for step in lesson.steps if step.title == "As the text grows"]
    rows = re.findall(f"from ({NUMBER}) words: bigram ({NUMBER}),", step.caption)
    sizes = [int(size.replace(",", "")) for size, _ in rows]
    assert sizes[-1] == topics.training.tokens
    assert sizes[-2] == pytest.approx(sizes[-1] / 5, rel=0.01)
    assert float(rows[-1][1]) == round(lesson.runs["bigram"].held_out, 1)


@pytest.mark.usefixtures("small_lesson")
def test_the_steps_follow_a_chosen_sentence_and_words_and_the_short_lesson_needs_fewer_runs(lesson, topics):
    sentence = " ".join(topics.sentence(3))
    words = topics.vocabulary.words[5:8]
    runs = [lesson.runs[role] for role in ("bigram", "trigram", "skipgram", "transformer")]
    steps = making.lesson_steps(topics, runs, short=True, sentence=sentence, words=words)
    states = [state for step in steps for state in step.panels.values()]
    assert len(steps) < 0.7 * len(lesson.steps)
    assert {state["sentence"] for state in states if "sentence" in state} == {sentence}
    assert [step.word for step in steps if step.word] == [words[0]]
    with pytest.raises(LexiscopeError, match="runs are missing"):
        making.lesson_steps(topics, runs)


@pytest.mark.parametrize(
    "choice", [{"sentence": "the a"}, {"sentence": "the a in xylophone"}, {"words": ["xylophone"]}]
)
def test_a_bad_choice_is_refused_before_any_training(topics, choice):
    with pytest.raises(LexiscopeError, match=r"xylophone|one sentence of 4"):
        next(making.make_lesson(topics, Workspace(), Reporter(), **choice))


def test_headings_and_scraps_are_no_examples():
    assert all(map(is_plain_sentence, ["“I am very sorry.”", "Emma was not there.", "宝玉听了不语。"]))
    assert not any(map(is_plain_sentence, ["The Whiteness of the Whale.", "said she to him.", "第一回 甄士隐", ""]))
