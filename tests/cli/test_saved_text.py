"""A workspace that is given as TEXT stands for the text that it holds."""

import shutil

import pytest

import explorer
from explorer.cli import main
from tests.texts import THREE_SENTENCES, topic_text


@pytest.fixture
def saved(eras, tmp_path):
    explorer.save_runs([explorer.train(eras, "ngram")], path := tmp_path / "eras.lexi")
    return path


def refusal(capsys, *arguments):
    assert main(list(map(str, arguments))) == 1
    return capsys.readouterr().err


@pytest.mark.parametrize(
    "question",
    [
        "corpus",
        "corpus --min-count 300",
        "corpus --tokenizer characters",
        "corpus --where year<1910 --min-count 3 --holdout 0.2",
        "concordance horse --where party=Red",
        "trend horse,tram --by year --into decades",
        "keywords --by year --groups 1900s 1930s",
    ],
)
def test_a_question_has_the_answer_that_the_texts_own_file_gives(ask, saved, eras_file, question):
    command, *rest = question.split()
    assert ask(command, saved, *rest) == ask(command, eras_file, *rest)


def test_the_names_are_those_of_the_text(ask, write, tmp_path):
    text = write("We met Ada in the hall. They thank Ada for it.\n" * 20)
    ask("train", text, "--model", "ngram", "--out", saved := tmp_path / "ada.lexi")
    assert "ada" in str(ask("names", saved)).lower()


def test_the_api_gives_the_corpus_whatever_the_file_is_called(saved, eras):
    for path in (saved, shutil.copy(saved, saved.with_suffix(".zip")), [saved]):
        assert explorer.load_corpus(path).fingerprint == eras.fingerprint


def test_a_workspace_trains_into_itself_on_the_same_split(ask, saved):
    ask("train", saved, "--model", "ngram", "--order", "2", "--out", saved)
    first, second = explorer.load_runs(saved)
    assert second.corpus.fingerprint == first.corpus.fingerprint


def test_it_serves_as_test_text(ask, saved, workspace, topic_file, eras_file):
    scores = [ask("evaluate", workspace, "--text", text) for text in (saved, eras_file)]
    assert scores[0]["perplexity"] == scores[1]["perplexity"]
    assert len(explorer.load_corpus(topic_file, test=saved).test) == 40 * 60


def test_its_sentences_are_scored(ask, workspace, write, tmp_path):
    text = write(THREE_SENTENCES)
    ask("train", text, "--model", "ngram", "--out", saved := tmp_path / "sam.lexi")
    assert ask("score-file", workspace, saved) == ask("score-file", workspace, text)


def test_of_several_texts_the_latest_is_read_and_named(ask, saved, write, capsys):
    ask("train", write(THREE_SENTENCES, "sam.txt"), "--model", "ngram", "--out", saved)
    assert main(["concordance", str(saved), "sam"]) == 0
    printed = capsys.readouterr()
    assert printed.out.count("[Sam]") == 2
    assert "this is “sam.txt”" in printed.err


def test_a_workspace_of_findings_alone_has_its_text(ask, eras_file, tmp_path):
    found = ask("concordance", eras_file, "horse", "--save", path := tmp_path / "found.lexi")
    assert ask("concordance", path, "horse", "--save", path) == found


@pytest.mark.parametrize("question", ["corpus {0}", "concordance {0} cat", "evaluate {1} --text {0}"])
def test_a_copy_without_the_text_says_that_the_text_is_needed(ask, workspace, tmp_path, capsys, question):
    ask("share", workspace, "--out", copy := tmp_path / "copy.lexi")
    assert "The text is needed" in refusal(capsys, *(word.format(copy, workspace) for word in question.split()))


def test_what_only_the_original_files_could_do_is_refused(saved, topic_file, capsys):
    assert "can't change" in refusal(capsys, "corpus", saved, "--text-column", "party")
    assert "is a workspace" in refusal(capsys, "corpus", saved, topic_file)


def test_a_damaged_workspace_is_not_read_as_text(saved, workspace, capsys):
    saved.write_bytes(saved.read_bytes()[:2000])
    assert "damaged" in refusal(capsys, "corpus", saved)
    assert "damaged" in refusal(capsys, "evaluate", workspace, "--text", saved)


def test_a_folder_is_read_without_the_workspace_in_it(saved, write):
    write(topic_text(10), "notes.dat")
    assert explorer.load_corpus(saved.parent).sentences == 10


def test_an_export_replaces_no_file_that_the_saved_text_came_from(ask, eras_file, tmp_path, capsys):
    table = shutil.copy(eras_file, tmp_path / "mine.csv")
    ask("train", table, "--model", "ngram", "--out", saved := tmp_path / "a.lexi")
    assert "also the input" in refusal(capsys, "concordance", saved, "horse", "--out", table)
