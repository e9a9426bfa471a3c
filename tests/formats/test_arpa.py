import numpy as np
import pytest

import explorer
from explorer import LexiscopeError
from explorer.models.ngram.settings import SMOOTHINGS
from explorer.runs.sentences import explain
from tests.texts import zipf_text

SMALL = """
\\data\\
ngram 1=5
ngram 2=2
ngram 3=1

\\1-grams:
-99\t<s>\t-0.5
-0.7\t</s>
-2\t<unk>
-0.4\ta\t-0.25
-0.6\tb\t-0.1

\\2-grams:
-0.2\t<s> a\t-0.3
-0.15\tb </s>

\\3-grams:
-0.05\ta b a

\\end\\
"""
# a after <s>; b backs off twice; the trigram, whose context isn't listed; </s> backs off from a
A_B_A = [-0.2, -0.3 - 0.25 - 0.6, -0.05, -0.25 - 0.7]


def logs(run, sentence):
    return np.log10([token.probability for token in run.score(sentence).tokens])


@pytest.mark.parametrize(
    "saved",
    [
        SMALL,
        SMALL.replace("\n", "\r\n"),
        SMALL.replace("\t", "  ").replace("1=5", " 1=   5"),
        "\ufeff" + SMALL.strip(),
        SMALL.encode("utf-16"),
    ],
    ids=["plain", "crlf", "spaces", "bom", "utf-16"],
)
def test_an_imported_model_backs_off_as_the_format_defines(write, saved):
    (run,) = explorer.load_runs(write(saved, "model.txt"))
    assert logs(run, "a b a") == pytest.approx(A_B_A)


def test_an_imported_model_explains_itself_saves_and_exports_again(write, tmp_path):
    (run,) = explorer.load_runs(write(SMALL))
    (term,) = explain(run.trained, "a b a", 1).terms
    assert np.log10([term.weight, term.estimate]) == pytest.approx([-0.55, -0.6])
    explorer.save_runs([run], tmp_path / "a.lexi")
    explorer.export_arpa(explorer.load_runs(tmp_path / "a.lexi")[0], tmp_path / "again.arpa")
    assert logs(explorer.load_runs(tmp_path / "again.arpa")[0], "a b a") == pytest.approx(A_B_A)
    assert "\ta b\t" in (tmp_path / "again.arpa").read_text()
    with pytest.raises(LexiscopeError, match="no word vectors"):
        run.vectors_of(None)


def test_without_unk_an_unknown_word_gets_what_kenlm_gives_it(write):
    (run,) = explorer.load_runs(write(SMALL.replace("-2\t<unk>\n", "").replace("1=5", "1=4")))
    assert logs(run, "zebra")[0] == pytest.approx(-100.5)
    assert "no <unk>" in str(run.notes[0])


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("\\end\\", "", "cut short"),
        ("-0.15\tb </s>\n", "", "promises 8 n-grams, and it has 7"),
        ("-0.4\ta", "x\ta", "Line 11"),
        ("a b a", "a b z", "Line 19"),
    ],
)
def test_a_damaged_file_is_refused_with_the_place(write, old, new, said):
    with pytest.raises(LexiscopeError, match=said):
        explorer.load_runs(write(SMALL.replace(old, new)))


@pytest.mark.parametrize(("order", "cutoff"), [(1, 0), (2, 0), (3, 0), (4, 1)])
@pytest.mark.parametrize("smoothing", [name for name in SMOOTHINGS if name != "mle"])
def test_an_export_scores_as_the_model_does(corpus_of, tmp_path, smoothing, order, cutoff):
    run = explorer.train(corpus_of(zipf_text(), holdout=0.2), "ngram", order=order, smoothing=smoothing, cutoff=cutoff)
    explorer.export_arpa(run, path := tmp_path / "model.arpa")
    (imported,) = explorer.load_runs(path)
    for line in [*zipf_text(12, seed=1).splitlines(), "zebra w0 w0 zebra"]:
        assert logs(imported, line) == pytest.approx(logs(run, line), abs=1e-5)


def test_an_export_has_the_form_that_kenlm_demands(corpus_of, tmp_path):
    explorer.export_arpa(explorer.train(corpus_of("a b\nb\n"), "ngram", order=2), path := tmp_path / "model.arpa")
    header, unigrams, bigrams, end = (part.split("\n") for part in path.read_bytes().decode().split("\n\n"))
    assert (header, end) == (["\\data\\", "ngram 1=5", "ngram 2=4"], ["\\end\\", ""])
    assert [row.split("\t")[1] for row in unigrams[1:]] == ["b", "a", "<unk>", "</s>", "<s>"]
    assert [row.split("\t")[1:] for row in bigrams[1:]] == [["b </s>"], ["a b"], ["<s> b"], ["<s> a"]]


def test_a_model_that_arpa_cannot_express_is_refused_with_the_reason(topics, trained, tmp_path):
    for run, said in (
        (explorer.train(topics, "ngram", smoothing="mle"), "probability of 0"),
        (trained["rnnlm"], "list of n-grams"),
    ):
        with pytest.raises(LexiscopeError, match=said):
            explorer.export_arpa(run, tmp_path / "model.arpa")
    assert not list(tmp_path.iterdir())
