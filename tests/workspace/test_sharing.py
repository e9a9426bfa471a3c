"""From the reader's side: secrets are planted in a text, and sought in every member of the copy."""

import json
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import explorer
from explorer import LexiscopeError, Reporter
from explorer.cli import main
from explorer.questions.registry import MODULES, kind_of
from explorer.spaces.word_lists import WordList
from explorer.text.shareable import shareable_rows
from explorer.workspace.contents import Workspace
from explorer.workspace.files import load_workspace, save_workspace
from explorer.workspace.sharing import shared_copy
from explorer.workspace.tours import Step
from tests.conftest import SMALL
from tests.texts import THREE_SENTENCES, mansion_story, topic_text, write_shop

SENTENCE = "zorbel quietly embezzled turquoise marmalade"
SIGNATURE = "regards ottoline vexley"  # frequent, but always the same passage
SECRETS = [*SENTENCE.split(), "ottoline", "vexley", "acmecorp", "globex", "initech", "dossier", "privy", "grumbold"]

OF_ROWS = "separation", "outliers", "duplicates"  # the contract tests show that none of these is shared


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("privy")
    rows = ["year,client,text"]
    for number in range(42):
        planted = f"{SENTENCE}. " if number < 3 else ""
        text = topic_text(40, number).replace("\n", " ")
        rows.append(f"{1900 + number},{['AcmeCorp', 'Globex', 'Initech'][number % 3]},{planted}{text}{SIGNATURE}.")
    (table := folder / "dossier.csv").write_text("\n".join(rows))
    (pairs := folder / "grumbold.tsv").write_text("cat\tdog\t9\ncat\tzorbel\t1\ncar\tbus\t8\nking\tvan\t2\n")
    corpus = explorer.load_corpus(
        table, min_count=1, holdout=0.05, aliases="cat, Grumbold", keep_whole="ottoline vexley"
    )
    runs = [explorer.train(corpus, model, **settings) for model, settings in SMALL.items()]
    by_model = {run.model: run for run in runs}
    skipgram = by_model["skipgram"]
    skipgram.name = "Skip-gram, dossier.csv"
    explorer.make_map(skipgram, layout="live", min_count=0)
    where = "client!=Initech"
    findings = [
        explorer.evaluate(skipgram, f"pairs:{pairs}"),
        explorer.evaluate(by_model["ngram"], "perplexity"),
        explorer.sweep(corpus, "window", [2], model="cbow", seeds=1, **SMALL["cbow"]),
        explorer.difference(skipgram, by_model["cbow"]),
        explorer.stability(by_model["cbow"], seeds=2),
        explorer.trend(corpus, ["cat", "zorbel"], "year", into="decades", where=where),
        explorer.keywords(corpus, "client", where=where),
        explorer.change(corpus, "client", where=where, **SMALL["skipgram"]),
        explorer.axis(skipgram, "cat", "car", ["king", "zorbel"], "client"),
        explorer.concordance(corpus, "zorbel"),
        explorer.senses(by_model["rnnlm"], "cat"),
    ]
    lists = [WordList("pets", ("cat", "zorbel", "dog"))]
    tour = (Step(caption=SENTENCE, panels={"sentences": {"typed": SENTENCE}}),)
    mixture = explorer.mix([by_model["ngram"], by_model["nnlm"]])
    return Workspace([*runs, mixture], lists, findings, tour)


@pytest.fixture(scope="module")
def copy_path(original, tmp_path_factory):
    path = tmp_path_factory.mktemp("copies") / "copy.lexi"
    save_workspace(shared_copy(original, Reporter()).workspace, path, Reporter())
    return path


@pytest.fixture(scope="module")
def copy(copy_path):
    return load_workspace(copy_path, Reporter())


def secrets_in(path, secrets=SECRETS):
    with zipfile.ZipFile(path) as archive:
        members = [archive.read(name).lower() for name in archive.namelist()]
        members.append(json.dumps(json.loads(members[0]), ensure_ascii=False).encode())
    return {secret for secret in secrets for member in members if secret.encode() in member}


