import numpy as np
import pytest

from explorer import Reporter
from explorer.base import cores
from explorer.base.errors import LexiscopeError, StoppedError
from explorer.projection import graph, stages, unit_vectors
from explorer.projection.large_layout import closeness_curve
from explorer.projection.neighbours import NO_ROW, nearest_rows
from explorer.projection.settings import MapSettings
from explorer.projection.stages import finish_map, settle_map
from explorer.projection.umap_process import UmapProcess
from explorer.runs.points import run_of_points
from explorer.spaces.space import unit_rows
from tests.vectors_of import clumps


@pytest.fixture(autouse=True)
def large_at_a_thousand(monkeypatch):
    monkeypatch.setattr(graph, "MOST_EXACT", 1000)
    monkeypatch.setattr(stages, "MOST_FOR_UMAP", 1000)
    monkeypatch.setattr(stages, "_FIRST_PICTURE", 500)
    monkeypatch.setattr(unit_vectors, "_MOST_COPIED", 0)


def space_of(matrix):
    return run_of_points(matrix, name="points").space()


def mapped(space, reporter=None, chosen=None, **settings):
    first = settle_map(space, MapSettings(**settings), Reporter(), chosen=chosen)
    with UmapProcess() as process:
        return first, finish_map(first, space, process, reporter or Reporter())


def test_a_sample_comes_first_and_then_every_row_with_its_clump():
    first, finished = mapped(space_of(clumps(3000).matrix))
    assert len(first) == 500
    assert first.rows.max() > 2900
    assert not first.finished
    assert finished.finished
    assert np.array_equal(finished.rows, np.arange(3000))
    apart = np.linalg.norm(finished.positions[:400, None] - finished.positions[400:], axis=2)
    assert (apart.argmin(1) % 8 == np.arange(400) % 8).mean() > 0.99
    assert (finished.positions[first.rows] * first.positions).sum(1).mean() > 0.8  # it lies as the sample does


def test_a_curved_sheet_is_unrolled_with_most_neighbours_kept():
    sheet = np.random.default_rng(0).random((3000, 2))
    waves = sheet @ np.random.default_rng(1).normal(0, 2, (2, 16))
    finished = mapped(space_of(np.hstack([np.sin(waves), np.cos(waves)])))[1]
    assert finished.neighbours_kept > 0.65


@pytest.mark.parametrize("layout", ["umap", "live", "pca"])
def test_rows_without_a_direction_are_not_placed_and_equal_rows_lie_together(layout):
    matrix = clumps(3000).matrix.copy()
    matrix[1500:] = matrix[1500]
    matrix[7] = 0
    matrix[9, 2] = np.nan
    finished = mapped(space_of(matrix), layout=layout)[1]
    assert np.array_equal(finished.rows, np.delete(np.arange(3000), [7, 9]))
    assert np.isfinite(finished.positions).all()
    others = finished.positions[finished.rows < 1500]
    assert finished.positions[finished.rows >= 1500].std(0).max() < others.std(0).max()


def test_isolated_rows_are_all_mapped_and_no_others():
    chosen = np.arange(1, 3000, 2)
    assert np.array_equal(mapped(space_of(clumps(3000).matrix), chosen=chosen)[1].rows, chosen)


def test_a_limit_takes_a_sample_from_all_over():
    rows = MapSettings(words=100).rows(space_of(clumps(3000).matrix))
    assert len(set(rows)) == 100
    assert 1200 < rows.mean() < 1800


def test_the_map_depends_on_the_seed_and_not_on_the_number_of_cores(monkeypatch):
    matrix = clumps(2000).matrix
    positions = mapped(space_of(matrix), rounds=20)[1].positions
    monkeypatch.setattr(cores, "usable_cores", lambda: 5)
    assert np.array_equal(mapped(space_of(matrix), rounds=20)[1].positions, positions)
    assert not np.array_equal(mapped(space_of(matrix), rounds=20, seed=1)[1].positions, positions)


@pytest.mark.parametrize("stage", ["Finding", "Placing", "Laying", "Counting"])
def test_each_stage_can_be_stopped(stage):
    reporter = Reporter(lambda event: stage in str(event.stage) and reporter.stop())
    with pytest.raises(StoppedError):
        mapped(space_of(clumps(2000).matrix), reporter, rounds=20)


def test_the_closeness_curve_has_the_parameters_that_umap_learn_documents():
    assert closeness_curve(0.1) == pytest.approx((1.577, 0.895), abs=0.002)


@pytest.mark.parametrize("rows", [300, 3000])
def test_nearest_rows_are_the_true_ones_without_the_row_itself_or_a_zero_row(rows):
    matrix = clumps(rows).matrix.copy()
    matrix[5] = 0
    matrix[20] = 3 * matrix[10]
    space = space_of(matrix)
    found = nearest_rows(space, 5, Reporter())
    cosines = unit_rows(matrix) @ unit_rows(matrix).T - 9 * np.eye(rows)
    assert (found.rows[5] == NO_ROW).all()
    assert 5 not in found.rows
    assert found.rows[[10, 20], 0].tolist() == [20, 10]
    assert found.similarities[6:] == pytest.approx(np.take_along_axis(cosines, found.rows, 1)[6:], abs=1e-5)
    assert np.isclose(found.similarities, -np.sort(-cosines)[:, :5], atol=1e-5).mean() > 0.98
    events = []
    nearest_rows(space, 10, Reporter(events.append))
    assert not events  # nothing was searched again


def test_isolating_only_zero_rows_is_refused():
    matrix = clumps().matrix.copy()
    matrix[:3] = 0
    with pytest.raises(LexiscopeError, match="nothing to map"):
        mapped(space_of(matrix), chosen=np.arange(3))
