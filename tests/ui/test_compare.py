import csv
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtCore import Qt

import explorer
from explorer.figures.charts import axis_item
from explorer.ui import dialogs


def turn_to(user, name):
    panel = user.window.compare
    user.window.reveal(panel)
    panel.setCurrentWidget(page := getattr(panel, name))
    user.settle()
    return page


def headers(table):
    return [" ".join(table.horizontalHeaderItem(place).text().split()) for place in range(table.columnCount())]


@pytest.fixture
def runs(user, trained, tmp_path):
    explorer.save_runs(
        [run for model, run in trained.items() if model != "transformer"], path := tmp_path / "five.lexi"
    )
    user.open(path)
    return {run.model: run for run in user.app.runs.runs}


def test_all_runs_are_scored_and_sorted_and_unlike_losses_stay_apart(user, runs):
    page = turn_to(user, "runs")
    assert not user.window.neighbours.isVisible()
    assert "its own loss" in page.notes.text()
    user.choose(page.measure, "blanks")
    user.click(page.score_button)
    blanks, own = (headers(page.table).index(name) for name in ("Blanks (test)", "Held-out in training"))
    header = page.table.horizontalHeader()
    header.setSortIndicator(blanks, Qt.SortOrder.AscendingOrder)
    values = {run.name: explorer.evaluate(run, "blanks").value for run in runs.values()}
    scores, supports = zip(*(text.split("\n") for text in page.table.texts(blanks)), strict=True)
    assert list(scores) == [f"{value:.1%}" for value in sorted(values.values(), reverse=True)]
    assert all("% to " in each and "; n = " in each for each in supports)
    assert page.table.cell(0, blanks).font().bold()

    for order in Qt.SortOrder:
        header.setSortIndicator(own, order)
        assert [text[-1] for text in page.table.texts(own)] == list("AAABC")
    user.click_cell(page.table, 0)
    assert user.app.runs.current.name == page.table.cell(0, 0).text()
    assert {series.name for series in page.chart.chart.series} == {"NNLM", "RNNLM"}


def test_a_miss_opens_as_an_analogy(user, runs, write, monkeypatch):
    a, b, c, *others = runs["skipgram"].vectors.words[10:]
    given = runs["skipgram"].vectors.analogy(a, b, c, 1)[0].word
    wrong = next(word for word in others if word != given)
    path = write(f": easy\n{a} {b} {c} {given}\n: <b>hard</b>\n{a} {b} {c} {wrong}\n{a} {b} {c} unheard\n")
    monkeypatch.setattr(dialogs, "open_name", lambda *_: path)
    page = turn_to(user, "evaluate")
    user.choose(page.measure, "file:analogies")
    assert [page.sections.texts(place) for place in range(4)] == [
        ["easy", "<b>hard</b>"],
        ["100.0%", "0.0%"],
        ["20.7% to 100.0%", "0.0% to 79.3%"],
        ["1 / 1", "1 / 2"],
    ]
    user.click_cell(page.sections, 0)
    assert page.details.rowCount() == 0
    user.click_cell(page.sections, 1)
    user.click_cell(page.details, 0)
    analogy = user.window.analogy
    assert analogy.isVisible()
    assert (analogy.answer.text(), analogy.expected.text()) == (given, wrong)

    path.write_text("only three words\n")
    user.choose(page.measure, "file:analogies")
    assert "Line 1" in page.job.problem.text()


def test_an_evaluation_goes_and_comes_back_with_its_run(user, runs):
    page = turn_to(user, "evaluate")
    user.choose(page.measure, "blanks")
    found = page.finding
    assert "Most frequent choice" in page.frame.summary.text()
    assert user.app.document.unsaved
    user.window.reveal(user.window.map)
    user.app.runs.delete([runs["skipgram"]])
    assert found not in user.app.document.workspace().findings
    user.app.runs.undo_delete()
    assert found in user.app.document.workspace().findings


def test_two_runs_first_offers_the_latest_beside_its_own_model(user):
    for model, settings in (("cbow", {"epochs": 1}), ("ngram", {}), ("cbow", {"epochs": 2})):
        user.train(model, **settings)
    first, _, latest = user.app.runs.runs
    assert [choice.value for choice in turn_to(user, "two_runs").form.pair.choices] == [first.id, latest.id]


