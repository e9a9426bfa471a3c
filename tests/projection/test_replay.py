import numpy as np

import explorer
from explorer import Reporter
from explorer.models.task import RECORDS
from explorer.projection.replay import MOST_BYTES, Recorder
from explorer.runs.mapping import make_replay
from tests.texts import ANIMALS


def test_snapshots_of_any_size_of_model_stay_within_their_bound():
    recorder, matrix = Recorder(0), np.ones((5000, 2000), np.float32)
    for epoch in range(RECORDS):
        recorder.record(epoch, matrix)
    assert MOST_BYTES / 2 < recorder.finish().vectors.nbytes <= MOST_BYTES


def test_a_saved_run_replays_from_chaos_to_its_map(topics, small, tmp_path):
    run = explorer.train(topics, "skipgram", **small["skipgram"])
    point_map = explorer.make_map(run, layout="live")
    explorer.save_runs([run], tmp_path / "a.lexi")
    (run,) = explorer.load_runs(tmp_path / "a.lexi")
    replay = make_replay(run, run.maps["averaged"], Reporter())
    assert 5 < len(replay.epochs) <= RECORDS + 1
    assert (replay.epochs[0], round(replay.epochs[-1])) == (0, 20)
    assert np.allclose(replay.at(len(replay.epochs) - 1)[1], point_map.positions, atol=1e-6)
    animals = replay.frames[:, [word in ANIMALS for word in run.vectors.words]].std(1).sum(1)
    assert animals[0] > 1.5 * animals[-1]


def test_the_snapshots_of_a_continued_run_go_on_from_its_parents_epochs(trained):
    assert explorer.train_more(trained["nnlm"], epochs=1).snapshots.epochs[0] >= 4
