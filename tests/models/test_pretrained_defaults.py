"""A pretrained model gives a right answer, or says why it has none."""

import json
import shutil
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
import safetensors.torch
import torch
import transformers

import explorer
from explorer import LexiscopeError
from explorer.cli import main
from explorer.explanations.walkthrough import walk_through
from explorer.models.pretrained import blanks
from explorer.runs.sentences import explain
from tests.tiny_models import build_bert, build_chat_model, build_gpt

BROKEN = "\ufffd"
CHINESE = "我们喜欢小猫。他们喜欢大狗。老师每天看书。"


@pytest.fixture(scope="module")
def adopt(topics, trained):
    return lambda folder: explorer.pretrained(folder, topics, join=trained["skipgram"])


@pytest.fixture(scope="module")
def wordy_gpt(adopt, tmp_path_factory):
    """It has a piece for each of 245 words, with a space before it."""
    words = map("".join, product("bdfgklm", "aeiou", "nprstvz"))
    return adopt(build_gpt(tmp_path_factory.mktemp("wordy"), " ".join(["the", *words] * 3), pieces=900))


@pytest.fixture(scope="module")
def chinese_bert(adopt, tmp_path_factory):
    return adopt(build_bert(tmp_path_factory.mktemp("chinese"), CHINESE * 3))


def copy_of(run, tmp_path):
    return shutil.copytree(run.settings["source"], tmp_path / "model")


def remove_weights(folder, part):
    path = folder / "model.safetensors"
    weights = safetensors.torch.load_file(path)
    kept = {name: weight.clone() for name, weight in weights.items() if part not in name}
    assert len(kept) < len(weights)
    safetensors.torch.save_file(kept, path, {"format": "pt"})


@torch.no_grad()
def piece_probabilities(folder, start, lines):
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = transformers.AutoModelForCausalLM.from_pretrained(folder).eval()
    encoded = tokenizer(lines)["input_ids"]
    longest = max(map(len, encoded))
    padded = [[tokenizer.convert_tokens_to_ids(start), *ids, *[0] * (longest - len(ids))] for ids in encoded]
    found = model(torch.tensor(padded)).logits.double().softmax(-1).numpy()
    return [rows[range(len(ids)), ids] for rows, ids in zip(found, encoded, strict=True)]


def spaced_words(run):
    pieces = transformers.AutoTokenizer.from_pretrained(run.settings["source"]).get_vocab()
    return sorted(piece[1:] for piece in pieces if piece.startswith("Ġ") and piece[1:].isalpha())


@pytest.mark.parametrize("sentence", ["the dip ___ mop lot gun", "the gap ___ fun dot lip mat bun"])
def test_a_blank_gets_the_words_that_make_the_likeliest_sentence(wordy_gpt, sentence):
    words = spaced_words(wordy_gpt)
    lines = [sentence.replace("___", word) for word in words]
    found = piece_probabilities(wordy_gpt.settings["source"], "<|end|>", lines)
    best = np.argsort([-each.prod() for each in found])[:20]
    from_the_left = np.array([each[-len(sentence.split("___")[1].split()) - 1] for each in found])
    assert (from_the_left > from_the_left[best].min()).sum() > 60  # so the left side alone wouldn't suggest them
    assert [each.word for each in wordy_gpt.fill(sentence, 20)] == [words[place] for place in best]


def test_a_blank_that_begins_the_line_is_scored_without_a_space(wordy_gpt):
    found = wordy_gpt.fill("___ bat kin", 0)
    lines = [f"{each.word} bat kin" for each in found]
    pieces = piece_probabilities(wordy_gpt.settings["source"], "<|end|>", lines)
    expected = np.array([each.prod() for each in pieces])
    assert max(map(len, pieces)) > 3  # some first words have several pieces
    assert [each.probability for each in found] == pytest.approx(expected / expected.sum(), 1e-3)


