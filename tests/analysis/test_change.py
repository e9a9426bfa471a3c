import random

import pytest

import explorer
from explorer import LexiscopeError
from explorer.analysis.comparison.parts import sentences_of, usual_groups

QUICK = {"model": "cbow", "dimensions": 16, "epochs": 5, "threads": 1, "least": 20}


def dealt_addresses(sample, write, swaps):
    """The addresses since 1960, dealt at random into the halves a and b. In b, the words are swapped."""
    numbers = [number for number, each in enumerate(sample.documents) if int(each.metadata["year"]) >= 1960]
    random.Random(0).shuffle(numbers)
    rows = ["half,text"]
    for place, number in enumerate(numbers):
        sentences = map(sample.sentence, range(*sample.document_offsets[number : number + 2]))
        own = swaps if place % 2 else {}
        text = "\n".join(" ".join(own.get(word, word) for word in sentence) for sentence in sentences)
        rows.append(f'{"ab"[place % 2]},"{text}"')
    return explorer.load_corpus(write("\n".join(rows), "halves.csv"), tokenizer="whitespace", text_column="text")


def test_a_planted_change_of_meaning_is_found_near_the_top(sample, write):
    found = explorer.change(
        dealt_addresses(sample, write, {"peace": "tax", "tax": "peace"}), "half", ["a", "b"], **QUICK
    )
    assert len(found.words) > 500
    assert {"peace", "tax"} <= {move.word for move in found.moved(5) if move.real}
    before, after = found.neighbours_of("peace")
    assert ("freedom" in before, "freedom" in after, "cuts" in after) == (True, False, True)
    assert "noise" not in found.verdict("peace")


def test_a_random_split_flags_almost_nothing(sample, write):
    found = explorer.change(dealt_addresses(sample, write, {}), "half", ["a", "b"], **QUICK)
    assert found.changed <= 0.02 * len(found.words)
    assert "which is noise" in found.verdict("peace")


@pytest.fixture
def years(write):
    rows = [f"{year},{party},some words of text" for year, party in ((1899, "Whig"), (1900, "x"), ("1945-05-08", "y"))]
    return explorer.load_corpus(write("\n".join(["year,party,text", *rows]), "a.csv"))


@pytest.mark.parametrize(
    ("column", "group", "chosen"),
    [
        ("year", "<1900", [1, 0, 0]),
        ("year", "<=1900", [1, 1, 0]),
        ("year", "1900..1945", [0, 1, 1]),
        ("year", "1899|>1944", [1, 0, 1]),
        ("party", "whig", [1, 0, 0]),
    ],
)
def test_a_group_is_a_value_a_bound_or_a_range(years, column, group, chosen):
    assert sentences_of(years, column, group).tolist() == chosen


def test_without_groups_the_early_text_is_set_against_the_late(sample):
    early, late = (sentences_of(sample, "year", group) for group in usual_groups(sample, "year"))
    assert not (early & late).any()
    assert [sample.whole.lengths[each].sum() / sample.tokens for each in (early, late)] == pytest.approx(
        [0.4] * 2, abs=0.02
    )


@pytest.mark.parametrize(
    ("column", "groups", "said"),
    [
        ("author", ["a", "b"], "It has: year, party"),
        ("year", ["<1800", ">1900"], "No document"),
        ("year", ["<=1900", ">=1900"], "overlap"),
        ("year", ["<1900"], "from 2 to"),
        ("year", ["<1900", ">1900"], "too few"),
    ],
)
def test_groups_that_cannot_be_compared_are_refused(years, column, groups, said):
    with pytest.raises(LexiscopeError, match=said):
        explorer.change(years, column, groups)
