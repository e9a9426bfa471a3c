import json

import pytest

import explorer
from explorer.cli import main


def pair(good, bad, **section):
    return json.dumps({"sentence_good": good, "sentence_bad": bad, **section})


def test_accuracy_is_counted_by_section_and_a_tie_is_not_right(corpus_of, write, tmp_path, capsys):
    run = explorer.train(corpus_of("The cats sleep.\nThe cat sleeps.\n" * 20), "ngram")
    explorer.save_runs([run], path := tmp_path / "one.lexi")
    lines = [
        pair("The cats sleep.", "The cats sleeps.", linguistics_term="agreement"),
        pair("The cat sleep.", "The cat sleeps.", linguistics_term="agreement"),
        pair("The cat sleeps.", "Cat the sleeps.", phenomenon="order"),
        pair("The oxen sleep.", "The oxes sleep.", phenomenon="plurals"),
    ]
    assert main(["evaluate", str(path), "--minimal-pairs", str(write("\n".join(lines), "a.jsonl")), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["accuracy"] == 0.5
    assert [each["accuracy"] for each in found["sections"]] == [0.5, 1, 0]


def test_a_line_that_is_no_pair_is_named(trained, write):
    path = write(pair("a", "b") + "\n{}", "a.jsonl")
    with pytest.raises(explorer.LexiscopeError, match="Line 2"):
        explorer.evaluate(trained["ngram"], f"minimal-pairs:{path}")