def test_the_whole_workspace_has_every_secret_and_every_kind_of_finding(original, tmp_path):
    save_workspace(original, tmp_path / "whole.lexi", Reporter())
    assert secrets_in(tmp_path / "whole.lexi") == set(SECRETS)
    assert set(map(kind_of, original.findings)) == set(MODULES) - {"comparison", *OF_ROWS}


def test_no_member_of_the_copy_has_a_secret(copy_path):
    assert secrets_in(copy_path) == set()


def test_the_copy_has_no_tokens_and_no_weights_that_predict(copy, copy_path):
    assert [run.model for run in copy.runs] == ["nnlm", "rnnlm", "cbow", "skipgram", "transformer"]
    assert all(run.corpus.tokens == len(run.corpus.text) == 0 for run in copy.runs)
    saved = {Path(name).stem for name in zipfile.ZipFile(copy_path).namelist() if "/model/" in name}
    assert saved == {"input", "centred", "averaged", "averaged.members", "keeps_best"}


def test_the_copy_gives_the_same_neighbours_and_map(original, copy):
    for run in copy.runs:
        whole = next(each for each in original.runs if each.id == run.id)
        rows = [whole.corpus.vocabulary.index[word] for word in run.vectors.words]
        assert run.vector_kind() == whole.vector_kind()
        assert run.vectors.neighbours("cat", 5) == [
            pytest.approx(each) for each in whole.vectors.neighbours("cat", 5, among=rows)
        ]
        assert len(run.vectors.members) == len(whole.vectors.members)
        assert run.held_out == whole.held_out
        assert list(run.maps) == list(whole.maps)
        for kind, point_map in run.maps.items():
            assert np.array_equal(point_map.positions, whole.maps[kind].positions[rows])


def test_the_findings_keep_their_figures_for_the_frequent_words(original, copy):
    whole = {finding.id: finding for finding in original.findings}
    kept = {kind_of(finding): finding for finding in copy.findings}
    assert set(MODULES) - set(kept) == {"comparison", "concordance", "senses", *OF_ROWS}
    for finding in copy.findings:
        assert finding.report().rows
        assert finding.chart().series
        assert "shared copy" in finding.methods
    trend, keywords, change = (kept[kind] for kind in ("trend", "keywords", "change"))
    assert list(trend.report().rows) == [row for row in whole[trend.id].report().rows if row[0] == "cat"]
    assert keywords.grouping.names == ("Group 1", "Group 2")
    assert change.verdict("cat") == whole[change.id].verdict("cat")
    for finding in (kept["difference"], kept["stability"]):
        place, whole_place = finding.find("cat"), whole[finding.id].find("cat")
        assert finding.shared(0, 1)[place] == whole[finding.id].shared(0, 1)[whole_place]
    assert copy.lists == [WordList("pets", ("cat", "dog"))]


def test_a_copy_of_a_copy_is_the_same(copy):
    again = shared_copy(copy, Reporter()).workspace
    assert [run.vectors.words for run in again.runs] == [run.vectors.words for run in copy.runs]
    assert len(again.findings) == len(copy.findings)


def test_the_command_says_what_goes_and_what_stays(original, tmp_path, capsys):
    save_workspace(original, tmp_path / "whole.lexi", Reporter())
    assert main(["share", str(tmp_path / "whole.lexi"), "--out", str(tmp_path / "copy.lexi")]) == 0
    goes, stays = capsys.readouterr().out.split("What stays behind:")
    assert "Skip-gram, Text 1" in goes
    assert original.runs[0].name in stays
    assert "tours" in stays
    assert secrets_in(tmp_path / "copy.lexi") == set()


@pytest.mark.parametrize(
    "question", ["senses cat", "neighbours cat --names", "generate", "score cat", "predict the", "stability"]
)
def test_a_question_that_needs_the_text_says_so(copy_path, capsys, question):
    command, *rest = question.split()
    assert main([command, str(copy_path), *rest]) != 0
    assert "text" in capsys.readouterr().err


