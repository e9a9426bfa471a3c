import datetime as dt

import numpy as np
import polars as pl
import pytest

from explorer import LexiscopeError
from explorer.tables.column import Column, Rules
from explorer.tables.dates import as_iso


def read(cells, name="sent", **rules):
    column = Column.of(name, cells, Rules(**rules))
    assert column.kind == "dates"
    return as_iso(column.values(), column.readings[0].ends[column.codes])


@pytest.mark.parametrize(
    ("cell", "meant"),
    [
        ("2017-12-31T23:30:00-08:00", "2017-12-31 23:30:00"),
        ("2018-01-01 00:15:00.250+0900", "2018-01-01 00:15:00"),
        ("2018-01-01T05:00:00Z", "2018-01-01 05:00:00"),
        ("2018-01-01 05:00:00 UTC", "2018-01-01 05:00:00"),
        ("2018/3/7 9:05", "2018-03-07 09:05:00"),
        ("2018. 3. 7.", "2018-03-07"),
        ("3/27/2018 12:05 AM", "2018-03-27 00:05:00"),
        ("3/27/18, 1:05\u202fpm", "2018-03-27 13:05:00"),
        ("27.3.2018", "2018-03-27"),
        ("Tue, 27 Mar 2018 22:10:00 -0500 (CDT)", "2018-03-27 22:10:00"),
        ("Tue Mar 27 22:10:00 +0000 2018", "2018-03-27 22:10:00"),
        ("Tue Mar  6 22:10:00 2018", "2018-03-06 22:10:00"),
        ("27/Mar/2018:22:10:00 +0100", "2018-03-27 22:10:00"),
        ("Tuesday, March 27th, 2018", "2018-03-27"),
        ("Sept. 5, 1887", "1887-09-05"),
        ("5 March 1066", "1066-03-05"),
        ("27-Mar-18", "2018-03-27"),
        ("27MAR2018", "2018-03-27"),
        ("27. März 2018", "2018-03-27"),
        ("27 de marzo de 2018", "2018-03-27"),
        ("2018 Mar 27", "2018-03-27"),
        ("19840229", "1984-02-29"),
        ("19840229235900", "1984-02-29 23:59:00"),
        ("2018年3月7日 下午3:05", "2018-03-07 15:05:00"),
        ("2018年3月7日 星期三", "2018-03-07"),
        ("２０１８年３月７日", "2018-03-07"),
        ("二〇一八年十二月二十日", "2018-12-20"),
        ("2018年11月", "2018-11"),
        ("2018年", "2018"),
        ("Feb 2017", "2017-02"),
        ("Feb-17", "2017-02"),
        ("2017-02", "2017-02"),
        ("02/2017", "2017-02"),
        ("2017M02", "2017-02"),
        ("2017Q3", "2017-Q3"),
        ("Q3 2017", "2017-Q3"),
        ("3Q17", "2017-Q3"),
        ("2017年第三季度", "2017-Q3"),
        ("2021-W01", "2021-01-04"),
    ],
)
def test_a_date_is_read_in_its_usual_spellings(cell, meant):
    assert read([cell]) == [meant]


def test_times_from_several_zones_keep_their_days_and_their_true_order():
    column = Column.of("at", ["2017-12-31T23:00:00-08:00", "2018-01-01T01:00:00+09:00"])
    assert np.diff(column.values()).tolist() == [2 * 3600]
    assert np.diff(column.instants()).tolist() == [-15 * 3600]


def test_a_year_of_two_digits_is_never_in_the_future():
    next_year = dt.date.today().year + 1
    cells = ["7/24/69", "7/24/04", f"7/24/{next_year % 100}"]
    assert read(cells) == ["1969-07-24", "2004-07-24", f"{next_year - 100}-07-24"]


@pytest.mark.parametrize(
    ("cells", "first"),
    [
        (["05.06.2021", "10.28.2021"], "2021-05-06"),
        (["05.06.2021", "28.10.2021"], "2021-06-05"),
        (["05/06/21", "28/06/21"], "2021-06-05"),
        (["05/06/21", "98/06/21"], "2005-06-21"),
    ],
)
def test_one_date_settles_the_order_of_the_whole_column(cells, first):
    assert read(cells)[0] == first


