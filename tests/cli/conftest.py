import json

import pytest

import explorer
from explorer.cli import main


@pytest.fixture
def ask(capsys):
    def ask(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        return json.loads(capsys.readouterr().out, parse_constant=pytest.fail)

    return ask


@pytest.fixture
def workspace(trained, tmp_path):
    explorer.save_runs([trained["skipgram"], trained["rnnlm"], trained["ngram"]], path := tmp_path / "runs.lexi")
    return path
