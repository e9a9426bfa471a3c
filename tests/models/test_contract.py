"""What every registered model must do, by what it can do. One that has pieces of its own is held to it too."""

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError, Reporter
from explorer.base.reporter import CurvePoint, Progress
from explorer.models.registry import MODELS, PRESETS
from tests.texts import ANIMALS, THREE_SENTENCES

pytestmark = [pytest.mark.parametrize("model", [*MODELS, "pieces"]), pytest.mark.usefixtures("pieces_model")]
SENTENCE = "the cat chases a dog in the barn"


@pytest.fixture
def settings(small, model):
    return small.get(model, {})


@pytest.fixture
def run(trained, topics, model):
    return trained.get(model) or explorer.train(topics, model)


def same_arrays(first, second):
    """An n-gram adds its vectors to its arrays when it is first asked for them, so both are asked."""
    for run in (first, second):
        _ = [run.vectors_of(kind) for kind in run.vector_kinds]
    a, b = first.trained.arrays(), second.trained.arrays()
    return a.keys() == b.keys() and all(np.array_equal(a[name], b[name]) for name in a)


def tokens_of(run, sentence, word):
    """The tokens that lie within the first `word` of the sentence."""
    score, start = run.score(sentence), sentence.index(word)
    spanned = zip(score.tokens, score.spans, strict=True)
    return [token for token, span in spanned if start <= span[0] < span[1] <= start + len(word)]


def probability_of(run, sentence, word):
    return np.prod([token.probability for token in tokens_of(run, sentence, word)])


def answers(run):
    return run.score(SENTENCE), run.predict("the cat"), run.vector_kinds and run.vectors.neighbours("cat")


def test_it_learns(run):
    assert run.held_out < 0.8 * run.curves["held-out"][0][1]
    assert run.curves["training"][-1][1] < run.curves["training"][0][1]
    odd = SENTENCE.replace("chases", "tows")
    assert probability_of(run, SENTENCE, "chases") > 3 * probability_of(run, odd, "tows")


def test_it_has_word_vectors_or_says_so(run):
    if run.trained.word_vectors:
        assert {word for word, _ in run.vectors.neighbours("cat", 3)} <= ANIMALS
    else:
        with pytest.raises(LexiscopeError, match="no word vectors"):
            run.vectors_of(None)


def test_its_entry_tells_the_truth(run):
    assert run.entry.predicts_next == bool(run.trained.next_token) != bool(run.trained.blanks)
    assert bool(run.entry.diagram) == bool(run.trained.traced)


def test_its_spans_cover_the_letters_of_the_sentence(run):
    typed = "  The café's cat,  chases DOGS. A dog eats"
    score = run.score(typed)
    covered = [typed[start:end] for start, end in score.spans]
    assert "".join(covered).replace("'", "") == "".join(filter(str.isalpha, typed))
    assert [token.token == "</s>" for token in score.tokens] == [not each for each in covered]


def test_it_fills_a_blank(run):
    verbs = [tokens_of(run, f"the cat {verb} a dog", verb)[0].token for verb in ("eats", "chases", "bites", "sniffs")]
    assert set(verbs) & {word for word, _ in run.fill("the cat ___ a dog in the barn", 8)}


def test_it_picks_hidden_words_better_than_their_frequency_does(run):
    found = explorer.evaluate(run, "blanks")
    assert found.value > found.baseline


def test_its_predictions_sum_to_one(run):
    for prefix in ("", "the cat", "zebra zebra"):
        assert sum(probability for _, probability in run.predict(prefix, 0)) == pytest.approx(1, abs=1e-5)


def test_it_flags_an_unknown_word(run):
    flags = [
        any(token.unknown for token in tokens_of(run, "the zebra eats", word)) for word in ("the", "zebra", "eats")
    ]
    assert flags == [False, True, False]


