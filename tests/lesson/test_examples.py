"""The numbers in a lesson's captions are worked out again from the text, or from the runs that they are about."""

import math
import re
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from explorer import Reporter
from explorer.lesson import making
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
    step, factors, mantissa, power = lesson.find("its {number} factors come to {number} × 10{word}.")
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
