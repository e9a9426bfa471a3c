import io
import os
import re
import sys
from contextlib import nullcontext
from pathlib import Path

import psutil
import PySide6
import pytest

import launcher
import run
from explorer.base import desktop
from launcher import SetupError, environment, progress_page, pythons
from launcher.environment import CPU_INDEX, Environment, usual_folder
from launcher.steps import Steps
from launcher.support import System, why_unsupported
from launcher.system_packages import prepare_system

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the check")


@pytest.fixture
def place(tmp_path):
    return Environment(tmp_path / "venv")


@pytest.fixture
def commands(place, monkeypatch):
    """The steps that the launcher takes, recorded instead of run."""
    taken = []

    def succeeds(_, *command):
        if "import pip" not in command[-1]:
            taken.append(" ".join(command))
        place.scripts.mkdir(parents=True, exist_ok=True)
        for made in (Path(place.python), place.folder / "pyvenv.cfg"):
            made.touch()
        return True

    def meanwhile(_, *others):
        taken.append("meanwhile: " + " ".join(command[-1].split()[-1] for command in others))
        return nullcontext()

    monkeypatch.setattr(Steps, "succeeds", succeeds)
    monkeypatch.setattr(Steps, "meanwhile", meanwhile)
    monkeypatch.setattr(environment, "is_supported", lambda python: True)
    monkeypatch.setattr(environment, "small_torch_suits", lambda: False)
    monkeypatch.setattr(environment, "this_system", lambda: System("Linux", "x86_64", (2, 36)))
    return taken


def test_it_installs_once_and_again_when_the_pins_change(place, commands, write, monkeypatch):
    place.install("", False, Steps())
    venv, pip, first, meanwhile, torch, project, _, bytecode = commands
    assert "-m venv" in venv
    assert "pip==" in pip
    assert "--constraint" in first
    assert first.endswith("umap-learn")
    assert meanwhile == "meanwhile: kernels umap"
    assert torch.endswith("torch==2.13.0")
    assert "--constraint" in project
    assert "-m compileall" in bytecode
    commands.clear()
    place.install("", False, Steps())
    assert commands == []
    for module in (launcher, environment):
        monkeypatch.setattr(module, "PINS", write("pip==26.0\ntorch==2.14.0\n"))
    place.install("", True, Steps())
    assert commands[3].endswith(f"torch==2.14.0 --index-url {CPU_INDEX}")


def test_without_an_nvidia_card_it_takes_the_small_torch(place, commands, monkeypatch):
    monkeypatch.setattr(environment, "small_torch_suits", lambda: True)
    place.install("", False, Steps())
    assert [command.endswith(CPU_INDEX) for command in commands if "torch==" in command] == [True]


def test_an_environment_whose_python_was_replaced_is_made_anew(place, commands, monkeypatch):
    place.install("", False, Steps())
    assert "--clear" not in commands[0]
    monkeypatch.setattr(environment, "is_supported", lambda python: False)
    commands.clear()
    place.install("test", False, Steps())
    assert "-m venv --clear" in commands[0]


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("NewConnectionError: Failed to establish. No matching distribution", "use a mirror"),
        ("ERROR: No matching distribution found for numba", "lacks a version"),
        ("something new", "The lines above"),
    ],
)
def test_a_failed_step_names_its_cause(said, advice):
    with pytest.raises(SetupError, match=advice):
        Steps().run(sys.executable, "-c", f"raise SystemExit({said!r})")


def test_a_failed_install_is_tried_again(place, commands, monkeypatch):
    monkeypatch.setattr(Steps, "succeeds", lambda _, *command: "venv" in command)
    with pytest.raises(SetupError, match="install failed"):
        place.install("test", False, Steps())
    assert not place.has("app")


def test_what_runs_meanwhile_is_waited_for_unless_the_install_fails(tmp_path):
    made = tmp_path / "made"
    with Steps().meanwhile([sys.executable, "-c", f"open({str(made)!r}, 'w')"], ["no such program"]):
        pass
    assert made.exists()
    others = psutil.Process().children()
    with pytest.raises(SetupError), Steps().meanwhile([sys.executable, "-c", "import time; time.sleep(600)"]):
        raise SetupError
    assert set(psutil.Process().children()) <= set(others)


