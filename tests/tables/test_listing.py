import numpy as np

from explorer.tables.listing import rows_containing, sorted_rows
from explorer.tables.table import Table

TABLE = Table.of(
    {
        "name": ["pear", "Fig (dried)", "", "apple", "梨"],
        "grams": ["10", "9", "n/a", "-2", "100"],
        "date": ["1/10/2020", "30/9/2020", "2/1/2021", "", "5/5/2019"],
    }
)


def test_rows_are_sorted_by_value_with_missing_ones_last():
    rows = np.arange(5)
    assert sorted_rows(TABLE["grams"], rows).tolist() == [3, 1, 0, 4, 2]
    assert sorted_rows(TABLE["grams"], rows, descending=True).tolist() == [4, 0, 1, 3, 2]
    assert sorted_rows(TABLE["date"], rows).tolist() == [4, 1, 0, 2, 3]
    assert sorted_rows(TABLE["name"], rows[:4]).tolist() == [3, 1, 0, 2]


def test_a_search_finds_every_word_in_any_column_and_takes_signs_as_they_are():
    assert np.flatnonzero(rows_containing(TABLE, "2020 FIG")).tolist() == [1]
    assert np.flatnonzero(rows_containing(TABLE, "(")).tolist() == [1]
    assert np.flatnonzero(rows_containing(TABLE, "梨")).tolist() == [4]
    assert rows_containing(TABLE, " ").all()
