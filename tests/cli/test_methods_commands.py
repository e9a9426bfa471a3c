"""The command in a methods paragraph repeats its result, although a word, a group or a name begins with a minus."""

import shlex

import pytest

import explorer
from tests.texts import topic_text


@pytest.fixture(scope="module")
def folder(tmp_path_factory, small):
    """It holds -ages.csv, whose years and one of whose words begin with a minus, and runs with such names."""
    folder = tmp_path_factory.mktemp("ages")
    rows = ["year,side,text"]
    for number in range(24):
        text = topic_text(60, number).replace("\n", " ").replace("horse", "-horse").replace("dog", "--")
        rows.append(f"{number * 10 - 120},{['-ve', '+ve'][number % 2]},{text}")
    (folder / "-ages.csv").write_text("\n".join(rows))
    (folder / "-pairs.txt").write_text("cat mouse 9\nking queen 8\ncat king 2\ntram judge 1\nbaker poet 7\n")
    corpus = explorer.load_corpus(folder / "-ages.csv", layout="table", tokenizer="whitespace")
    names = {"-a": "cbow", "--b": "cbow", "--": "rnnlm"}
    runs = [explorer.train(corpus, model, **small[model], seed=seed) for seed, model in enumerate(names.values())]
    for run, name in zip(runs, names, strict=True):
        run.name = name
    explorer.save_runs(runs, folder / "WORKSPACE.lexi")
    return folder


SPLIT = "--layout table --tokenizer whitespace"
TEXT = f"./-ages.csv {SPLIT}"
QUESTIONS = [
    f"concordance ./-ages.csv ' -horse' {SPLIT} --near=-horse",
    f"concordance ./-ages.csv ' --' {SPLIT}",
    f"trend ./-ages.csv ' -horse, cat' {SPLIT} --by year --groups=-120..-10 --groups=0..110",
    f"keywords {TEXT} --by side --groups=-ve --groups=+ve --where 'year>-100'",
    f"keywords {TEXT} --by year --groups=-120..-10",
    f"change {TEXT} --by side --groups=-ve --groups=+ve --dimensions 16 --seed 1 --threads 1 --word=-horse",
    "sweep ./-ages.csv --model ngram --vary order --values 1,2",
    "axis WORKSPACE.lexi ' -horse' --run=-a --from=-horse --to king --by side --groups=-ve --groups=+ve",
    "difference WORKSPACE.lexi ' -a' ' --b' --word=-horse",
    "compare WORKSPACE.lexi ' -a' ' --' --measure pairs:./-pairs.txt",
    "evaluate WORKSPACE.lexi --run=--b --vectors output --pairs ./-pairs.txt",
    "stability WORKSPACE.lexi --run=-a --seeds 2",
    "senses WORKSPACE.lexi ' -horse' --run ' --' --senses 2",
]


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.split()[0])
def test_the_command_of_a_methods_paragraph_repeats_the_result(ask, folder, monkeypatch, question):
    monkeypatch.chdir(folder)
    first = ask(*shlex.split(question), "--methods")
    program, *arguments = shlex.split(first["methods"].splitlines()[-1])
    assert program == "lexiscope"
    again = ask(*arguments, "--methods")
    assert again["methods"] == first["methods"]
    if not question.startswith(("sweep", "compare")):  # whose tables give the seconds taken
        assert again == first
