import json
import math
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

import explorer
from explorer import LexiscopeError, Reporter
from explorer.questions.registry import kind_of
from explorer.runs.mapping import make_replay
from explorer.spaces.word_lists import WordList
from explorer.workspace.autosave import Autosave
from explorer.workspace.contents import Workspace
from explorer.workspace.files import load_workspace, save_workspace
from explorer.workspace.leftovers import find_leftovers
from explorer.workspace.tours import Step

VERSION_2 = Path(__file__).parent / "version-2.lexi"


@pytest.fixture(scope="module")
def old():
    return load_workspace(VERSION_2, Reporter())


def test_a_file_of_version_2_opens_whole(old):
    """version-2.json holds the answers that its runs and findings gave when it was saved."""
    expected = json.loads(VERSION_2.with_suffix(".json").read_text(encoding="utf-8"))
    assert [run.name for run in old.runs] == list(expected["runs"])
    for run, then in zip(old.runs, expected["runs"].values(), strict=True):
        assert run.settings.items() >= then["settings"].items()
        probabilities = [token.probability for token in run.score(then["sentence"]).tokens]
        assert probabilities == pytest.approx(then["probabilities"], rel=1e-4)
        assert {name: len(points) for name, points in run.curves.items()} == then["curves"]
    assert {kind_of(each) for each in old.findings} == {"evaluation", "difference", "stability", "sweep", "change"}
    for finding, then in zip(old.findings, expected["findings"], strict=True):
        rows = finding.report().rows
        first = [None if isinstance(cell, float) and not math.isfinite(cell) else cell for cell in rows[0]]
        first = first[: len(then["first"])]  # a score's interval follows, which is worked out on opening
        assert (type(finding).__name__, len(rows), first) == (then["kind"], then["rows"], pytest.approx(then["first"]))
    words, _, items = old.runs
    assert words.corpus.documents[3].metadata["year"] == "1993"
    assert items.corpus.vocabulary.identities([items.corpus.vocabulary.find("梨")]) == {
        "word": ["04"],
        "title": ["梨"],
        "category": ["fruit"],
    }
    assert make_replay(words, words.maps["input"], Reporter()).epochs[-1] == pytest.approx(40)
    assert old.lists == [WordList("pets", ("cat", "dog"))]
    assert old.tour == (
        Step("Animals lie together.", words.id, "input", "cat", ("map", "neighbours"), {"analogy": {"a": "cat"}}),
        Step("水果", items.id),
    )


def shown(findings):
    """As text, in which NaN equals NaN."""
    reports = [[(*vars(each.report(word)).values(),) for word in ("cat", None)] for each in findings]
    tables = [[(*facts, list(rows)) for *facts, rows in own] for own in reports]
    return repr([tables, [(each.id, each.title, each.methods, _unordered(each.chart())) for each in findings]])


def _unordered(chart):
    return replace(chart, series=[replace(each, strong=sorted(each.strong)) for each in chart.series])


@pytest.fixture(scope="module")
def questions(eras, small):
    return [
        explorer.concordance(eras, "the cat", "party", sort="left"),
        explorer.trend(eras, "cat, horse", "year", where="party=Red"),
        explorer.keywords(eras, "year"),
        explorer.change(eras, "year", into=3, dimensions=16, epochs=2),
        explorer.axis(explorer.train(eras, "cbow", **small["cbow"]), "cat", "bus", "horse", "year"),
    ]


def test_every_finding_and_a_tour_come_back(old, trained, topics, questions, tmp_path):
    fresh = [
        explorer.evaluate(trained["cbow"], "pairs"),  # NaN
        explorer.evaluate(trained["cbow"], "blanks"),
        explorer.evaluate(explorer.train(topics, "ngram", order=6, smoothing="mle"), "perplexity"),  # infinite
        explorer.sweep(topics, "shuffle", [False, True], seeds=1, dimensions=16, epochs=0.5),
        explorer.difference(trained["cbow"], trained["nnlm"]),
    ]
    findings = [*old.findings, *questions, *fresh]
    save_workspace(Workspace(findings=findings, tour=old.tour), path := tmp_path / "a.lexi", Reporter())
    loaded = load_workspace(path, Reporter())
    assert (shown(loaded.findings), loaded.tour) == (shown(findings), old.tour)
    assert loaded.findings[-4].examples == fresh[1].examples


def test_findings_and_a_tour_are_recovered_after_a_crash(old, questions):
    autosave = Autosave()
    autosave.keep(Workspace(findings=[*old.findings, *questions], tour=old.tour), Reporter())
    autosave._lock.release()  # as the end of its process would
    (leftover,) = find_leftovers()
    recovered = leftover.load(Reporter())
    leftover.discard()
    assert (shown(recovered.findings), recovered.tour) == (shown([*old.findings, *questions]), old.tour)


def test_a_copy_for_sharing_keeps_the_figures_and_none_of_the_text(questions, tmp_path):
    explorer.save_runs([], path := tmp_path / "a.lexi", findings=questions, text=False)
    shared = explorer.load_findings(path)
    assert [each.report().rows[0] for each in shared[:3]] == [each.report().rows[0] for each in questions[1:4]]
    assert load_workspace(path, Reporter()).corpora == []
    with pytest.raises(LexiscopeError, match="saved without its text"):
        shared[2].typical_passages("cat")


def test_a_step_of_version_2_finds_change_where_it_is_now(tmp_path):
    state = {"page": "change", "finding": "f"}
    step = Step(tabs=("compare",), panels={"compare": state})
    save_workspace(Workspace(tour=(step,)), path := tmp_path / "a.lexi", Reporter())
    assert load_workspace(path, Reporter()).tour == (Step(tabs=("questions",), panels={"questions": state}),)


def of_kind(manifest, kind):
    return next(each for each in manifest["findings"] if each["kind"] == kind)


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("evaluation", {"kind": "horoscope"}),
        ("evaluation", {"value": "high"}),
        ("evaluation", {"value": 7}),
        ("evaluation", {"answered": -1}),
        ("evaluation", {"measure": {"kind": "bleu"}}),
        ("evaluation", {"sections": [{"name": "one"}]}),
        ("sweep", {"plan": {"model": "ngram", "setting": "window", "values": [1]}}),
        ("sweep", {"trials": [{"value": [], "line": None, "seed": 1, "score": 1, "seconds": 1}]}),
        ("stability", {"words": ["one"]}),
        ("stability", {"neighbours": "gone"}),
        ("difference", {"names": ["one"]}),
        ("difference", {"positions": "0"}),
        ("change", {"groups": ["a", "b", "c"]}),
        ("change", {"distances": None}),
        ("tour", {"panels": 3}),
    ],
)
def test_a_damaged_record_gets_a_clear_refusal(tmp_path, kind, changes):
    with zipfile.ZipFile(VERSION_2) as source, zipfile.ZipFile(path := tmp_path / "a.lexi", "w") as damaged:
        manifest = json.loads(source.read("manifest.json"))
        (manifest["tour"][0] if kind == "tour" else of_kind(manifest, kind)).update(changes)
        for name in source.namelist():
            damaged.writestr(name, json.dumps(manifest) if name == "manifest.json" else source.read(name))
    with pytest.raises(LexiscopeError, match="damaged"):
        explorer.load_runs(path)


def test_a_comparison_is_refused_before_anything_is_written(trained, tmp_path):
    with pytest.raises(LexiscopeError, match="Save its evaluations"):
        explorer.save_runs([], tmp_path / "a.lexi", findings=[explorer.compare([trained["ngram"]], [])])
    assert not list(tmp_path.iterdir())