def test_two_maps_share_a_selection_and_a_view(user, runs):
    page = turn_to(user, "two_runs")
    user.click(page.study.start_button)
    assert page.study.results.finding.names == ("CBOW", "Skip-gram")
    user.click_cell(page.words.table, 3)
    word = page.words.table.cell(3, 0).text()
    assert user.app.view.word == word
    for canvas, table, name in zip(page.maps, page.lists, ("cbow", "skipgram"), strict=True):
        assert canvas.marks[0].label == word
        assert table.cell(0, 0).text() == runs[name].vectors.neighbours(word, 1)[0].word
    page.maps[1].zoom(3)
    assert page.maps[0].aim == page.maps[1].aim is not None
    other = page.words.table.cell(5, 0).text()
    user.window.stage.enter()
    user.type(user.window.controls.search, other)
    stayed = page.isVisible()
    user.window.stage.leave()
    assert stayed
    assert page.words.word == other
    user.type(page.words.search, "unheard")
    assert "unheard" in page.study.job.problem.text()
    user.choose(page.form.pair.choices[0], page.form.pair.choices[1].value)
    user.click(page.study.start_button)
    assert "two different runs" in page.study.job.problem.text()


def test_stability_counts_the_seeds(user, runs):
    page = turn_to(user, "stability")
    user.type(page.form.settings.fields["seeds"], "3")
    user.click(page.study.start_button)
    (bars,) = page.chart.chart.series
    assert page.words.word in page.chart.chart.title
    assert max(bars.x) == 3


def test_a_sweep_fills_in_is_saved_and_exports(user, tmp_path, monkeypatch):
    page = turn_to(user, "sweeps")
    user.choose(page.controls.ready, "smoothing")
    user.type(page.controls.values, "2, many")
    user.click(page.study.start_button)
    assert "many" in page.study.job.problem.text()
    user.type(page.controls.values, "2, 3")
    user.type(page.controls.lines, "witten-bell, kneser-ney")
    user.click(page.study.start_button)
    found = page.study.results.finding
    assert [len(series.x) for series in page.chart.chart.series if series.style == "line"] == [2, 2]

    monkeypatch.setattr(dialogs, "save_name", lambda parent, title, suggested: tmp_path / suggested)
    page.study.results.export_button.table_action.trigger()
    user.window.file_actions.save()
    user.settle()
    with (tmp_path / "sweep.csv").open() as file:
        assert [float(row["mean"]) for row in csv.DictReader(file)] == pytest.approx([p.mean for p in found.points()])
    assert not user.app.document.unsaved
    user.click(page.study.results.delete_button)
    assert page.study.results.finding is None
    user.click(page.study.results.undo_button)
    assert page.study.results.finding is found
    user.open(tmp_path / "workspace.lexi")
    assert page.study.results.finding is not found
    assert page.study.results.finding.trials == found.trials


def test_a_stopped_sweep_keeps_its_finished_runs(user):
    page = turn_to(user, "sweeps")
    user.choose(page.controls.setting, "dimensions")
    user.type(page.controls.values, "16")
    page.controls.seeds.setValue(20)
    user.click(page.study.start_button, wait=False)
    user.until(lambda: page.study.results.growing and page.study.results.growing.trials)
    assert user.app.document.unsaved
    user.click(page.study.job.stop_button)
    assert 0 < len(user.app.findings.all[0].trials) < 20
    assert page.study.start_button.isEnabled()


def test_a_score_is_plotted_in_training_and_all_five_are_queued(user, small):
    user.set_up("skipgram", **small["skipgram"])
    user.choose(user.window.model.score, "blanks:validation")
    user.click(user.window.model.train_button)
    score = user.window.training.score
    user.unfold(score)
    assert score.isVisible()
    assert score.chart.series[0].y[-1] == explorer.evaluate(user.app.runs.current, "blanks:validation").value
    user.click(turn_to(user, "runs").all_button, wait=False)
    assert [each.entry.name for each in user.app.runs.trainings] == list(small)[:5]