def test_a_next_token_model_writes_and_has_a_perplexity(run, write):
    if run.trained.next_token:
        assert run.continued("the cat", run.generate("the cat")).startswith("the cat")
        found = explorer.evaluate_text(run, write(SENTENCE))
        assert found.perplexity == pytest.approx(run.score(SENTENCE).perplexity, rel=1e-4)
    else:
        for ask in (run.generate, lambda: explorer.evaluate_text(run)):
            with pytest.raises(LexiscopeError, match=r"no next-word distribution|no sentence probability"):
                ask()


def test_it_repeats_with_one_thread_and_a_seed(topics, run, settings, model):
    assert same_arrays(run, explorer.train(topics, model, **settings))
    if "seed" in run.settings:
        assert not same_arrays(run, explorer.train(topics, model, **settings, seed=2))


def test_it_stops_and_keeps_what_it_has_learned(topics, run, settings, model):
    events = []

    def stop_at_the_first_point(event):
        events.append(event)
        if isinstance(event, CurvePoint) and event.curve == "training":
            reporter.stop()

    reporter = Reporter(stop_at_the_first_point)
    longer = {"order": 6} if run.trained.count_tables else {"seconds": 30}
    stopped = explorer.train(topics, model, reporter=reporter, **settings | longer)
    assert stopped.stopped
    assert max(event.fraction or 0 for event in events if isinstance(event, Progress)) < 0.5
    assert stopped.score(SENTENCE).tokens[0].probability > 0
    assert all(np.isfinite(stopped.vectors_of(kind).matrix).all() for kind in stopped.vector_kinds)


def test_it_survives_save_and_load(run, tmp_path):
    explorer.save_runs([run], tmp_path / "a.lexi")
    (loaded,) = explorer.load_runs(tmp_path / "a.lexi")
    for fact in ("settings", "curves", "notes", "seconds"):
        assert getattr(loaded, fact) == getattr(run, fact)
    assert answers(loaded) == answers(run)


def test_a_shared_copy_has_its_vectors_or_nothing_of_it(run, trained, tmp_path):
    explorer.save_runs([trained["cbow"], run], tmp_path / "a.lexi", text=False)
    _, *shared = explorer.load_runs(tmp_path / "a.lexi")
    assert run.corpus.original(0).encode() not in (tmp_path / "a.lexi").read_bytes()
    if run.trained.count_tables or not run.trained.word_vectors:
        assert shared == []
        return
    (loaded,) = shared
    assert loaded.vectors.neighbours("cat") == run.vectors.neighbours("cat")
    assert loaded.trained.sentences is None
    with pytest.raises(LexiscopeError, match="without its text"):
        explorer.train_more(loaded)
    with pytest.raises(LexiscopeError):
        explorer.stability(loaded)


def test_continuing_makes_a_new_run_and_leaves_the_old(topics, run, settings, model):
    child = explorer.train_more(run, **({"order": 4} if run.trained.count_tables else {"epochs": 1}))
    assert child.parents == (run.id,)
    assert child.curves["held-out"][-1][0] > run.curves["held-out"][-1][0]
    assert child.held_out < 1.1 * run.held_out
    assert same_arrays(run, explorer.train(topics, model, **settings))


@pytest.mark.parametrize("preset", PRESETS)
def test_three_sentences_train_untouched(corpus_of, model, preset):
    run = explorer.train(corpus_of(THREE_SENTENCES), model, preset=preset)
    assert all(0 < token.probability <= 1 for token in run.score("I am Sam").tokens)
    if run.trained.word_vectors:
        assert len(run.vectors.neighbours("sam")) == 9


def test_one_word_trains_or_says_why_not(corpus_of, model):
    try:
        outcome = explorer.train(corpus_of("hello"), model).vectors.neighbours("hello")
    except LexiscopeError as error:
        outcome = str(error)
    assert outcome == [] or any(why in outcome for why in ("no word pairs", "no word vectors", "“hello” is zero"))
