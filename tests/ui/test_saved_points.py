import numpy as np
import pytest

import explorer


@pytest.fixture
def path(user, tmp_path):
    vectors = np.random.default_rng(0).normal(size=(40, 5))
    table = {"title": [f"thing {row}" for row in range(40)], "kind": ["fruit", "tool"] * 20}
    explorer.embeddings(vectors, table).save(path := tmp_path / "things.lexi")
    user.open(path)
    return path


def save(user, path):
    user.app.document.save(path)
    user.settle()


def test_another_label_column_shows_on_the_map_and_is_saved(user, path):
    user.choose(user.window.label_columns, "kind")
    assert user.app.maps.scene.labels[0] in ("fruit", "tool")
    assert user.app.document.unsaved_beyond_maps
    save(user, path)
    assert explorer.load_runs(path)[0].label_column == "kind"


def test_saving_brings_another_writers_tags_into_the_space_on_show(user, path):
    space = user.app.view.space
    space.tags.add("ours", [1])
    user.app.runs.retagged()
    assert user.window.isWindowModified()
    (run,) = explorer.load_runs(path)
    run.space().tags.add("theirs", [1, 2])
    explorer.save_runs([run], path)
    save(user, path)
    assert space.table["tags"].cells()[:3] == ["", "ours; theirs", "theirs"]
    assert not user.app.document.unsaved_beyond_maps
