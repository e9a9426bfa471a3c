import pytest
from PIL import Image

import explorer
from explorer.cli import main


@pytest.fixture
def draw(trained, tmp_path, qapp):
    explorer.save_runs([trained["ngram"], trained["skipgram"]], workspace := tmp_path / "runs.lexi")
    return lambda name, *flags: main(["map", str(workspace), "--layout", "live", "--out", str(tmp_path / name), *flags])


@pytest.mark.parametrize(("name", "mark"), [("a.svg", b">the</text>"), ("a.PDF", b"/ToUnicode"), ("a.html", b'"the"')])
def test_the_suffix_chooses_the_format(draw, tmp_path, name, mark):
    assert draw(name) == 0
    assert mark in (tmp_path / name).read_bytes()


@pytest.mark.parametrize("format", ["PNG", "GIF"])
def test_a_picture_has_the_size_asked_for(draw, tmp_path, format):
    assert draw(f"a.{format}", "--size", "333x222") == 0
    with Image.open(tmp_path / f"a.{format}") as image:
        assert (image.format, image.size, image.n_frames > 20) == (format, (333, 222), format == "GIF")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("a.png --size large", "isn't a size"),
        ("a.svg --size 0x500", "from 100 to 16,000"),
        ("a.png --size 12000x12000", "100 million"),
        ("a.gif --size 4000x4000", "9 million"),
        ("a.html --size 800x600", "has no size"),
        ("a.gif --run n-gram", "no snapshots"),
    ],
)
def test_mistakes_are_explained(draw, tmp_path, capsys, arguments, said):
    assert (draw(*arguments.split()), said in capsys.readouterr().err) == (1, True)
    assert not list(tmp_path.glob("a.*"))
