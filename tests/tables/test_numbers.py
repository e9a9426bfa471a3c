import numpy as np
import polars as pl
import pytest

from explorer import LexiscopeError
from explorer.tables.column import Column, Rules
from explorer.tables.conditions import select
from explorer.tables.table import Table


def kept(cells, where):
    return select(Table.of({"n": cells}), where, "a table").kept.tolist()


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["4", "4,75", "1.250"], [4, 4.75, 1250]),
        (["4.75", "1,250", "2 500", "+8", ".25", "1e3"], [4.75, 1250, 2500, 8, 0.25, 1000]),
        (["7-", "−7", "(7.50)", "7"], [-7, -7, -7.5, 7]),
        (["1.234.567,5", "1\u00a0000,5", "1'000"], [1234567.5, 1000.5, 1000]),
        (["$1,250.00", "-$3", "4 €", "12%", "１２"], [1250, -3, 4, 12, 12]),
        (["12,34,567"], [1234567]),
        (["0.125", "1.375"], [0.125, 1.375]),
        (["0,125", "1,375"], [0.125, 1.375]),
        (["3", "NA", "", "#DIV/0!"], [3, np.nan, np.nan, np.nan]),
    ],
)
def test_numbers_are_read_as_people_write_them(cells, values):
    np.testing.assert_array_equal(Column.of("n", cells).values(), values)


def test_an_open_decimal_mark_is_asked_for_only_where_the_answer_depends_on_it():
    cells = ["1.375", "2.625"]
    assert kept(cells, "n>0") == [True, True]
    with pytest.raises(LexiscopeError, match=r"1.375 \(point\) / 1375 \(comma\).*--decimal-mark"):
        kept(cells, "n>100")
    assert Column.of("n", cells, Rules(decimal_mark="comma")).values().tolist() == [1375, 2625]


def test_a_comma_that_is_taken_for_thousands_gets_a_note():
    column = Column.of("n", ["950", "1,375"])
    assert column.values().tolist() == [950, 1375]
    assert "taken to mark thousands" in str(column.notes()[0])


def test_a_files_own_numbers_ignore_the_decimal_mark():
    table = Table.of(pl.DataFrame({"n": [1.375, 2.625]})).under(None, decimal_mark="comma")
    assert table["n"].values().tolist() == [1.375, 2.625]


def test_ids_stay_as_written_and_distinct():
    cells = ["007", "7", "1e5", "100000", "NA"]
    column = Column.of("n", cells)
    assert (column.kind, column.cells(), column.missing.any()) == ("text", cells, False)
    assert kept(cells, "n=7") == [False, True, False, False, False]


def test_a_filter_counts_only_the_rows_that_it_drops_for_lack_of_a_value():
    table = Table.of({"n": ["1", "9", "?", "", "?"], "shop": ["a", "a", "a", "a", "b"]})
    selection = select(table, "n>5; shop=a", "a table")
    assert (np.flatnonzero(selection.kept).tolist(), selection.lacking) == ([1], 2)


def test_a_part_of_a_column_is_read_as_in_the_whole():
    assert Column.of("n", ["1.375", "2,5"]).take(np.array([0])).values().tolist() == [1375]


def test_an_id_with_a_letter_is_not_a_missing_number():
    cells = ["411", "412", "413", "414", "414B"]
    assert not Column.of("ShelfCode", cells).missing.any()
    assert Column.of("ShelfCode", [*cells[:4], "N/A"]).kind == "numbers"