def test_the_search_finds_a_word_that_only_the_right_side_suggests_in_few_readings(gpt):
    random = np.random.default_rng(0)
    embeddings = random.normal(size=(10_000, 16))
    prior = 1 / np.arange(1, 10_001)
    fits = 4 * embeddings @ embeddings[7000] / np.linalg.norm(embeddings, axis=1)
    best = np.argmax(np.log(prior) + fits)
    read = []

    def fits_of(words, right):
        read.extend(words)
        return fits[words]

    scorer = SimpleNamespace(
        tokenization=gpt.trained.tokenization,
        most_pieces=100,
        weights=10**9,
        next_word=lambda prefix: prior,
        embeddings=lambda words: embeddings[words],
        reader_after=lambda left: fits_of,
    )
    words, logs = blanks.fill_blank(scorer, np.array([1]), np.array([2]), np.arange(10_000), 10)
    assert best > 1000
    assert words[logs.argmax()] == best
    assert len(read) < 150


def test_letters_right_after_a_blank_are_read(wordy_gpt):
    _, right = wordy_gpt.trained.tokenization.around_blank("the ", "t bat")
    assert wordy_gpt.trained.tokenization.written([piece.text for piece in right]) == "t bat"


def test_a_masked_model_hides_the_rest_of_a_chinese_word(chinese_bert):
    tokenizer = transformers.AutoTokenizer.from_pretrained(chinese_bert.settings["source"])
    model = transformers.AutoModelForMaskedLM.from_pretrained(chinese_bert.settings["source"]).eval()
    with torch.no_grad():
        logits = model(**tokenizer("我们[MASK][MASK]狗", return_tensors="pt")).logits
    expected = logits[0, 3].softmax(0)[tokenizer.convert_tokens_to_ids("喜")].item()
    piece = chinese_bert.score("我们喜欢狗").pieces[2]
    assert piece.share == pytest.approx(expected, 1e-4)
    with torch.no_grad():
        logits = model(**tokenizer("我们[MASK]欢狗", return_tensors="pt")).logits
    alone = logits[0, 3].softmax(0)[tokenizer.convert_tokens_to_ids("喜")].item()
    assert piece.probability == pytest.approx(alone, 1e-4)  # by which sentences are ranked


def test_a_word_that_a_masked_model_cant_spell_is_flagged(bert):
    assert [each.unknown for each in bert.score("the ☃ eats").tokens] == [False, True, False]


def test_a_model_without_its_language_head_gives_only_vectors(bert, adopt, tmp_path):
    folder = copy_of(bert, tmp_path)
    remove_weights(folder, "cls.")
    run = adopt(folder)
    assert run.vectors.neighbours("cat") == adopt(folder).vectors.neighbours("cat")  # nothing in them is random
    assert run.trained.traced is None
    for ask in (run.score, run.predict, run.fill):
        with pytest.raises(LexiscopeError, match="only vectors"):
            ask("the ___ eats")


def test_a_saved_run_that_claims_a_missing_head_refuses_to_score(bert, topics, tmp_path):
    folder = copy_of(bert, tmp_path)
    remove_weights(folder, "cls.")
    settings = type(bert.options)(str(folder), "", "masked")
    with pytest.raises(LexiscopeError, match="language head"):
        bert.entry.code.restore(bert.trained.arrays(), topics, settings).piece_scores("a new line")


def test_a_model_that_lacks_a_layer_is_refused(bert, adopt, tmp_path):
    folder = copy_of(bert, tmp_path)
    remove_weights(folder, "layer.0.output")
    with pytest.raises(LexiscopeError, match="would be random"):
        adopt(folder)


@pytest.mark.parametrize("kind", ["gpt", "bert"])
def test_a_folder_without_a_tokeniser_is_refused(kind, request, adopt, tmp_path):
    folder = copy_of(request.getfixturevalue(kind), tmp_path)
    for path in [*folder.glob("tokenizer*"), *folder.glob("vocab*")]:
        path.unlink()
    with pytest.raises(LexiscopeError, match="no tokeniser"):
        adopt(folder)


def test_another_models_tokeniser_is_refused(gpt, wordy_gpt, adopt, tmp_path):
    folder = copy_of(gpt, tmp_path)
    shutil.copy(f"{wordy_gpt.settings['source']}/tokenizer.json", folder)
    with pytest.raises(LexiscopeError, match="don't belong together"):
        adopt(folder)


