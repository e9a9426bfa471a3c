import itertools
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.palette import VISIONS, linear_rgb, oklab
from explorer.base.errors import LexiscopeError
from explorer.figures.colours import DARK, LIGHT
from explorer.figures.map.colouring import NONE, SHADES, colour_by_column, colour_points, fitting_mode, only
from explorer.figures.map.scene import make_scene
from explorer.figures.map.style import make_style
from explorer.projection.point_map import PointMap
from explorer.projection.region_names import name_regions
from explorer.spaces.bins import MISSING, OTHER, bins_of, is_worth_a_chart
from explorer.spaces.kinds import POINTS
from explorer.spaces.space import Space
from explorer.tables.table import Table


def mapped(label=None, **columns):
    """Give a map and its space. Row n lies in region n % 4."""
    table = Table.of({name: [str(cell) for cell in cells] for name, cells in columns.items()})
    positions = np.random.default_rng(0).normal(size=(len(table), 2)).astype(np.float32)
    regions = (np.arange(len(table)) % 4).astype(np.uint8)
    return PointMap(positions, regions, "umap", kept=np.ones(len(table))), Space(positions, table, label, POINTS)


def least_distance(colours, vision="normal"):
    return min(np.linalg.norm(a - b) for a, b in itertools.combinations(oklab(linear_rgb(colours), vision), 2))


def passing(column, conditions):
    return np.flatnonzero(np.all([each.test(column)[0] for each in conditions], 0)).tolist()


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_the_colours_can_be_told_apart_and_the_first_eight_by_colour_blind_eyes_too(theme):
    assert oklab(linear_rgb(("#ff0000",)))[0] == pytest.approx([0.628, 0.225, 0.126], abs=1e-3)  # as published
    assert least_distance(("#c03809", "#598200"), "deuteranopia") < 0.04  # a red and a green that they confuse
    assert len(theme.classes) == 20
    assert least_distance((*theme.classes, theme.other, theme.missing, theme.surface)) > 0.095
    assert min(least_distance(theme.classes[:8], vision) for vision in VISIONS) > 0.095


def test_a_category_keeps_its_colour_in_a_part_of_the_map_under_a_filter_and_in_another_order():
    cells = ["class 10", "class 2", "class 2", "cat"] * 5
    point_map, space = mapped(kind=cells)
    assert colour_by_column(point_map, space, "KIND").shades[:4].tolist() == [2, 1, 1, 0]
    part = replace(point_map, positions=point_map.positions[:2], chosen=np.array([4, 0]))
    assert colour_by_column(part, space, "kind").shades.tolist() == [2, 2]
    filtered = colour_points(point_map, space, shown=np.arange(20) < 2)
    assert filtered.shades[:4].tolist() == [2, 1, NONE, NONE]
    assert [(filtered.passing[shade], filtered.counts[shade]) for shade in range(3)] == [(0, 5), (1, 10), (1, 5)]
    assert only(filtered, np.array([1, 2])).shades[:4].tolist() == [NONE, 1, NONE, NONE]
    assert colour_by_column(*mapped(kind=["cat"] * 9 + cells[::-1]), "kind").shades[-4:].tolist() == [0, 1, 1, 2]


def test_past_twenty_the_smallest_are_other_and_each_key_filters_exactly_its_rows():
    names = ["a|b", "a", "A", "<5", "1..3", *(f"k{number}" for number in range(15))]
    point_map, space = mapped(kind=[*names, *names, "rare", "rarer", ""])
    colouring = colour_by_column(point_map, space, "kind")
    assert colouring.shades[-3:].tolist() == [OTHER, OTHER, MISSING]
    assert colouring.keys[-2:] == [(OTHER, "2 more"), (MISSING, "No value")]
    for chosen in [*({shade} for shade, _ in colouring.keys), {3, OTHER}, {0, MISSING}]:
        conditions = colouring.categories.conditions(chosen)
        rows = np.flatnonzero(np.isin(colouring.shades, list(chosen)))
        assert passing(space.table["kind"], conditions) == rows.tolist()
        assert colouring.categories.chosen(conditions) == chosen


def test_a_new_tag_recolours_no_other_and_a_row_counts_under_each_of_its_tags():
    point_map, space = mapped(size=range(6))
    space.tags.add("wrong", [0, 1])
    space.tags.add("again", [1, 2, 3])
    colouring = colour_by_column(point_map, space, "tags")
    assert colouring.shades.tolist() == [0, 1, 1, 1, MISSING, MISSING]
    assert [colouring.counts[0], colouring.counts[1]] == [2, 3]
    assert passing(space.table["tags"], colouring.categories.conditions({0})) == [0, 1]


