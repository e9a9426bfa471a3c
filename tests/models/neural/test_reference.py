"""The batched networks are held to the plain ones: the same probabilities, and the same step."""

import numpy as np
import pytest
import torch

import explorer
from explorer.models.capabilities import perplexity
from explorer.models.neural import reference
from explorer.models.neural.batches import TokenStream
from explorer.models.neural.optimizers import Optimizer
from explorer.models.neural.scorer import Scorer
from explorer.text.corpus import Sentences
from tests.texts import topic_text

TINY = {"dimensions": 6, "hidden": 5, "epochs": 1, "threads": 1}
SENTENCE = "the cat chases a zebra in the barn".split()  # zebra is unknown


@pytest.fixture(scope="module")
def runs(topics):
    return {
        "nnlm": explorer.train(topics, "nnlm", preset="paper", order=3, weight_decay=0, **TINY),
        "rnnlm": explorer.train(topics, "rnnlm", preset="paper", **TINY),
    }


def plain_model(name, vocabulary, weights):
    """The reference, holding the fast network's weights."""
    ids = {vocabulary.label(word): word for word in range(vocabulary.outcomes)}
    if name == "nnlm":
        model = reference.Nnlm(ids, order=3, dimensions=6, hidden=5)
        letters = {"C": weights["embedding"], "H": weights["hidden.weight"], "d": weights["hidden.bias"]}
        letters |= {"U": weights["output"][:, :5], "W": weights["output"][:, 5:], "b": weights["bias"]}
    else:
        model = reference.Rnnlm(ids, hidden=5)
        letters = {"U": weights["embedding"].T, "W": weights["recurrent"], "V": weights["output"]}
    model.load_state_dict({letter: torch.tensor(array) for letter, array in letters.items()})
    return model


@pytest.mark.parametrize(("name", "prefix"), [("nnlm", "the cat eats"), ("rnnlm", "the cat")])
def test_the_paper_preset_gives_the_probabilities_of_the_paper_s_equation(topics, runs, name, prefix):
    run, vocabulary = runs[name], topics.vocabulary
    model = plain_model(name, vocabulary, run.trained.arrays())
    with torch.no_grad():
        next_word = model([vocabulary.end_id, *vocabulary.encode(prefix.split()).tolist()])[-1].softmax(0)
        sentence = model.log_probabilities(SENTENCE).exp()
    assert dict(run.predict(prefix, 0)) == pytest.approx(
        dict(zip(model.vocabulary, next_word.tolist(), strict=True)), rel=1e-4
    )
    assert run.trained.probabilities(vocabulary.encode(SENTENCE)) == pytest.approx(sentence.numpy(), rel=1e-4)


@pytest.mark.parametrize("name", ["nnlm", "rnnlm"])
def test_a_step_of_sgd_is_the_reference_s_scaled_down_for_the_batch(topics, runs, name):
    settings, vocabulary, before = runs[name].options, topics.vocabulary, runs[name].trained.arrays()
    expected = plain_model(name, vocabulary, before)
    reference.train(expected, [SENTENCE], epochs=1, rate=0.1)

    scorer = Scorer(topics, settings, before)
    optimizer = Optimizer(scorer.network, settings, scorer.counts, scorer.softmax.counts)
    (batch,) = TokenStream(Sentences.single(vocabulary.encode(SENTENCE)), vocabulary).for_scoring(False, 100)
    scorer.network.train()
    optimizer.step(-scorer.log_probabilities(batch, ())[0].sum(), 0.1)

    # A weight that u tokens of a full batch use takes 1 / (1 + u) of its step in the output layer,
    # and 1 / (1 + u / 16) elsewhere.
    tokens = settings.batch * settings.steps
    uses = tokens * (scorer.counts / scorer.counts.sum()).numpy()
    divisors = {"embedding": 1 + uses[:, None] / 16, "output": 1 + uses[:, None], "bias": 1 + uses}
    unscaled = {
        key: before[key] + (after - before[key]) * divisors.get(key, 1 + tokens / 16)
        for key, after in scorer.weights().items()
    }
    for letter, weights in plain_model(name, vocabulary, unscaled).state_dict().items():
        assert weights.numpy() == pytest.approx(expected.state_dict()[letter].numpy(), abs=1e-4)


UNTRAINED = {
    "nnlm": lambda vocabulary: reference.Nnlm(vocabulary, order=3, dimensions=8, hidden=16),
    "rnnlm": lambda vocabulary: reference.Rnnlm(vocabulary, hidden=16),
    "transformer": lambda vocabulary: reference.Transformer(vocabulary, 8, hidden=16, layers=1, heads=2, context=4),
}


@pytest.mark.parametrize("name", UNTRAINED)
def test_the_reference_learns_to_beat_word_frequencies(name):
    sentences = [line.rstrip(".").split() for line in topic_text(120).lower().splitlines()]
    training, held_out = sentences[:100], sentences[100:]
    vocabulary = reference.vocabulary_of(training)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        model = UNTRAINED[name](vocabulary)
    reference.train(model, training, epochs=5, rate=0.1)
    with torch.no_grad():
        found = np.concatenate([model.log_probabilities(sentence).exp().numpy() for sentence in held_out])
    assert perplexity(found) < 10  # word frequencies alone give about 21
