"""The arguments of the commands that make or show a finding."""

from argparse import ArgumentParser

from explorer.analysis.comparison.change import CHANGE_MODELS, MIN_COUNT
from explorer.analysis.comparison.sweep_plans import READY_MADE
from explorer.analysis.evaluation.word_sets import ANALOGY_WORDS
from explorer.cli.flags import add_setting_flags
from explorer.models.registry import DEFAULT_PRESET, MODELS, PRESETS

MEASURES = "analogies, pairs, perplexity, blanks or recall@K; the first three take a file, as in pairs:FILE"


def evaluate(command: ArgumentParser) -> None:
    against = command.add_mutually_exclusive_group()
    against.add_argument("--text", metavar="TEXT", help="perplexity on this text")
    for flag, about in (
        ("--analogies", "accuracy on lines of: a b c answer"),
        ("--pairs", "correlation with lines of: word word rating"),
    ):
        against.add_argument(flag, nargs="?", const="", metavar="FILE", help=f"{about}. Without FILE, a built-in set")
    against.add_argument("--blanks", action="store_true", help="accuracy on blanks in the held-out test text")
    against.add_argument(
        "--recall", nargs="?", const=10, type=int, metavar="K", help="Recall@K of hidden items; K is 10"
    )
    command.add_argument(
        "--words", type=int, default=ANALOGY_WORDS, metavar="N", help="analogies use the N most frequent; 0: all"
    )
    command.add_argument("--no-carry", action="store_true", help="start every sentence afresh")
    command.add_argument("--misses", action="store_true", help="list the wrong answers")
    _results(command)


def compare(command: ArgumentParser) -> None:
    command.add_argument("runs", nargs="*", metavar="RUN", help="by default, all")
    command.add_argument("--measure", action="append", default=[], help=f"{MEASURES}. By default, all that need none")
    _results(command)


def difference(command: ArgumentParser) -> None:
    command.add_argument("runs", nargs=2, metavar="RUN")
    _words(command)
    _results(command)


def stability(command: ArgumentParser) -> None:
    command.add_argument("--seeds", type=int, default=5, metavar="N", help="the run's own is the first")
    _words(command)
    _results(command)


def sweep(command: ArgumentParser) -> None:
    what = command.add_mutually_exclusive_group(required=True)
    what.add_argument("--plan", choices=list(READY_MADE), help="a ready-made sweep")
    what.add_argument("--vary", metavar="SETTING", help="a setting of the model, share or model")
    command.add_argument("--values", default="", metavar="A,B", help="by default, all of the setting's choices")
    command.add_argument("--by", metavar="SETTING", help="a second setting, with a line for each of its values")
    command.add_argument("--lines", default="", metavar="A,B", help="those values")
    command.add_argument("--seeds", type=int, metavar="N", help="runs for each value; by default, 3")
    command.add_argument("--measure", help=MEASURES)
    command.add_argument("--model", choices=list(MODELS), help="by default, the plan's, or skipgram")
    _trained(command, *MODELS)


def change(command: ArgumentParser) -> None:
    command.add_argument("--by", required=True, metavar="COLUMN", help="of the documents, such as year")
    command.add_argument(
        "--groups", nargs="+", default=[], metavar="GROUP", help='values, bounds or ranges: "<1900" 1900..1945 ">1945"'
    )
    command.add_argument("--least", type=int, default=MIN_COUNT, metavar="N", help="a word's count in every group")
    command.add_argument("--model", choices=CHANGE_MODELS, default=CHANGE_MODELS[0])
    _words(command)
    _trained(command, *CHANGE_MODELS)


def findings(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help="a workspace")
    command.add_argument("number", nargs="?", type=int, metavar="N", help="the one to show, from 1")
    _words(command)
    _files(command)


def _words(command: ArgumentParser) -> None:
    command.add_argument("--word", metavar="WORD", help="show and draw this word")
    command.add_argument("--top", type=int, default=20, metavar="N", help="how many words are printed; 0: all")


def _files(command: ArgumentParser) -> None:
    command.add_argument(
        "--out",
        action="append",
        default=[],
        metavar="X.csv|png|svg|pdf",
        help="write the table or the figure; repeatable",
    )


def _results(command: ArgumentParser) -> None:
    _files(command)
    command.add_argument("--save", action="store_true", help="keep what is found in the workspace")


def _trained(command: ArgumentParser, *models: str) -> None:
    command.add_argument("--preset", choices=list(PRESETS), default=DEFAULT_PRESET)
    _files(command)
    command.add_argument("--save", metavar="FILE", help="keep it in this workspace, which is made if it doesn't exist")
    add_setting_flags(command, "model settings", {name: MODELS[name].settings for name in models})
