"""What the reader of a copy without the text is told."""

import pytest

import explorer
from explorer.base.errors import LexiscopeError
from explorer.explanations.suggestions import about_analogies
from explorer.ui.widgets.basics import Hint


@pytest.fixture
def copy_file(trained, tmp_path):
    explorer.save_runs([trained["skipgram"]], path := tmp_path / "shared.lexi", text=False)
    return path


@pytest.fixture
def reader(user, copy_file):
    user.open(copy_file)
    return user


def test_training_more_is_not_offered(reader):
    runs = reader.window.runs
    assert (runs.reuse.isEnabled(), runs.more.isEnabled()) == (True, False)


@pytest.mark.parametrize("name", ["sentences", "how"])
def test_a_panel_that_needs_the_weights_says_where_they_are(reader, name):
    reader.window.reveal(panel := getattr(reader.window, name))
    reader.settle()
    assert "copy without the text" in " ".join(hint.text() for hint in panel.findChildren(Hint) if hint.isVisible())


def test_senses_ask_for_the_text_and_not_for_another_model(reader):
    reader.window.reveal(page := reader.window.questions.senses)
    reader.type(page.form.words, "cat")
    assert "Senses need the text" in page.study.job.problem.text()
    assert not page.add_button.isVisible()


def test_the_table_of_runs_lists_a_shared_run(reader):
    reader.window.reveal(page := reader.window.compare.runs)
    reader.settle()
    assert (page.job.problem.text(), page.table.rowCount()) == ("", 1)


def test_words_left_out_of_a_copy_still_belong_to_its_text(topic_file, tmp_path):
    rare = "".join(f"the cat saw rare{number % 700} near {number}.\n" for number in range(2100))
    (source := tmp_path / "rare.txt").write_text(topic_file.read_text()[:30_000] + rare)
    run = explorer.train(explorer.load_corpus(source), "skipgram", epochs=1)
    explorer.save_runs([run], path := tmp_path / "shared.lexi", text=False)
    (shared,) = explorer.load_runs(path)
    with pytest.raises(LexiscopeError, match="only the text's frequent words"):
        shared.vectors.neighbours("rare7")
    assert str(about_analogies(shared.corpus.vocabulary)) == str(about_analogies(run.corpus.vocabulary))
