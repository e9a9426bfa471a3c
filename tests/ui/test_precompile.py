import json
import re
import subprocess
import sys
import tomllib

import pytest

from explorer.base.reporter import Reporter
from explorer.ui import precompile
from launcher import ROOT
from launcher.environment import FIRST_LIBRARIES

# A new process, since this one has loaded the kernels of other tests.
COUNTING = """
import json, sys
from numba.core.dispatcher import Dispatcher

needed = []  # the kernels that were compiled, or loaded from the cache
add_overload = Dispatcher.add_overload
Dispatcher.add_overload = lambda self, code: needed.append(self.py_func.__name__) or add_overload(self, code)
{set_up}
found = dict(prepared=needed[:], modules=list(sys.modules))
needed.clear()
{use}
print(json.dumps(found | dict(missed=needed)))
"""
DEFAULT_USE = """
import explorer
for text in ("README.md", "sample:chinese"):
    corpus = explorer.load_corpus(text)
    explorer.train(corpus, "ngram")
    explorer.make_map(explorer.train(corpus, "skipgram", epochs=1), layout="live").save(sys.argv[1])
"""
MAPS_OF_EACH_SIZE = """
import numpy as np
from explorer.projection.point_map import MOST_FOR_UMAP
for points in (300, 3000, MOST_FOR_UMAP):
    random = np.random.default_rng(0)
    neighbours = (np.arange(points)[:, None] + 7 * np.arange(15)) % points
    distances = np.sort(random.random((points, 15), np.float32))
    start = random.random((points, 2), np.float32)
    project(neighbours.astype(np.int32), distances, start, np.array([0, 0.2, 4, 5, 20, 0]))
"""


def kernels_needed(set_up, use, *arguments):
    command = sys.executable, "-c", COUNTING.format(set_up=set_up, use=use), *arguments
    return json.loads(subprocess.check_output(command, cwd=ROOT).splitlines()[-1])


def test_default_use_needs_only_what_the_set_up_compiles_with_the_first_libraries(tmp_path):
    set_up = "from explorer.ui import precompile; precompile._compile_kernels()"
    found = kernels_needed(set_up, DEFAULT_USE, str(tmp_path / "map.png"))
    assert "choose_labels" in found["prepared"]
    assert found["missed"] == []
    requirements = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    libraries = {re.match(r"\w+", requirement)[0].lower() for requirement in requirements}
    assert libraries & {module.lower() for module in found["modules"]} <= set(FIRST_LIBRARIES)


@pytest.mark.timeout(600)  # umap-learn compiles the first time that it is ever used
def test_umap_learn_warms_up_for_maps_of_every_size_and_for_no_other_layout():
    found = kernels_needed(
        "from explorer.projection.umap_worker import warm_up; project = warm_up()", MAPS_OF_EACH_SIZE
    )
    assert found["missed"] == []
    assert any("adam" in name for name in found["prepared"])
    assert not any("momentum" in name or "tree" in name for name in found["prepared"])


def test_the_window_compiles_in_the_background_until_that_is_done_and_again_after_an_upgrade(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(precompile, "kernel_cache", lambda: tmp_path / "cache")
    monkeypatch.setattr(precompile, "_PACKAGE", tmp_path)
    monkeypatch.setattr(precompile, "_STEPS", {})
    monkeypatch.setattr(precompile, "start_python", lambda arguments, **_: started.append(arguments))
    precompile.start_compiling()
    assert started == [["-m", "explorer.ui.precompile", "kernels"]]
    precompile.compile_part("kernels")
    precompile.start_compiling()
    assert len(started) == 1
    (tmp_path / "newer.py").touch()
    precompile.start_compiling()
    assert len(started) == 2


def test_the_kept_sample_is_the_one_read_afresh_and_is_not_used_when_damaged_or_old(tmp_path, monkeypatch, write):
    path = write("The cat sat on the mat with Mr. Smith. A dog ran in the park.\n" * 20)
    (tmp_path / "cache").mkdir()
    monkeypatch.setattr(precompile, "kernel_cache", lambda: tmp_path / "cache")
    monkeypatch.setattr(precompile, "SAMPLE", str(path))
    fresh = precompile.read_sample(Reporter())
    precompile.compile_part("sample")
    path.write_text("Another text is here now.")
    kept = precompile.read_sample(Reporter())
    assert kept.fingerprint == fresh.fingerprint
    assert kept.arguments == fresh.arguments
    assert kept.warnings == fresh.warnings
    assert kept.vocabulary.salience.tolist() == fresh.vocabulary.salience.tolist()
    with monkeypatch.context() as upgraded:
        upgraded.setattr(precompile, "_last_change", lambda: "later")
        assert precompile.read_sample(Reporter()).tokens == 5
    next((tmp_path / "cache").glob("*.zip")).write_bytes(b"PK")
    assert precompile.read_sample(Reporter()).tokens == 5