def test_it_compiles_again_for_an_emptied_or_another_cache_but_not_after_a_failure(
    place, commands, tmp_path, monkeypatch
):
    place.install("", False, Steps())
    stamp = tmp_path / "stamp"
    outcomes = ["interrupted", "done", "done", "failed"]

    def compile_all(steps, *command):
        outcome = outcomes.pop(0)
        if outcome == "interrupted":
            raise KeyboardInterrupt
        if outcome == "done":
            stamp.touch()
            steps.output.append(f"Done: {stamp}")

    def left_after_two_starts():
        place.precompile(Steps())
        place.precompile(Steps())
        return len(outcomes)

    monkeypatch.setattr(Steps, "succeeds", compile_all)
    with pytest.raises(KeyboardInterrupt):
        place.precompile(Steps())
    assert left_after_two_starts() == 2
    stamp.unlink()
    assert left_after_two_starts() == 1
    monkeypatch.setenv("LEXISCOPE_CACHE", str(tmp_path / "another"))
    assert left_after_two_starts() == 0


@pytest.mark.parametrize(
    ("file", "is_skipped"),
    [
        ("/a/lib/site-packages/scipy/stats/tests/test_fit.py", True),
        ("/a/lib/site-packages/transformers/models/t5/modeling_t5.py", True),
        (r"C:\a\Lib\site-packages\torch\nn\init.py", True),
        (r"C:\torch\Lib\site-packages\scipy\_lib\torch\fft.py", False),
        ("/home/tests/lib/site-packages/numpy/testing/__init__.py", False),
    ],
)
def test_bytecode_is_made_for_every_file_but_tests_and_the_largest_libraries(file, is_skipped):
    assert bool(re.search(environment.LARGELY_UNUSED, file)) == is_skipped


@pytest.mark.parametrize(
    ("system", "reason"),
    [
        (System("Windows", "amd64", ()), None),
        (System("Darwin", "arm64", (14, 0)), None),
        (System("Linux", "x86_64", (2, 35)), None),
        (System("Linux", "aarch64", (2, 39)), None),
        (System("Windows", "arm64", ()), "Intel or AMD"),
        (System("Darwin", "x86_64", (15, 1)), "Apple silicon"),
        (System("Darwin", "arm64", (13, 6)), "macOS 14"),
        (System("Linux", "aarch64", (2, 36)), "glibc 2.39"),
        (System("Linux", "x86_64", ()), "glibc 2.34"),
        (System("FreeBSD", "amd64", ()), "FreeBSD"),
    ],
)
def test_an_unsupported_system_is_told_so_before_anything_is_installed(place, commands, monkeypatch, system, reason):
    monkeypatch.setattr(environment, "this_system", lambda: system)
    if reason is None:
        assert why_unsupported(system) is None
    else:
        with pytest.raises(SetupError, match=reason):
            place.install("", False, Steps())
        assert commands == []


def test_a_python_without_wheels_hands_over_to_one_that_is_there_or_is_fetched(tmp_path, monkeypatch):
    fetched = []
    monkeypatch.setattr(pythons.shutil, "which", lambda program: program)
    monkeypatch.setattr(pythons, "fetch_from_conda_forge", lambda package, home, steps: fetched.append(home))
    monkeypatch.setattr(pythons, "is_supported", lambda python: python[-1] in ("python3.12", "-3.12"))
    assert (pythons.supported_python(tmp_path, Steps())[-1][-4:], fetched) == ("3.12", [])
    monkeypatch.setattr(pythons, "is_supported", lambda python: False)
    assert Path(pythons.supported_python(tmp_path, Steps())[0]).is_relative_to(tmp_path)
    assert fetched == [tmp_path]