@pytest.mark.parametrize("suffix", [".svg", ".png", ".pdf"])
def test_a_chart_is_written_without_a_window(qapp, trained, write, tmp_path, suffix):
    a, b, c, d = trained["cbow"].vectors.words[:4]
    found = explorer.evaluate(trained["cbow"], f"analogies:{write(f': <i>人民首都</i>{chr(10)}{a} {b} {c} {d}')}")
    explorer.export_finding(found, path := tmp_path / f"chart{suffix}")
    if suffix == ".svg":
        assert "<i>人民首都</i>" in "".join(map(str.strip, ElementTree.parse(path).getroot().itertext()))
    elif suffix == ".pdf":
        import pypdfium2

        with pypdfium2.PdfDocument(path) as document:
            text = document[0].get_textpage().get_text_range()
        assert "Right (%)" in text
        assert "<i>人民首都</i>" in text
    else:
        from PIL import Image

        with Image.open(path) as image:
            assert np.asarray(image.convert("L")).min() < 80
    with pytest.raises(explorer.LexiscopeError, match=r"\.csv, \.png"):
        explorer.export_finding(found, tmp_path / "chart.doc")


def test_a_workspace_without_runs_opens_at_its_findings(user, tmp_path, monkeypatch):
    page = turn_to(user, "sweeps")
    user.choose(page.controls.ready, "smoothing")
    user.type(page.controls.values, "2")
    user.type(page.controls.lines, "kneser-ney")
    user.click(page.study.start_button)
    monkeypatch.setattr(dialogs, "save_name", lambda parent, title, suggested: tmp_path / suggested)
    user.window.file_actions.save()
    turn_to(user, "runs")
    user.window.reveal(user.window.map)
    user.open(tmp_path / "workspace.lexi")
    assert page.chart.isVisible()


def test_many_differing_settings_leave_the_scores_in_view(user, trained, tmp_path):
    first = trained["skipgram"]
    changes = {"dimensions": 7, "window": 9, "negatives": 3, "epochs": 0.5, "subsample": 0.02, "learning_rate": 0.011}
    second = explorer.train(first.corpus, "skipgram", seed=12345, negative_exponent=0.5, **changes)
    explorer.save_runs([first, second], path := tmp_path / "two.lexi")
    user.open(path)
    page = turn_to(user, "runs")
    user.click(page.score_button)
    assert page.table.horizontalHeader().length() <= page.table.viewport().width()
    assert "12345" in page.table.cell(1, headers(page.table).index("Settings that differ")).toolTip().replace(",", "")


def test_an_empty_page_takes_the_focus_and_on_stage_says_where_its_controls_are(user):
    window = user.window
    user.until(window.isActiveWindow)
    window.reveal(window.neighbours, focus=True)
    page = turn_to(user, "sweeps")
    assert window.focusWidget().parent().isAncestorOf(page)
    window.stage.enter()
    on_stage = page.study.frame.hint.text()
    window.stage.leave()
    assert "Esc" in on_stage
    assert "Start" in page.study.frame.hint.text()


@pytest.mark.parametrize(("low", "high"), [(706.2, 710.9), (101.2, 101.9), (1.501, 1.508), (203, 240)])
def test_a_narrow_log_axis_has_its_numbers_where_they_belong(qapp, low, high):
    axis = axis_item.AxisItem("left")
    axis.setLogMode(True)
    ((_, places),) = axis.tickValues(*np.log10([low, high]), 200)
    shown = [float(text.replace(",", "")) for text in axis.logTickStrings(places, 1, 1)]
    assert len(shown) >= 2
    assert shown == pytest.approx(10 ** np.array(places))


def test_a_sixth_run_leaves_every_model_in_the_sentences(user, runs, small):
    user.train("skipgram", **small["skipgram"])
    user.window.reveal(user.window.sentences)
    user.settle()
    ticked = [action.text() for action in user.window.sentences.runs_button.entries.actions() if action.isChecked()]
    assert ticked == ["n-gram", "NNLM", "RNNLM", "CBOW", "Skip-gram", "Skip-gram (try 2)"]


def test_an_axis_that_has_shown_fractions_does_not_scale_its_numbers(qapp):
    axis = axis_item.AxisItem("bottom")
    axis.setLabel("Epoch")
    axis.setRange(0, 0.5)
    axis.enableAutoSIPrefix(False)  # as each new chart does
    assert axis.autoSIPrefixScale == 1
