"""What every question in the registry must do."""

import csv
import shlex
import zipfile
from contextlib import chdir

import numpy as np
import pytest

import explorer
from explorer import Reporter, StoppedError
from explorer.cli import main
from explorer.questions.question import Needs
from explorer.questions.registry import MODULES, find_question, kind_of
from explorer.runs.points import run_of_points
from explorer.tables.table import Table
from explorer.workspace.contents import Workspace
from explorer.workspace.files import save_workspace
from explorer.workspace.sharing import shared_copy
from tests.conftest import SMALL
from tests.texts import topic_text

SECRETS = ["zorbel", "embezzled", "dossier", "acmecorp", "globex"]

# Values for the settings that have no usable default, and small ones for the models.
VALUES = {
    "evaluation": {"pairs": "globex.tsv", "vectors": "output"},
    "comparison": {"measures": ["blanks"]},
    "stability": {"seeds": 2},
    "sweep": {"vary": "order", "tried": "1,2", "model": "ngram"},
    "concordance": {"words": "zorbel", "sort": "left"},
    "trend": {"words": ["cat", "zorbel"], "column": "year", "into": "decades"},
    "keywords": {"column": "client", "where": "year>1901"},
    "change": {"column": "client", **SMALL["skipgram"]},
    "axis": {"words": ["king", "zorbel"], "start": "cat", "end": "car", "column": "client"},
    "senses": {"word": "cat"},
    "outliers": {"column": "client"},
}
OF_POINTS = "separation", "outliers", "duplicates"  # which need a table with classes


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A methods command names its files without their folder, so the tests run in it."""
    folder = tmp_path_factory.mktemp("contract")
    (folder / "globex.tsv").write_text("cat\tdog\t9\ncat\tzorbel\t1\ncar\tbus\t8\nking\tvan\t2\n")
    with chdir(folder):
        yield folder


@pytest.fixture(scope="module")
def subjects(folder):
    rows = ["year,client,text"]
    for number in range(24):
        planted = "zorbel embezzled. " if number < 3 else ""
        text = topic_text(40, number).replace("\n", " ")
        rows.append(f"{1900 + number},{['AcmeCorp', 'Globex'][number % 2]},{planted}{text}")
    (folder / "dossier.csv").write_text("\n".join(rows))
    corpus = explorer.load_corpus(folder / "dossier.csv", min_count=1)
    cbow, skipgram, rnnlm = (explorer.train(corpus, model, **SMALL[model]) for model in ("cbow", "skipgram", "rnnlm"))
    table = Table.of({"client": ["AcmeCorp", "Globex"] * 20, "text": [f"zorbel {number}" for number in range(40)]})
    points = run_of_points(np.random.default_rng(0).normal(size=(37, 8))[[*range(37), 0, 1, 2]], table)
    explorer.save_runs([points, cbow, skipgram, rnnlm], folder / "WORKSPACE.lexi")
    return {
        Needs.TEXT: corpus,
        Needs.SPACE: cbow,
        "points": points,
        Needs.RUN: cbow,
        Needs.LANGUAGE_MODEL: rnnlm,
        Needs.TWO_RUNS: [cbow, skipgram],
        Needs.RUNS: [cbow, skipgram],
    }


@pytest.fixture(scope="module", params=MODULES)
def kind(request):
    return request.param


def ask(kind, subjects, reporter):
    question = find_question(kind)
    return question.ask(subjects["points" if kind in OF_POINTS else question.needs], VALUES.get(kind, {}), reporter)


@pytest.fixture(scope="module")
def finding(kind, subjects):
    return ask(kind, subjects, Reporter())


def table_of(finding):
    """As text, so that NaN equals itself."""
    report = finding.report()
    return [[str(cell) for cell in row] for row in (report.header, *report.rows)]


def test_it_gives_its_finding_with_a_table_and_a_chart(kind, finding):
    header, *rows = table_of(finding)
    assert kind_of(finding) == kind
    assert {len(row) for row in rows} == {len(header)}
    assert finding.chart().series


def test_what_is_saved_opens_the_same(finding, tmp_path):
    explorer.save_runs([], tmp_path / "saved.lexi", findings=finding.to_save())
    opened = explorer.load_findings(tmp_path / "saved.lexi")
    assert opened
    for before, after in zip(finding.to_save(), opened, strict=True):
        assert after.title == before.title
        assert after.methods == before.methods
        assert table_of(after) == table_of(before)


def test_its_methods_command_repeats_it(finding, tmp_path, capsys):
    def untimed_rows(name):
        rows = csv.DictReader((tmp_path / name).read_text("utf-8-sig").splitlines())
        return [row | {"seconds": None} for row in rows]

    paragraph, command = finding.methods.split("\n\n")
    _, *arguments = shlex.split(command)
    assert main([*arguments, "--methods", "--out", str(tmp_path / "again.csv")]) == 0
    assert capsys.readouterr().out.startswith(paragraph)
    explorer.export_finding(finding, tmp_path / "first.csv")
    assert untimed_rows("again.csv") == untimed_rows("first.csv")


def test_it_exports_as_a_table_and_a_figure(finding, tmp_path, qapp):
    explorer.export_finding(finding, tmp_path / "table.csv")
    header, *rows = csv.reader((tmp_path / "table.csv").read_text("utf-8-sig").splitlines())
    assert header == list(finding.report().header)
    assert len(rows) == len(finding.report().rows)
    explorer.export_finding(finding, tmp_path / "figure.png")
    assert (tmp_path / "figure.png").read_bytes().startswith(b"\x89PNG")


def test_a_shared_copy_has_no_secret(finding, subjects, tmp_path):
    def secrets_in(workspace):
        save_workspace(workspace, tmp_path / "written.lexi", Reporter())
        with zipfile.ZipFile(tmp_path / "written.lexi") as archive:
            contents = b" ".join(map(archive.read, archive.namelist())).lower()
        return [secret for secret in SECRETS if secret.encode() in contents]

    whole = Workspace(subjects[Needs.RUNS], findings=finding.to_save())
    assert secrets_in(whole) == SECRETS
    assert secrets_in(shared_copy(whole, Reporter()).workspace) == []


def test_it_can_be_stopped(kind, subjects):
    reporter = Reporter()
    reporter.stop()
    with pytest.raises(StoppedError):
        ask(kind, subjects, reporter)


def test_a_setting_out_of_range_is_refused_before_the_workspace_is_read(capsys):
    assert main(["stability", "missing.lexi", "--seeds", "1"]) == 1
    assert "from 2 to 50" in capsys.readouterr().err