@pytest.mark.parametrize("outliers", [[1e9], [9999] * 10, [-1e300, 1e300]])
def test_outliers_do_not_flatten_a_scale(outliers):
    colouring = colour_by_column(*mapped(grams=[*np.linspace(1, 9.9, 90), *outliers, "n/a"]), "grams")
    assert len(set(colouring.shades[:90].tolist())) >= 15
    assert colouring.shades[[0, 89, -2, -1]].tolist() == [0, SHADES - 1, SHADES - 1, MISSING]
    assert colouring.ends[1] == "≥ 10"


@pytest.mark.parametrize(
    "cells",
    [
        np.arange(-30, 70) / 10,
        np.arange(1990, 2030),
        np.arange(1, 50) * 1e-9,
        10_000 // np.arange(1, 500),
        np.datetime64("2020-02-20") + np.arange(90),
        np.datetime64("2020-02-20T10:00:00") + 77 * np.arange(90),
        [0] * 300 + [0.5, 2.5],
        [0.5] * 9,
    ],
)
def test_a_brush_keeps_exactly_the_rows_of_its_bars(cells):
    column = (space := mapped(value=cells)[1]).table["value"]
    bins = bins_of(space, column)
    of_row = bins.of_cell[column.codes]
    assert of_row.max() < len(bins.intervals) <= 20
    assert (np.diff(of_row[np.argsort(column.values())].astype(int)) >= 0).all()
    assert len(set(of_row.tolist())) >= min(len(set(cells)), 10)
    for number in range(len(bins.intervals)):
        if conditions := bins.intervals.conditions("value", number, number):
            assert passing(column, conditions) == np.flatnonzero(of_row == number).tolist()
            assert bins.intervals.chosen("value", conditions) == range(number, number + 1)


def test_dates_label_their_ends_and_are_not_guessed_at():
    assert colour_by_column(*mapped(day=np.datetime64("2020-02-20") + np.arange(90)), "day").ends == (
        "2020-02-20",
        "2020-05-19",
    )
    with pytest.raises(LexiscopeError, match="order of dates"):
        colour_by_column(*mapped(day=["01/02/2020", "03/04/2020"]), "day")


def test_points_open_in_their_classes_and_ids_and_texts_get_no_chart():
    rows = np.arange(60)
    columns = {"index": rows, "user_id": rows * 7, "text": [f"text {row}" for row in rows], "size": rows**2 / 8}
    space = mapped(**columns, split=["train", "test"] * 30, predicted=rows % 12, digit=rows % 10)[1]
    assert fitting_mode(space) == fitting_mode(space, "column:gone") == "column:digit"
    assert [each.name for each in space.table if is_worth_a_chart(each)] == ["size", "split", "predicted", "digit"]
    assert fitting_mode(mapped(**columns)[1]) == "region"


def test_a_region_is_named_once_by_its_category_and_the_label_is_not_repeated_all_over():
    classes = [("cat", "cat", "dog", f"bird {row % 5}")[row % 4] for row in range(800)]
    point_map, space = mapped("kind", kind=classes)
    assert [(region.number, region.name) for region in name_regions(point_map, space)] == [(0, "cat"), (2, "dog")]
    style = make_style(make_scene(point_map, space), colour_points(point_map, space))
    assert np.count_nonzero(style.reveal < 15) == 0
    assert 0 < np.count_nonzero(style.reveal < 30) < 100


def test_two_categories_that_share_a_region_are_named_there_and_not_on_an_island():
    point_map, space = mapped("kind", kind=["cat"] * 100 + ["dog"] * 100 + ["owl"] * 100)
    regions = np.repeat(np.uint8([0, 1, 2]), [190, 10, 100])
    named = name_regions(replace(point_map, regions=regions), space)
    assert {region.name: region.number for region in named} == {"cat": 0, "dog": 0, "owl": 2}


def test_a_region_of_texts_is_named_by_the_words_that_the_others_lack():
    subjects = "the price of Coffee", "about their wheat", "我们的足球", "the"
    texts = [f"Reuters says {subjects[row % 4]} {row}" for row in range(400)]
    assert [region.name for region in name_regions(*mapped("text", text=texts))] == ["coffee · price", "wheat", "足球"]