def test_writing_makes_whole_characters(gpt):
    written = [gpt.generate("the", seed=seed, words=6) for seed in range(4)]
    assert all(len(words) <= 6 for words in written)
    text = "".join(gpt.continued("the", words) for words in written)
    assert not text.isascii()
    assert BROKEN not in text
    assert "<bytes>" not in text


def test_writing_goes_on_past_the_longest_line_that_the_model_reads(gpt):
    line = "猫" * 19  # 57 of the 60 pieces
    assert max(len(gpt.generate(line, seed=seed, words=8)) for seed in range(3)) == 8


def test_lists_show_whole_characters(gpt):
    score = gpt.score("猫 eats")
    assert [each.piece for each in score.pieces_of(0)] == ["猫 (1/3)", "猫 (2/3)", "猫 (3/3)"]
    lists = [
        gpt.predict("the 猫", 0),
        gpt.fill("the ___ eats", 0),
        explain(gpt.sentence_model, "猫 eats", 0, 50).expected,
    ]
    shown = [each.word for found in lists for each in found] + list(walk_through(gpt, "猫 eats").words)
    assert not [word for word in shown if BROKEN in word or word == "<bytes>"]


def test_a_listed_character_has_the_probability_of_all_its_bytes(gpt):
    word, probability = next(each for each in gpt.predict("the", 0) if each.word[-1] > "¿" and each.word[-1].isalpha())
    (pieces,) = piece_probabilities(gpt.settings["source"], "<|end|>", [gpt.continued("the", [word])])
    assert probability == pytest.approx(pieces[-len(word[-1].encode()) :].prod(), 1e-3)


def test_a_chat_model_is_scored_after_the_token_that_begins_a_document(adopt, tmp_path):
    run = adopt(build_chat_model(tmp_path))
    (expected,) = piece_probabilities(tmp_path, "<|endoftext|>", ["The cat eats."])
    assert [each.probability for each in run.score("The cat eats.").pieces] == pytest.approx(expected, 1e-4)


def test_a_run_says_when_its_text_is_in_another_language(gpt, chinese_bert):
    chinese = explorer.load_corpus([["我们", "喜欢", "小猫"], ["老师", "喜欢", "看书"]] * 20)
    assert "wasn't made for Chinese" in str(explorer.pretrained(gpt.settings["source"], chinese).notes[0])
    assert "was made for Chinese" in str(chinese_bert.notes[0])
    assert not any("made for" in str(note) for note in gpt.notes)


@pytest.mark.parametrize("command", ["score", "predict", "fill", "generate", "score-file"])
def test_a_command_says_when_its_sentence_is_in_another_language(command, gpt, tmp_path, capsys):
    explorer.save_runs([gpt], path := tmp_path / "runs.lexi")
    for sentence, is_foreign in (("我们喜欢___", True), ("the cat ___", False)):
        argument = sentence
        if command == "score-file":
            argument = tmp_path / "lines.txt"
            argument.write_text(f"{sentence}\n" * 2, "utf-8")
        assert main([command, str(path), str(argument), "--json"]) == 0
        printed = capsys.readouterr()
        json.loads(printed.out)
        assert printed.err.count("wasn't made for Chinese") == is_foreign


def test_a_masked_models_scores_from_format_3_show_only_where_they_are_right(bert, topics):
    saved = {
        "a cat": [["a", 0.5, 0.5, 0, 1], ["cat", 0.1, 0.1, 2, 5]],
        "rhino": [["rhi", 1, 1, 0, 3], ["##no", 1, 1, 3, 5]],
    }
    arrays = {**bert.trained.arrays(), "scores": np.frombuffer(json.dumps(saved).encode(), np.uint8)}
    missing = bert.entry.code.restore(arrays, topics, type(bert.options)("someone/model", "", "masked"))
    assert [each.probability for each in missing.piece_scores("a cat")] == [0.5, 0.1]
    with pytest.raises(LexiscopeError, match="isn't on this computer"):
        missing.piece_scores("rhino")
