"""A name that fits several items never picks one of them."""

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError
from explorer.cli import main
from explorer.spaces.item_vectors import ItemVectors
from explorer.spaces.word_lists import match_words
from tests.texts import write_shop

SHARED = r"“Blue Mug” could be any of 2 items: Blue Mug \(m[12]\); Blue Mug \(m[12]\)\. Give the id"


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    return explorer.load_corpus(write_shop(tmp_path_factory.mktemp("shop") / "shop.csv"))


@pytest.fixture(scope="module")
def run(shop):
    return explorer.train(shop, "skipgram", dimensions=8, epochs=2, threads=1)


@pytest.fixture(scope="module")
def counts(shop):
    return explorer.train(shop, "ngram")


def test_every_question_refuses_a_shared_title_and_lists_the_ids(shop, run, counts):
    for ask in (
        lambda name: run.vectors.neighbours(name),
        lambda name: run.vectors.place(name),
        lambda name: run.vectors.similarity("Plate", name),
        lambda name: run.vectors.analogy("Plate", "Tray", name),
        lambda name: run.vectors.arithmetic(f"Plate + {name}"),
        lambda name: run.recommend(["Plate", name]),
        lambda name: run.recommend(f"Plate, {name}"),
        lambda name: counts.score(f"Plate, {name}"),
        lambda name: counts.predict(name),
        lambda name: explorer.count_table(counts, name),
        lambda name: explorer.concordance(shop, name),
        lambda name: explorer.passages(shop, name),
        lambda name: explorer.axis(run, name, "Plate", ["Tray"]),
        lambda name: explorer.axis(run, "Tray", "Plate", [name]),
    ):
        with pytest.raises(LexiscopeError, match=SHARED):
            ask("Blue Mug")
        ask("m2")
        ask("Blue Mug (m2)")


def test_a_shared_title_with_a_comma_in_it_is_refused_whole(run):
    with pytest.raises(LexiscopeError, match="“Jug, Large” could be any of 2"):
        run.recommend("Plate, Jug, Large")


@pytest.mark.parametrize("titled", [False, True])
def test_an_exact_spelling_decides_and_one_that_needs_folding_must_fit_one_item(shop, titled):
    vocabulary = shop.vocabulary.titled if titled else shop.vocabulary
    found = [shop.vocabulary.words[vocabulary.find(name)] for name in ("Tray", "TRAY", "pLATE", "ab", "AB")]
    assert found == ["t1", "t2", "p1", "ab", "AB"]
    for name, ids in (("tray", ["t1", "t2"]), ("Ab", ["ab", "AB"])):
        assert vocabulary.row_of(name) is None
        with pytest.raises(LexiscopeError, match="could be any of 2") as raised:
            vocabulary.find(name)
        assert all(f"({each})" in str(raised.value) for each in ids)


def test_a_finding_does_not_choose_between_two_spellings(run):
    found = explorer.stability(run, seeds=2)
    assert found.words[found.find("TRAY")] == "TRAY"
    with pytest.raises(LexiscopeError, match="could be any of"):
        found.recurring("tray")


def test_a_list_keeps_its_other_entries_and_names_the_candidates(shop):
    rows, note = match_words(
        ["Blue Mug", "Plate", "Kettle"], ItemVectors(shop.vocabulary, np.eye(len(shop.vocabulary)))
    )
    assert rows == [shop.vocabulary.find("p1")]
    assert "Blue Mug (m1)" in str(note)
    assert "Not in the vocabulary: Kettle" in str(note)


@pytest.mark.parametrize("asked", [["neighbours"], ["recommend", "Plate"], ["analogy", "Plate", "Tray"], ["passages"]])
def test_the_commands_fail_with_the_ids(run, tmp_path, capsys, asked):
    explorer.save_runs([run], path := tmp_path / "shop.lexi")
    command, *items = asked
    assert main([command, str(path), *items, "blue mug"]) == 1
    said = capsys.readouterr()
    assert not said.out
    assert "Blue Mug (m1)" in said.err
    assert "Blue Mug (m2)" in said.err
