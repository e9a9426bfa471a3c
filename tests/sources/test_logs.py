"""Logs with weights and typed times, and baskets under a title."""

import json
from collections import Counter

import pytest

import explorer
from explorer import LexiscopeError
from explorer.base.errors import StoppedError
from explorer.base.reporter import Progress, Reporter
from explorer.evaluation.items.standings import questions_of
from tests.documents import delimited

BANDS = [f"{first} {second}" for first in ("pale", "tin", "low", "far") for second in ("fox", "choir", "tide", "lamp")]
COUNTS = [20, 20, 39, 40, 90, 5000]
COPIES = [1, 1, 1, 2, 3, 5]  # 1 + log2(count / 20), rounded down, and five at most


def plays(users):
    return [[f"u{n}", BANDS[(n + 3 * k) % 16], count] for n in range(users) for k, count in enumerate(COUNTS)]


@pytest.fixture
def table(write):
    return lambda content, name="a.csv", **settings: explorer.load_corpus(write(content, name), **settings)


@pytest.mark.parametrize("users", [5, 60])
@pytest.mark.parametrize("header", [[], [["user", "artist", "plays"]], [["who", "band", "times"]]])
def test_a_play_log_has_the_artists_as_items_and_the_plays_as_weights(table, header, users):
    corpus = table(delimited([*header, *plays(users)], delimiter="\t"), "a.tsv")
    assert corpus.settings.layout == "events"
    assert corpus.sentences == users
    assert Counter(corpus.sentence(0)) == dict(zip(BANDS[::3], COPIES, strict=True))


def test_the_weight_can_be_turned_off_or_chosen(table):
    assert table(delimited([["user", "artist", "plays"], *plays(5)]), weight_column="none").sentence(0) == BANDS[::3]
    orders = delimited([["order", "product", "quantity"], *plays(5)])
    assert table(orders).tokens == 30
    assert table(orders, weight_column="quantity").tokens == 5 * sum(COPIES)


def test_a_weighted_item_is_asked_once_and_its_copies_do_not_give_it_away(table):
    corpus = table(delimited(plays(200)), holdout=0.2)
    questions = questions_of(corpus, validation=False)
    assert len(questions) == questions.drawn == 6 * len(corpus.test) > 0
    for hidden, given in zip(questions.hidden, questions.given, strict=True):
        assert len({hidden, *given}) == len(given) + 1 == 6


def test_a_log_is_filtered_by_typed_columns(table):
    rows = [
        ["o1", "tea", "2,5"],
        ["o1", "jam", "1-"],
        ["o1", "rye", "+3"],
        ["o2", "tea", "1.200,5"],
        ["o2", "jam", "?"],
    ]
    corpus = table(delimited([["order", "product", "quantity"], *rows]), where="quantity>0")
    assert list(corpus) == [["tea", "rye"], ["tea"]]
    assert any("can't be read: 1" in str(note) for note in corpus.warnings)


def test_times_in_several_zones_and_plain_steps_give_the_order(table):
    zoned = "user,item,time\n1,b,2024-03-01T09:10:00Z\n1,a,2024-03-01T17:00:00+08:00\n1,c,n/a\n"
    assert list(table(zoned)) == [["a", "b"]]
    assert list(table("user,item,time\n1,b,10\n1,a,9\n1,c,11\n")) == [["a", "b", "c"]]


def test_a_filter_that_leaves_nothing_says_so(table):
    with pytest.raises(LexiscopeError, match="No row meets"):
        table("user,item,price\n1,a,2\n1,b,3\n", where="price>9")


GOODS = ["tea", "rye bread", "jam", "oats", "salt"]
BASKETS = [[GOODS[(n + k) % 5] for k in range(1 + n % 3)] for n in range(30)]


@pytest.mark.parametrize(
    "title", ["Corner shop\n", "Till 3, March 2024\n", "Weekly report\nExported on Monday\n\n", "超市购物记录\n"]
)
def test_a_title_above_baskets_is_passed_over_with_a_note(table, title):
    corpus = table(title + delimited(BASKETS))
    assert list(corpus) == BASKETS
    assert "taken for the title" in str(corpus.warnings[0])
    assert table(title + delimited(BASKETS), header_row=0).sentences > len(BASKETS)


@pytest.mark.parametrize("first", [["saffron"], ["saffron", "wild rice"]])
def test_a_first_basket_of_rare_items_is_kept(table, first):
    assert list(table(delimited([first, *BASKETS]))) == [first, *BASKETS]


def test_a_list_of_items_under_a_key_is_a_basket(table):
    lines = [json.dumps({"order_id": n, "items": basket}) for n, basket in enumerate(BASKETS)]
    assert list(table("\n".join(lines), "a.jsonl")) == BASKETS


@pytest.mark.parametrize("header", ["user,item", "id,text"])
def test_a_long_table_reports_progress_and_can_be_stopped(write, header):
    path = write(header + "\n" + "".join(f"{n // 9},thing {n % 997}\n" for n in range(150_000)), "a.csv")
    fractions = []

    def listen(event):
        if isinstance(event, Progress) and event.fraction:
            fractions.append(event.fraction)
            reporter.stop()

    reporter = Reporter(listen)
    with pytest.raises(StoppedError):
        explorer.load_corpus(path, reporter=reporter)
    assert max(fractions) < 0.5


def test_short_texts_with_counts_beside_them_are_no_play_log(table):
    assert not table(delimited([["author", "headline", "likes"], *plays(20)])).has_items


@pytest.mark.parametrize(
    "rows",
    [
        [["tea", "café"], ["cafe\u0301", "tea\0"]],
        [["user", "item"], [1, "tea"], [1, "café"], [2, "cafe\u0301"], [2, "tea\0"]],
    ],
)
def test_an_accent_typed_in_two_ways_and_padding_make_no_second_item(table, rows):
    corpus = table(
        "\n".join(",".join(map(str, row)) for row in rows),
        encoding="utf-8",
        layout="events" if len(rows) > 2 else "baskets",
    )
    assert list(corpus) == [["tea", "café"], ["café", "tea"]]


@pytest.mark.parametrize(
    ("content", "said"), [("user,item\n1,\n2,\n", "each of user, item"), ("id,text\n1,\n", "“text”")]
)
def test_an_empty_column_is_named(table, content, said):
    with pytest.raises(LexiscopeError, match=f"No row .* {said}"):
        table(content)


def test_baskets_of_three_numbered_items_are_no_play_log(table):
    baskets = [[str(11 + n % 37), str(11 + n % 41), str(11 + n % 43)] for n in range(50, 350)]
    assert list(table(delimited(baskets))) == baskets


def test_a_code_before_the_artists_name_is_the_item_and_the_name_its_title(table):
    corpus = table(delimited([user, f"mb-{BANDS.index(band)}", band, count] for user, band, count in plays(20)))
    assert corpus.sentence(0, 2) == ["mb-0", "mb-3"]
    assert corpus.sentence(0, 2, titled=True) == [BANDS[0], BANDS[3]]


def test_ratings_without_a_header_are_a_log(write):
    watched = [[f"film{(3 * user + turn) % 20}" for turn in range(5)] for user in range(12)]
    rows = [f"u{user}\t{film}\t{1 + user % 5}\n" for user, films in enumerate(watched) for film in films]
    assert list(explorer.load_corpus(write("".join(rows), "ratings.tsv"))) == watched
