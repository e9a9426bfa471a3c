"""What the commands and the API answer when nothing is asked for. tests/ui/test_three_doors.py adds the window."""

import csv
from pathlib import Path

import pytest

import explorer
from explorer.cli import main
from tests.texts import story_with_rare_words

QUICK = {"dimensions": 16, "epochs": 3, "trainings": 1, "threads": 1}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    path = tmp_path_factory.mktemp("story") / "story.txt"
    path.write_text(story_with_rare_words())
    return explorer.train(explorer.load_corpus(path), "skipgram", **QUICK)


def rare_among(words):
    return [word for word in words if word.startswith("odd")]


def test_a_table_of_neighbours_has_every_word_and_the_lists_that_a_question_gives(run, tmp_path):
    explorer.save_runs([run], workspace := tmp_path / "a.lexi")
    for flags, options in (([], {}), (["--min-count", "0"], {"min_count": 0})):
        explorer.export_neighbours(run, by_api := tmp_path / "api.csv", **options)
        by_command = tmp_path / "command.csv"
        assert main(["export", str(workspace), "--format", "neighbours", "--out", str(by_command), *flags]) == 0
        assert by_command.read_bytes() == by_api.read_bytes()
        rows = list(csv.DictReader(by_api.read_text("utf-8-sig").splitlines()))
        assert {row["item"] for row in rows} == set(run.vectors.words)
        assert bool(rare_among(row["neighbour"] for row in rows)) == bool(options)
        for word in ("odd7", "ahab"):
            listed = [row["neighbour"] for row in rows if row["item"] == word]
            assert listed == [each.word for each in run.vectors.neighbours(word, **options)]


def test_a_map_has_rare_words_only_on_request(run):
    assert not rare_among(explorer.make_map(run, layout="pca").words)
    assert explorer.make_map(run, layout="pca", min_count=0).words == list(run.vectors.words)


def test_stability_follows_the_neighbours_that_are_listed(run):
    first_seed, second_seed = explorer.stability(run, seeds=2).neighbours_of("odd7")
    assert first_seed == [each.word for each in run.vectors.neighbours("odd7")]
    assert not rare_among(second_seed)


def test_two_runs_are_compared_on_words_that_are_rare_in_neither(run, corpus_of):
    other = explorer.train(corpus_of(story_with_rare_words() + "Then odd7 hailed Ahab.\n" * 200), "skipgram", **QUICK)
    assert "odd7" in explorer.difference(other, other).words
    assert "odd7" not in explorer.difference(other, run).words


def test_a_unigram_has_a_count_table_without_being_given_an_order(topics):
    table = explorer.count_table(explorer.train(topics, "ngram", order=1), "the cat")
    assert table.counts[0][1] == topics.vocabulary.count("cat")


@pytest.mark.parametrize("version", [1, 2])
def test_a_map_from_before_there_was_a_minimum_count_opens_with_none(version):
    runs = explorer.load_runs(Path(__file__).parent / "workspace" / f"version-{version}.lexi")
    assert {point_map.settings.min_count for run in runs for point_map in run.maps.values()} == {0}


def test_a_vector_file_is_not_trained_on_as_if_it_were_text(run, tmp_path, capsys):
    explorer.export_vectors(run, path := tmp_path / "vectors.txt")
    assert main(["train", str(path), "--model", "ngram", "--out", str(tmp_path / "a.lexi")]) == 1
    assert "lexiscope import" in capsys.readouterr().err
    assert main(["corpus", str(path), "--layout", "lines"]) == 0