@pytest.mark.parametrize("model", ["nnlm", "rnnlm", "transformer"])
def test_a_network_recites_a_small_text_so_its_weights_stay_behind(corpus_of, tmp_path, model):
    passage = "queen pays the judge a bike in the barn"  # of frequent words, which do go
    corpus = corpus_of(topic_text(150) + f"{passage}.\n", holdout=0)
    run = explorer.train(corpus, model, **SMALL[model] | {"epochs": 60, "dropout": 0})
    assert run.generate("queen pays the", temperature=0)[:3] == passage.split()[3:6]
    explorer.save_runs([run], tmp_path / "copy.lexi", text=False)
    (shared,) = explorer.load_runs(tmp_path / "copy.lexi")
    with pytest.raises(LexiscopeError, match="without the text"):
        shared.generate("queen pays the", temperature=0)
    assert all(
        array.shape[-2:] == (len(shared.vectors.words), 16)
        for array in shared.trained.arrays().values()
        if array.ndim > 1
    )


def test_words_of_an_old_workspace_are_put_in_an_order_of_their_own():
    old = load_workspace(Path(__file__).parent / "version-3.lexi", Reporter())
    for run in shared_copy(old, Reporter()).workspace.runs:
        vocabulary = run.corpus.vocabulary
        entries = list(zip((-vocabulary.counts).tolist(), vocabulary.words, strict=True))
        whole = next(each for each in old.runs if each.id == run.id).vectors
        assert entries == sorted(entries)
        assert run.vectors.unit == pytest.approx(
            whole.unit[[whole.vocabulary.index[w] for w in vocabulary.words]], abs=1e-6
        )


def test_a_rare_chinese_name_leaves_no_trace_in_the_tokeniser(corpus_of, tmp_path):
    corpus = corpus_of(mansion_story(400) + "只见甄宓璇笑道。\n" * 2, min_count=1, keep_whole="甄宓璇")
    explorer.save_runs([explorer.train(corpus, "cbow", **SMALL["cbow"])], tmp_path / "copy.lexi", text=False)
    assert secrets_in(tmp_path / "copy.lexi", ["甄宓璇", "麝月"]) == {"麝月"}
    assert explorer.load_runs(tmp_path / "copy.lexi")[0].corpus.vocabulary.split("麝月道") == ["麝月", "道"]


def test_items_go_with_their_titles_and_without_their_orders(tmp_path):
    run = explorer.train(explorer.load_corpus(write_shop(tmp_path / "shop.csv")), "skipgram", **SMALL["skipgram"])
    explorer.save_runs([run], tmp_path / "copy.lexi", text=False)
    (shared,) = explorer.load_runs(tmp_path / "copy.lexi")
    assert shared.recommend(["Plate"]) == run.recommend(["Plate"])
    assert secrets_in(tmp_path / "copy.lexi", ["o299", "shop.csv", "plate"]) == {"plate"}


def test_a_model_from_a_folder_goes_without_its_path(gpt, tmp_path):
    explorer.save_runs([replace(gpt)], tmp_path / "copy.lexi", text=False)
    (shared,) = explorer.load_runs(tmp_path / "copy.lexi")
    assert shared.vectors.neighbours("cat")[0].word == gpt.vectors.neighbours("cat")[0].word
    assert secrets_in(tmp_path / "copy.lexi", Path(gpt.settings["source"].lower()).parts[-2:]) == set()


def test_a_copy_that_would_hold_nothing_is_refused(corpus_of, trained, tmp_path):
    for run in (trained["ngram"], explorer.train(corpus_of(THREE_SENTENCES), "cbow", **SMALL["cbow"])):
        with pytest.raises(LexiscopeError, match="Nothing here can be shared"):
            explorer.save_runs([run], tmp_path / "copy.lexi", text=False)
    assert not (tmp_path / "copy.lexi").exists()


def test_a_word_may_go_once_it_has_five_uses_in_three_passages(corpus_of):
    lines = [*["a two"] * 4, *["b two"] * 4, *["a three"] * 3, "b three", "c three", *(f"{n} four" for n in "abcd")]
    corpus = corpus_of("\n".join(lines), min_count=1, holdout=0)
    may_go = dict(zip(corpus.vocabulary.words, shareable_rows(corpus).tolist(), strict=True))
    assert [may_go[word] for word in ("two", "three", "four")] == [False, True, False]
