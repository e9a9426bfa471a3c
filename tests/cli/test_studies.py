import csv
import shutil
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

import explorer
from explorer import Reporter
from explorer.cli import main
from explorer.models.registry import MODELS
from explorer.workspace.files import load_workspace
from tests.texts import topic_text

QUICK = "--dimensions", 16, "--epochs", 1, "--threads", 1


@pytest.fixture
def full(tmp_path):
    """It has Skip-gram and n-gram on words, CBOW on items, a list, a tour and every kind of finding."""
    return Path(shutil.copy(Path(__file__).parents[1] / "workspace" / "version-2.lexi", tmp_path / "full.lexi"))


def table(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_evaluate_takes_blanks_recall_and_the_built_in_sets_and_writes_nothing(ask, full):
    before, (words, _, items) = full.read_bytes(), explorer.load_runs(full)
    blanks, recall = explorer.evaluate(words, "blanks"), explorer.evaluate(items, "recall@2")
    found = ask("evaluate", full, "--run", words.name, "--blanks", "--misses")
    assert (found["accuracy"], found["baseline"]) == (blanks.value, blanks.baseline)
    assert len(found["misses"]) == sum(not each.right for each in blanks.examples) > 0
    assert ask("evaluate", full, "--recall", 2).items() >= {"recall": recall.value, "baseline": recall.baseline}.items()
    assert ask("evaluate", full, "--run", words.name, "--analogies")["sections"][0]["section"] == "capitals"
    assert ask("evaluate", full, "--run", words.name, "--pairs")["answered"] == 2  # king and queen, court and judge
    assert full.read_bytes() == before


def test_evaluate_gives_the_same_figures_when_it_saves(ask, workspace, write):
    for flags in ([], ["--analogies", write("cat dog bus car")]):
        assert ask("evaluate", workspace, *flags, "--save") == ask("evaluate", workspace, *flags)
    assert [each["kind"] for each in ask("findings", workspace)] == ["evaluation"] * 2
    assert ask("evaluate", workspace, *flags, "--words", 3)["answered"] == 0


def test_compare_ranks_and_saves_each_evaluation_once(ask, workspace, trained):
    for _ in range(2):
        rows = ask("compare", workspace, "--measure", "perplexity", "--save")["rows"]
    expected = [explorer.evaluate_text(trained[name]).perplexity for name in ("rnnlm", "ngram")]
    assert [row["perplexity"] for row in rows] == pytest.approx([None, *expected])
    assert rows[1 + expected.index(min(expected))]["perplexity rank"] == 1
    assert len(ask("findings", workspace)) == 2


def test_whatever_adds_to_a_workspace_keeps_its_lists_findings_and_tour(ask, full, topic_file, write):
    before, lines = load_workspace(full, Reporter()), topic_text(200).splitlines()
    halves = write("half,text\n" + "".join(f"{'ab'[n % 2]},{line}\n" for n, line in enumerate(lines)), "halves.csv")
    ask("train", topic_file, "--model", "ngram", "--out", full)
    ask("train-more", full, "--smoothing", "katz")
    assert len(ask("difference", full, "Skip-gram", "n-gram", "--top", 3, "--save")["rows"]) == 3
    assert (
        ask("stability", full, "--run", "Skip-gram", "--seeds", 2, "--word", "cat", "--save")["rows"][0]["seeds"] == 2
    )
    swept = ask("sweep", topic_file, "--vary", "share", "--values", "25%,1", "--seeds", 2, *QUICK, "--save", full)
    assert [(row["share"], row["seeds"]) for row in swept["rows"]] == [(0.25, 2), (1, 2)]
    assert sorted(ask("change", halves, "--by", "half", "--least", 2, *QUICK, "--save", full)["groups"]) == ["a", "b"]
    after, kept = load_workspace(full, Reporter()), len(before.findings)
    assert (after.lists, after.tour, len(after.runs)) == (before.lists, before.tour, 5)
    assert [each.id for each in after.findings[:kept]] == [each.id for each in before.findings]
    assert [each["kind"] for each in ask("findings", full)[kept:]] == ["difference", "stability", "sweep", "change"]
    assert ask("findings", full, kept + 3) == swept


def test_every_finding_is_printed_and_written_as_a_table_and_a_figure(full, tmp_path, capsys):
    for number, finding in enumerate(explorer.load_findings(full), 1):
        rows, picture = tmp_path / f"{number}.csv", tmp_path / f"{number}.png"
        assert main(["findings", str(full), str(number), "--out", str(rows), "--out", str(picture)]) == 0
        assert capsys.readouterr().out.startswith(finding.title + "\n")
        assert len(table(rows)) == len(finding.report().rows)
        assert len(set(QImage(str(picture)).convertToFormat(QImage.Format.Format_Grayscale8).bits())) > 50


def test_a_sweep_takes_a_second_setting_with_all_its_choices(ask, topic_file, tmp_path):
    flags = "--model", "ngram", "--vary", "order", "--values", "2", "--by", "smoothing", "--out", tmp_path / "a.csv"
    rows = ask("sweep", topic_file, *flags)["rows"]
    assert len(rows) == 8
    assert [row["smoothing"] for row in rows] == [row["smoothing"] for row in table(tmp_path / "a.csv")]


def test_all_five_models_train_and_follow_a_score(ask, write, tmp_path):
    flags = "--model", "all", "--holdout", 0.2, "--hidden", 16, "--track", "blanks", *QUICK
    runs = ask("train", write(topic_text(60)), *flags, "--out", tmp_path / "a.lexi")
    assert [run["model"] for run in runs] == list(MODELS)[:5]
    assert all(run["tracked"]["Blanks (validation)"] for run in runs)
    assert ask("runs", tmp_path / "a.lexi") == runs


@pytest.mark.parametrize("command", [["neighbours", "apple"], ["arithmetic", "apple + pear"], ["fill", "apple, ___"]])
def test_lists_of_items_have_titles_and_categories(ask, full, command):
    about = {each["word"]: (each["title"], each["category"]) for each in ask(command[0], full, *command[1:])}
    assert about.items() >= {"04": ("梨", "fruit"), "05": ("saw", "tools")}.items()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("findings {workspace} 99", "no finding 99"),
        ("findings {workspace} --out {folder}/a.csv", "number of a finding"),
        ("findings {workspace} 9 --word zebra", "isn't among"),
        ("findings {workspace} 1 --out {folder}/a.bmp", ".csv, .png"),
        ("evaluate {workspace} --pairs {table} --out {table}", "also the input"),
        ("evaluate {workspace} --run n-gram --no-carry --save", "measured alike"),
        ("evaluate {workspace} --run n-gram --recall", "baskets"),
        ("evaluate {table} --save", "isn't a workspace"),
        ("compare {workspace} --measure bleu", "no measure"),
        ("difference {workspace} CBOW n-gram --save", "no words in common"),
        ("stability {workspace} --seeds 1", "from 2 to"),
        ("sweep {table} --plan window --out {table}", "also the input"),
        ("sweep {table} --plan window --save {table}", "won't be overwritten"),
        ("sweep {table} --vary window --values 1,wide", "Window"),
        ("change {table} --by year --save {workspace}", "no column"),
        ("train {table} --model cbow --track recall --out {workspace}", "baskets"),
    ],
)
def test_a_mistake_exits_with_the_cause_and_loses_nothing(arguments, said, full, write, capsys):
    text = write("id,text\n1,the cat eats a dog\n", "table.csv")
    before = full.read_bytes(), text.read_bytes()
    assert main([part.format(table=text, workspace=full, folder=full.parent) for part in arguments.split()]) == 1
    output = capsys.readouterr()
    assert (output.out, said in output.err) == ("", True)
    assert (full.read_bytes(), text.read_bytes()) == before
