import json
import math
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers

import explorer
from explorer import LexiscopeError
from explorer.cli import main
from explorer.explanations.walkthrough import walk_through
from explorer.models.pretrained import network
from launcher.environment import IMPORT_NETWORKS

SENTENCE = "The cat eats porridge, today."


def library(run, loader):
    folder = run.settings["source"]
    return transformers.AutoTokenizer.from_pretrained(folder), loader.from_pretrained(folder).eval()


@torch.no_grad()
def distributions(run, text):
    tokenizer, model = library(run, transformers.AutoModelForCausalLM)
    ids = tokenizer(text)["input_ids"]
    return tokenizer, ids, model(torch.tensor([[0, *ids]])).logits[0].softmax(1).numpy()


def test_pieces_have_the_librarys_own_probabilities(gpt):
    _, ids, rows = distributions(gpt, SENTENCE)
    assert [each.probability for each in gpt.score(SENTENCE).pieces] == pytest.approx(rows[range(len(ids)), ids], 1e-4)


def test_words_line_up_with_those_of_a_classic_run(gpt, trained):
    score = gpt.score(SENTENCE)
    assert [each.token for each in score.tokens] == ["The", "cat", "eats", "porridge", ",", "today", "."]
    assert len(score.pieces) > len(score.tokens)
    assert set(trained["ngram"].score(SENTENCE).spans[:-1]) < set(score.spans)


def test_a_word_is_over_only_when_a_space_follows(gpt):
    tokenizer, ids, rows = distributions(gpt, "the porridge cat")
    first, end = (len(tokenizer(text)["input_ids"]) for text in ("the", "the porridge"))
    boundary = [0, *(own for piece, own in tokenizer.get_vocab().items() if piece.startswith("Ġ"))]
    pieces = math.prod(rows[place, ids[place]] for place in range(first, end))
    expected = pieces * rows[end, boundary].sum() / rows[first, boundary].sum()
    assert gpt.score("the porridge cat").tokens[1].probability == pytest.approx(expected, 1e-3)


@torch.no_grad()
def test_a_masked_model_hides_each_piece_with_the_rest_of_its_word(bert):
    tokenizer, model = library(bert, transformers.AutoModelForMaskedLM)
    encoded = tokenizer(SENTENCE)
    ids = encoded["input_ids"]
    words = encoded.word_ids()
    assert len(set(words)) < len(words) - 3  # some words have several pieces
    expected = []
    for place in range(1, len(ids) - 1):
        hidden = torch.tensor([ids])
        hidden[0, [later for later in range(place, len(ids)) if words[later] == words[place]]] = tokenizer.mask_token_id
        expected.append(model(hidden).logits[0, place].softmax(0)[ids[place]].item())
    score = bert.score(SENTENCE)
    assert [each.probability for each in score.pieces] == pytest.approx(expected, 1e-4)
    assert [step.probability for step in walk_through(bert, SENTENCE).steps] == pytest.approx(expected, 1e-3)
    assert score.perplexity is None
    assert len(bert.fill("the ___ eats", 3)) == 3


def test_the_next_piece_blanks_and_writing_work(gpt):
    tokenizer, _, rows = distributions(gpt, "the cat")
    whole = [piece for piece in range(1, len(tokenizer)) if "\ufffd" not in tokenizer.decode([piece])]
    assert gpt.predict("the cat", 1)[0].probability == pytest.approx(rows[-1, whole].max(), 1e-4)
    assert sum(each.probability for each in gpt.fill("the ___ eats", 0)) == pytest.approx(1)
    assert gpt.generate("the", seed=3, words=5) == gpt.generate("the", seed=3, words=5) != gpt.generate("the", words=5)


def test_attention_looks_ahead_only_in_a_masked_model(gpt, bert, trained):
    for run in (gpt, trained["transformer"], bert):
        step = walk_through(run, "the cat eats").steps[1]
        assert step.weights.sum(-1) == pytest.approx(1, abs=1e-4)
        assert np.triu(step.weights, 1).any() == (run is bert)
        assert step.by_layer[-1][0].probability == step.probability


def test_joined_vectors_have_the_mean_of_both_cosines(gpt, trained):
    cosines = {kind: gpt.vectors_of(kind).similarity("cat", "dog") for kind in gpt.vector_kinds}
    assert cosines["own"] == pytest.approx(trained["skipgram"].vectors.similarity("cat", "dog"), abs=2e-3)
    assert cosines["joined"] == pytest.approx((cosines["own"] + cosines["pretrained"]) / 2, abs=2e-3)


def test_a_workspace_opens_without_its_model(gpt, topics, trained, tmp_path):
    folder = shutil.copytree(gpt.settings["source"], tmp_path / "model")
    run = explorer.pretrained(folder, topics, join=trained["skipgram"])
    kept = run.score(SENTENCE)
    run.trained.keep(SENTENCE)
    explorer.save_runs([run], path := tmp_path / "one.lexi")
    shutil.rmtree(folder)
    (opened,) = explorer.load_runs(path)
    assert (opened.score(SENTENCE), opened.vectors.neighbours("cat")) == (kept, run.vectors.neighbours("cat"))
    with pytest.raises(LexiscopeError, match="safetensors"):
        opened.score("another sentence")
    named = replace(opened.options, source="someone/model")
    with pytest.raises(LexiscopeError, match="lexiscope download someone/model@"):
        opened.entry.code.restore(opened.trained.arrays(), topics, named).next_word(np.array([1]))


def test_pickled_weights_and_a_models_own_code_are_refused(gpt, topics, tmp_path):
    folder = shutil.copytree(gpt.settings["source"], tmp_path / "model")
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (folder / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}))
    with pytest.raises(LexiscopeError, match="never run"):
        explorer.pretrained(folder, topics)
    assert not (tmp_path / "ran").exists()
    (folder / "model.safetensors").rename(folder / "pytorch_model.bin")
    with pytest.raises(LexiscopeError, match="safetensors"):
        explorer.pretrained(folder, topics)


def test_a_model_that_wont_fit_is_refused(gpt, topics, monkeypatch):
    monkeypatch.setattr(network, "free_memory", lambda: 1000)
    with pytest.raises(LexiscopeError, match="of memory"):
        explorer.pretrained(gpt.settings["source"], topics)


def test_bits_per_character_rank_models_with_different_pieces(gpt, trained):
    table = explorer.compare([gpt, trained["ngram"]], ["bits"]).report()
    assert [row[table.header.index("bits rank")] for row in table.rows] == [2, 1]
    assert "may have seen" in table.summary


def test_the_commands_add_a_model_and_show_its_pieces(gpt, topic_file, trained, tmp_path, capsys):
    explorer.save_runs([trained["skipgram"]], path := tmp_path / "runs.lexi")
    assert main(["pretrained", gpt.settings["source"], "--text", str(topic_file), "--out", str(path)]) == 0
    capsys.readouterr()
    assert main(["score", str(path), SENTENCE, "--pieces", "--json"]) == 0
    printed = [each["probability"] for each in json.loads(capsys.readouterr().out)["pieces"]]
    assert printed == pytest.approx([each.probability for each in gpt.score(SENTENCE).pieces])


def test_the_imports_by_which_the_launcher_makes_bytecode_work():
    """The launcher itself would pass over their failure."""
    names = {}
    exec(IMPORT_NETWORKS, names)
    assert names["GPT2Model"] is transformers.GPT2Model
