import numpy as np
import pytest

from explorer import LexiscopeError
from explorer.spaces.kinds import POINTS
from explorer.spaces.space import Space
from explorer.tables.conditions import select
from explorer.tables.table import Table


@pytest.fixture
def space():
    space = Space(np.eye(4), Table.of({"label": list("abcd")}), "label", POINTS)
    space.tags.add("fix", [2, 0, 2])
    space.tags.add("check", np.array([False, True, True, False]))
    return space


def test_the_column_lists_each_rows_tags_and_follows_edits(space):
    assert space.table["tags"].cells() == ["fix", "check", "check; fix", ""]
    space.tags.rename("check", "fix")
    assert space.table["tags"].cells() == ["fix", "fix", "fix", ""]
    space.tags.remove("fix", {0, 1, 2})
    assert space.table.names == ["label"]


@pytest.mark.parametrize(("where", "rows"), [("tags=fix", [0, 2]), ("tags!=fix", [1, 3]), ("tags=fi", [])])
def test_a_filter_finds_a_tag_among_several(space, where, rows):
    assert np.flatnonzero(select(space.table, where, "points").kept).tolist() == rows


def test_the_tables_own_column_of_tags_stays():
    space = Space(np.eye(2), Table.of({"tags": ["a", "b"]}), None, POINTS)
    space.tags.add("fix", 1)
    assert space.identities([1]) == {"row": ["1"], "tags": ["b"], "tags_": ["fix"]}


@pytest.mark.parametrize(
    ("name", "rows", "message"),
    [(" ", [0], "needs a name"), ("a;b", [0], "semicolon"), ("a", [-1], "no row -1"), ("a", [0.5], "whole numbers")],
)
def test_bad_tags_are_refused(space, name, rows, message):
    with pytest.raises(LexiscopeError, match=message):
        space.tags.add(name, rows)
