import math

import numpy as np
import pytest

import explorer


@pytest.mark.parametrize(
    ("model", "objective"),
    [("nnlm", ""), ("rnnlm", ""), ("cbow", "negative"), ("cbow", "softmax"), ("skipgram", "hierarchical")],
)
def test_steps_begin_at_the_runs_own_loss_and_lower_it_on_a_copy(topics, trained, small, model, objective):
    run = (
        explorer.train(topics, model, **small[model] | {"epochs": 2}, objective=objective)
        if objective
        else trained[model]
    )
    ids, before = topics.vocabulary.encode(["the", "cat", "eats"]), run.score("the cat eats")
    step = run.trained.trace(ids)[1]
    descent = run.trained.descend(ids, step, 4)
    assert descent.losses[0] == pytest.approx(step.loss if objective else -math.log(step.probability), 1e-4)
    assert (np.diff(descent.losses) < 0).all()
    assert not np.allclose(descent.hidden[0], descent.hidden[-1])
    assert run.score("the cat eats") == before


def test_a_skip_gram_step_moves_v_by_the_rate_times_its_gradient(topics, trained):
    model, ids = trained["skipgram"].trained, topics.vocabulary.encode(["cat", "barn"])
    step = model.trace(ids)[0]
    is_true = np.array(step.output.words) == step.output.words[0]
    errors = np.where(is_true, 0, -step.output.probabilities)
    errors[0] = 1 - step.output.probabilities[0]
    moved = model.descend(ids, step, 1).hidden[1] - step.hidden
    assert moved == pytest.approx(0.05 * errors @ step.output.vectors, abs=1e-5)
