import json
from pathlib import Path

import pytest

import explorer

SAVED = Path(__file__).parent / "version-3.lexi"


def answers(run, word):
    vectors, floor = run.vectors, run.corpus.vocabulary.count_floor
    found = vectors.neighbours(word, 5, min_count="auto")
    return {
        "kind": run.vector_kind(),
        "floor": floor,
        "neighbours": [each.word for each in found],
        "cosines": pytest.approx([each[1] for each in found], abs=1e-4),
        "tokens": [token.token for token in run.score(" ".join([word] * 2)).tokens],
        "documents": [document.name for document in run.corpus.documents],
        "members": len(vectors.members),
    }


def test_a_file_of_version_3_opens_whole():
    """version-3.json holds the answers that its runs gave when it was saved."""
    runs, expected = explorer.load_runs(SAVED), json.loads(SAVED.with_suffix(".json").read_text(encoding="utf-8"))
    assert [run.name for run in runs] == list(expected)
    for run, then in zip(runs, expected.values(), strict=True):
        assert answers(run, then.pop("word")) == then
    english, _, chinese = (run.corpus.vocabulary for run in runs)
    assert english.split("Skipper saw Moby Dick") == ["ahab", "saw", "moby_dick"]
    assert chinese.tokenizer.discovered
    assert len(runs[0].corpus.inputs) == 2
