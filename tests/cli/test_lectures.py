import json
from dataclasses import replace

import pytest

from explorer import Reporter
from explorer.cli import main
from explorer.workspace.files import load_workspace, save_workspace
from explorer.workspace.tours import Step, repeated_tour, tour_names


@pytest.mark.usefixtures("small_lesson")
def test_slides_come_from_the_lesson_made_last_and_an_edited_one_is_kept(qapp, write, tmp_path, capsys, monkeypatch):
    text = write("The cat eats fresh fish. A dog chews old bones. " * 5)
    out = tmp_path / "lesson.lexi"
    written = []
    monkeypatch.setattr("explorer.ui.slides.write_slides", lambda handout, *_: written.append(handout.workspace.tour))

    def lesson(*flags):
        assert main(["lesson", str(text), "--out", str(out), "--short", "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)["tour"]

    first = lesson()
    assert lesson() == first
    saved = load_workspace(out, Reporter())
    edited = (replace(saved.tour[0], title="Mine"), *saved.tour[1:])
    save_workspace(replace(saved, tour=edited), out, Reporter())
    second = lesson("--sentence", "the dog eats old fish", "--words", "dog,", "cat,fish")
    both = load_workspace(out, Reporter())
    assert tour_names(both.tour) == [first, second]
    assert both.tour[: len(edited)] == edited
    assert [run.id for run in both.runs] == [run.id for run in saved.runs]

    slides = ["slides", str(out), "--public", "--out", str(tmp_path / "a.pdf")]
    assert main(slides) == 0
    assert f"Using the newest tour, “{second}”" in capsys.readouterr().err
    assert "the dog eats old fish" in str(written[0])
    assert "dog" in {step.word for step in written[0]}
    assert main([*slides, "--tour", first]) == 0
    assert written[1][0].title == "Mine"


def test_a_stopped_lesson_is_completed_but_one_that_was_cut_short_is_kept():
    steps = Step("a", "bigram", tour="old"), Step("a", "bigram", tour="new"), Step("b", "rnnlm", tour="new")
    assert repeated_tour(steps, "new", new_runs=["rnnlm"]) == "old"
    assert repeated_tour(steps, "new", new_runs=[]) is None
    assert repeated_tour((replace(steps[0], notes="mine"), *steps[1:]), "new", new_runs=["rnnlm"]) is None