def test_an_open_order_is_asked_for_and_the_answer_is_obeyed():
    cells = ["21/11/30", "22/01/14", "22/02/03"]
    with pytest.raises(LexiscopeError, match=r"\(day-first\).*2021-11-30 \(year-first\).*--date-order"):
        read(cells)
    assert read(cells, date_order="year-first") == ["2021-11-30", "2022-01-14", "2022-02-03"]


def test_dates_that_contradict_the_setting_are_missing_and_counted():
    column = Column.of("sent", ["03/04/2021", "25/04/2021", "26/04/2021"], Rules(date_order="month-first"))
    assert column.missing.tolist() == [False, True, True]
    assert "missing: 2, such as 25/04/2021" in str(column.notes()[0])


def test_a_column_in_two_orders_is_never_read_cell_by_cell():
    with pytest.raises(LexiscopeError, match="--date-order"):
        read(["25/04/2021", "04/26/2021", "01/01/2021"])


def test_what_is_no_date_is_missing():
    assert read(["n.d.", "N/A", "", "1 May 1901", "1902", "1903-02-30", "1904-02-29"]) == [
        *("", "", "", "1901-05-01", "1902", "", "1904-02-29")
    ]


@pytest.mark.parametrize(
    ("name", "cell", "meant"),
    [
        ("created_utc", "1500000000", "2017-07-14 02:40:00"),
        ("date", "43831", "2020-01-01"),
        ("月份", "201803", "2018-03"),
    ],
)
def test_numbers_are_dates_only_under_a_name_that_says_so(name, cell, meant):
    assert read([cell], name) == [meant]
    assert Column.of("views", [cell]).kind == "numbers"


@pytest.mark.parametrize(("name", "cells"), [("order_id", ["20180101", "20180102"]), ("release", ["1.2.10", "1.3.11"])])
def test_ids_and_versions_are_no_dates(name, cells):
    assert Column.of(name, cells).kind != "dates"


@pytest.mark.parametrize("name", ["monthly_income", "candidate", "response_time", "updated_rows"])
def test_a_name_that_only_resembles_a_dates_leaves_numbers_alone(name):
    assert Column.of(name, ["31000", "45000"]).kind == "numbers"


def test_the_first_of_each_month_is_not_taken_for_the_year_2001():
    with pytest.raises(LexiscopeError, match="year-first"):
        read(["18/04/01", "19/04/01", "20/04/01"])


def test_a_files_own_dates_are_taken_as_they_are():
    late = pl.Series([dt.datetime(2018, 1, 1, 3), None]).dt.replace_time_zone("UTC")
    assert read(late.dt.convert_time_zone("America/Chicago")) == ["2017-12-31 21:00:00", ""]


@pytest.mark.parametrize(
    ("name", "cell", "meant"),
    [
        ("x", "Friday the 2nd of July, 2021", "2021-07-02"),
        ("x", "Friday, 2021-07-02", "2021-07-02"),
        ("x", "2 July 2021 (Friday)", "2021-07-02"),
        ("x", "4:05 PM · Jul 2, 2021", "2021-07-02 16:05:00"),
        ("x", "16:05, 2 July 2021", "2021-07-02 16:05:00"),
        ("x", "FY2021 Q3", "2021-Q3"),
        ("x", "Q3 FY21", "2021-Q3"),
        ("x", "FY2021", "2021"),
        ("Date Received", "44379", "2021-07-02"),
        ("sent_at", "1625184000", "2021-07-02"),
        ("timestamp_ms", "1625184000000", "2021-07-02"),
    ],
)
def test_weekdays_fiscal_periods_and_counted_times_are_dates(name, cell, meant):
    (reading,) = Column.of(name, [cell]).readings
    assert as_iso(reading.values, reading.ends) == [meant]


def test_seasons_are_not_months():
    seasons = Column.of("session", ["2008-09", "2009-10", "2010-11", "2011-12", "2012-13"])
    assert seasons.ordered.values().tolist() == [2008, 2009, 2010, 2011, 2012]
    assert Column.of("session", ["2008-09", "2008-10"]).kind == "dates"
