import numpy as np
import polars as pl
import pytest

from explorer.ui import dialogs
from tests.ui.test_opening import drop

MATRIX = np.random.default_rng(0).normal(size=(12, 9)).astype(np.float32)
TEXTS = [f"The ship number {row} sails at dawn with a cargo of tea." for row in range(12)]
FRAME = pl.DataFrame({"text": TEXTS, "kind": ["a", "b"] * 6})


@pytest.fixture
def files(tmp_path):
    np.save(tmp_path / "v.npy", MATRIX)
    FRAME.write_csv(tmp_path / "m.csv")
    FRAME.head(10).write_csv(tmp_path / "short.csv")
    return tmp_path


@pytest.mark.parametrize("drops", [[["m.csv", "v.npy"]], [["v.npy"], ["m.csv"]], [["m.csv"], ["v.npy"]]])
def test_vectors_and_their_table_meet_in_any_order(user, files, drops):
    for names in drops:
        drop(user, *(files / name for name in names))
    (run,) = user.app.runs.runs
    assert user.app.view.space is run.space()
    assert run.space().table["text"].cells() == TEXTS
    assert user.window.text.imported.figures.text() == "12 vectors of 9 dimensions\nColumns (2): text, kind"
    assert user.app.text.corpus.name == ("m.csv" if drops[0] == ["m.csv"] else "topics.txt")


def test_a_table_of_another_length_is_not_attached_and_can_be_read_as_a_text(user, files):
    drop(user, files / "v.npy")
    drop(user, files / "short.csv")
    assert "10 rows, not counting a header, for 12 vectors" in user.window.problem.text()
    assert user.app.view.space.table.names == []
    user.window.text.imported.text_button.click()
    user.settle()
    assert len(user.app.text.corpus.documents) == 10


def test_a_table_with_text_and_vectors_opens_as_the_chosen_points_and_can_be_read_as_a_text(user, files, monkeypatch):
    FRAME.with_columns(old=MATRIX, new=-MATRIX).write_parquet(files / "a.parquet")
    monkeypatch.setattr(dialogs, "which_vectors", lambda window, name, candidates: candidates[1].name)
    drop(user, files / "a.parquet")
    assert np.array_equal(user.app.view.space.matrix, -MATRIX)
    assert user.app.text.corpus.name == "topics.txt"
    user.window.text.imported.text_button.click()
    user.settle()
    assert "cargo" in user.app.text.corpus.vocabulary
