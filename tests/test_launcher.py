import io
import re
import sys
from pathlib import Path

import PySide6
import pytest

import run as launcher
from explorer.base import desktop


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """The steps that the launcher takes, recorded instead of run."""
    taken = []

    def succeeds(*command):
        taken.append(" ".join(command))
        (tmp_path / "python").touch()
        return True

    monkeypatch.setattr(launcher, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(launcher, "PYTHON", str(tmp_path / "python"))
    monkeypatch.setattr(launcher, "succeeds", succeeds)
    return taken


def test_it_installs_once_and_again_when_the_pins_change(commands, write, monkeypatch):
    launcher.install("", cpu_torch=False)
    venv, torch, project = commands
    assert ("-m venv" in venv, torch.endswith("torch==2.13.0"), "--constraint" in project) == (True, True, True)
    launcher.install("", cpu_torch=False)
    assert len(commands) == 3
    monkeypatch.setattr(launcher, "PINS", write("torch==2.14.0\n"))
    launcher.install("", cpu_torch=True)
    assert commands[3].endswith("torch==2.14.0 --index-url " + launcher.CPU_INDEX)


def test_a_failed_install_is_tried_again(commands, monkeypatch):
    monkeypatch.setattr(launcher, "succeeds", lambda *command: "venv" in command)
    with pytest.raises(SystemExit, match="install failed"):
        launcher.install("test", cpu_torch=False)
    assert not list(launcher.ENVIRONMENT.glob("installed*"))


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the check")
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
    commands, monkeypatch, capsys, user, keyboard, prefix
):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(desktop, "_loads", lambda library: "icccm" not in library)
    monkeypatch.setattr(desktop, "lacks_chinese_font", lambda: True)
    monkeypatch.setattr(desktop.shutil, "which", lambda program: Path(program) if program == "apt-get" else None)
    monkeypatch.setattr(launcher.os, "geteuid", lambda: user)
    monkeypatch.setattr(sys, "stdin", keyboard)
    install = "apt-get install -y libxcb-icccm4 fonts-noto-cjk"
    if prefix is None:
        with pytest.raises(SystemExit):
            launcher.prepare_system(on_screen=True)
        assert (commands, f"sudo {install}" in capsys.readouterr().err) == ([], True)
    else:
        launcher.prepare_system(on_screen=True)
        assert commands[-1] == prefix + install


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the check")
def test_a_browser_is_installed_for_the_tests_alone(commands, monkeypatch):
    monkeypatch.setattr(desktop, "_loads", lambda library: True)
    monkeypatch.setattr(desktop, "lacks_chinese_font", lambda: False)
    monkeypatch.setattr(desktop.shutil, "which", lambda program: Path(program) if program == "apt-get" else None)
    monkeypatch.setattr(launcher.os, "geteuid", lambda: 0)
    launcher.prepare_system(on_screen=True)
    assert commands == []
    launcher.prepare_system(on_screen=False, testing=True)
    assert commands[-1] == "apt-get install -y chromium"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the check")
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
def test_the_system_is_prepared_for_whatever_draws(commands, monkeypatch, line, on_screen):
    prepared = []
    monkeypatch.chdir(launcher.ROOT)
    monkeypatch.setattr(launcher, "prepare_system", lambda on_screen, testing=False: prepared.append(on_screen))
    monkeypatch.setattr(launcher, "run", lambda *command: 0)
    launcher.main(line.split())
    assert prepared == on_screen
