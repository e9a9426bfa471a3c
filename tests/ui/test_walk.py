import threading

from tests.ui.ledger import MOVES, Ledger
from tests.ui.walking import Walker, write_files


def test_a_random_walk_leaves_no_error_job_or_thread(user, small, tmp_path):
    (folder := tmp_path / "files").mkdir()
    models = {name: small[name] for name in ("ngram", "nnlm", "skipgram")}
    walker = Walker(user.window, folder, write_files(folder), models, seed=1)
    user.open(folder / "saved.lexi")
    walker.walk(150)
    assert walker.come_to_rest(patience=60)
    assert not walker.errors
    assert min(walker.done[move] for move in ("train", "stop", "delete", "open")) > 0
    assert user.app.close(patience=60)
    assert [thread.name for thread in threading.enumerate() if thread.name.startswith(("train", "score"))] == []


def test_a_short_walk_of_opening_saving_quitting_and_crashing_loses_nothing(user, tmp_path):
    (folder := tmp_path / "ledger").mkdir()
    ledger = Ledger(folder, seed=1, moves=MOVES | {"quit": 2, "kill": 2})
    ledger.walk(400, until_seen=(events := ("merges", "closings", "recoveries")))
    assert [each for each in events if not ledger.done[each]] == []