def test_a_deep_clone_on_windows_keeps_its_environment_in_a_short_folder(monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", "local")
    deep = Path("a" * 70)
    assert usual_folder(deep, on_windows=True).parent == Path("local", "lexiscope")
    assert usual_folder(deep, on_windows=False) == deep / ".venv"
    assert usual_folder(Path("short"), on_windows=True) == Path("short", ".venv")


def test_after_a_double_click_a_page_shows_progress_and_then_the_problem(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(progress_page, "ROOT", tmp_path)
    monkeypatch.setattr(progress_page.webbrowser, "open", opened.append)
    page = progress_page.ProgressPage()
    page.finish()
    assert opened == []
    page.begin("Installing <torch>", 0.25)
    working = page.path.read_text("utf-8")
    assert ("&lt;torch&gt;" in working, 'value="0.25"' in working, "refresh" in working) == (True, True, True)
    page.finish("The disk is full.")
    failed = page.path.read_text("utf-8")
    assert ("The disk is full." in failed, "refresh" in failed, opened) == (True, False, [page.path.as_uri()])


class Terminal(io.StringIO):
    def isatty(self):
        return True


@on_linux
@pytest.mark.parametrize(
    ("user", "keyboard", "prefix"),
    [
        (0, io.StringIO(), ""),
        (1000, Terminal("y\n"), "sudo "),
        (1000, Terminal("n\n"), None),
        (1000, io.StringIO("y\n"), None),
    ],
)
def test_missing_libraries_are_installed_with_the_right_or_consent(
    place, commands, monkeypatch, user, keyboard, prefix
):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(desktop, "_loads", lambda library: "icccm" not in library)
    monkeypatch.setattr(desktop, "lacks_chinese_font", lambda: True)
    monkeypatch.setattr(desktop.shutil, "which", lambda program: Path(program) if program == "apt-get" else None)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(sys, "stdin", keyboard)
    install = "apt-get install -y libxcb-icccm4 fonts-noto-cjk"
    if prefix is None:
        with pytest.raises(SetupError, match=f"sudo {install}"):
            prepare_system(Steps(), place.folder, on_screen=True)
        assert commands == []
    else:
        prepare_system(Steps(), place.folder, on_screen=True)
        assert commands[-1] == prefix + install


@on_linux
def test_a_browser_is_installed_for_the_tests_alone(place, commands, monkeypatch):
    monkeypatch.setattr(desktop, "_loads", lambda library: True)
    monkeypatch.setattr(desktop, "lacks_chinese_font", lambda: False)
    monkeypatch.setattr(desktop.shutil, "which", lambda program: Path(program) if program == "apt-get" else None)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    prepare_system(Steps(), place.folder, on_screen=True)
    assert commands == []
    prepare_system(Steps(), place.folder, on_screen=False, testing=True)
    assert commands[-1] == "apt-get install -y chromium"


@on_linux
def test_all_that_the_xcb_plugin_links_to_is_asked_for_even_before_there_is_a_display(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(desktop, "_loads", lambda library: False)
    qt = Path(PySide6.__file__).parent / "Qt"
    plugin = (qt / "plugins/platforms/libqxcb.so").read_bytes() + (qt / "lib/libQt6XcbQpa.so.6").read_bytes()
    linked = {name.decode() for name in re.findall(rb"lib(?:xcb-|xkb|X11-)[\w-]+\.so\.\d+", plugin)}
    assert "libxcb-cursor.so.0" in linked
    assert linked <= {need.name for need in desktop.missing_libraries(on_screen=True)}
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert desktop.missing_libraries(on_screen=True) == desktop.missing_libraries(on_screen=False)


@pytest.mark.parametrize(
    ("line", "on_screen"),
    [
        ("", [True]),
        ("sample:sotu README.md", [True]),
        ("map runs.lexi --out map.PNG", [False]),
        ("sweep novel.txt --out=sweep.svg --json", [False]),
        ("compare runs.lexi --out table.pdf", [False]),
        ("wheel", [False]),
        ("compare runs.lexi --out table.csv", []),
        ("train book.pdf --model cbow --out runs.lexi", []),
    ],
)
def test_the_system_is_prepared_for_whatever_draws(place, commands, monkeypatch, line, on_screen):
    prepared = []
    monkeypatch.chdir(launcher.ROOT)
    monkeypatch.setattr(desktop, "has_display", lambda: True)
    monkeypatch.setattr(run, "prepare_system", lambda *_, on_screen, **__: prepared.append(on_screen))
    run.set_up(line.split(), place, False, Steps())
    assert prepared == on_screen
    assert commands[-1].endswith("precompile") == (line != "wheel")
