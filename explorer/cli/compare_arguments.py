"""The arguments of the commands that make or show a finding."""

from argparse import ArgumentParser, ArgumentTypeError

from explorer.cli.flags import AllConditions, add_setting_flags
from explorer.evaluation.word_sets import ANALOGY_WORDS
from explorer.figures.export.print_size import PRINT_DPI
from explorer.models.registry import DEFAULT_PRESET, MODELS, PRESETS
from explorer.questions.change.finding import METHODS, MIN_COUNT
from explorer.questions.change.study import CHANGE_MODELS
from explorer.questions.concordance import IN_TEXT, ORDERS
from explorer.questions.groups import WAYS
from explorer.questions.stability import DEFAULT_SEEDS
from explorer.questions.sweep.plans import READY_MADE

MEASURES = "analogies, pairs, perplexity, blanks or recall@K; the first three take a file, as in pairs:FILE"


def evaluate(command: ArgumentParser) -> None:
    against = command.add_mutually_exclusive_group()
    against.add_argument("--text", metavar="TEXT", help="perplexity on this text")
    for flag, about in (
        ("--analogies", "accuracy on lines of: a b c answer"),
        ("--pairs", "correlation with lines of: word word rating"),
    ):
        against.add_argument(flag, nargs="?", const="", metavar="FILE", help=f"{about}. Without FILE, a built-in set")
    against.add_argument(
        "--bits", nargs="?", const="", metavar="TEXT", help="bits per character, by default on the test text"
    )
    against.add_argument("--minimal-pairs", metavar="FILE", help="accuracy on a file or a folder of BLiMP or SLING")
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
    command.add_argument("--seeds", type=int, default=DEFAULT_SEEDS, metavar="N", help="the run's own is the first")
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


def concordance(command: ArgumentParser) -> None:
    command.add_argument("words", metavar="WORDS", help="a word or a phrase. In one word, * stands for any letters")
    command.add_argument("--sort", choices=list(ORDERS), default=IN_TEXT, help="by the words on this side")
    command.add_argument("--near", metavar="WORD", help="only where this word is close by")
    command.add_argument("--top", type=int, default=0, metavar="N", help="how many hits are printed; by default, all")
    _groups(command, required=False)
    _kept(command)


def trend(command: ArgumentParser) -> None:
    command.add_argument("words", metavar="WORDS", help="words or phrases, with commas between")
    _groups(command)
    _kept(command)


def keywords(command: ArgumentParser) -> None:
    command.add_argument("--top", type=int, default=20, metavar="N", help="how many of each group are printed; 0: all")
    command.add_argument("--common-words", action="store_true", help="list words such as 'the' and 'of' too")
    _groups(command)
    _kept(command)


def change(command: ArgumentParser) -> None:
    _groups(command)
    command.add_argument("--method", choices=list(METHODS), help="by default, one-model unless every group is large")
    about = "a word's count: in all for one-model, and in every group for aligned"
    command.add_argument("--least", type=int, default=MIN_COUNT, metavar="N", help=about)
    command.add_argument("--model", choices=CHANGE_MODELS, default=CHANGE_MODELS[0])
    _words(command)
    _trained(command, *CHANGE_MODELS)


def axis(command: ArgumentParser) -> None:
    command.add_argument("words", nargs="+", metavar="WORD")
    for flag, name in (("--from", "start"), ("--to", "end")):
        command.add_argument(
            flag, dest=name, required=True, metavar="WORDS", help="a pole, with commas between its words"
        )
    _groups(command, required=False)
    command.add_argument("--where", action=AllConditions, metavar="CONDITION", help='such as "year>1945"')
    _results(command)


def _groups(command: ArgumentParser, required: bool = True) -> None:
    command.add_argument("--by", required=required, metavar="COLUMN", help="of the documents, such as year")
    how = command.add_mutually_exclusive_group()
    about = 'values, decades, bounds or ranges: Whig 1950s "<1900" 1900..1945'
    how.add_argument("--groups", action="extend", nargs="+", default=[], metavar="GROUP", help=about)
    how.add_argument("--into", metavar="|".join([*WAYS, "N"]), help="how the groups are made; N: equal parts")


def findings(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", help="a workspace")
    command.add_argument("number", nargs="?", type=int, metavar="N", help="the one to show, from 1")
    _words(command)
    _files(command)


def _words(command: ArgumentParser) -> None:
    command.add_argument("--word", metavar="WORD", help="show and draw this word")
    command.add_argument("--top", type=int, default=20, metavar="N", help="how many words are printed; 0: all")


def senses(command: ArgumentParser) -> None:
    command.add_argument("word", metavar="WORD")
    command.add_argument(
        "--senses", type=int, metavar="N", help="how many groups; by default, the number that fits best"
    )
    _results(command)


def _files(command: ArgumentParser) -> None:
    command.add_argument(
        "--out",
        action="append",
        default=[],
        metavar="X.csv|png|svg|pdf",
        help="write the table or the figure; repeatable",
    )
    command.add_argument("--cm", type=_centimetres, metavar="WxH", help="the figure's size in print, such as 16x10")
    command.add_argument("--dpi", type=int, default=PRINT_DPI, metavar="N", help="a PNG's resolution at that size")
    command.add_argument("--methods", action="store_true", help="print a methods paragraph instead of the table")


def _centimetres(typed: str) -> tuple[float, float]:
    try:
        width, height = map(float, typed.lower().removesuffix("cm").replace("×", "x").split("x"))
    except ValueError:
        raise ArgumentTypeError("give the width and the height in centimetres, such as 16x10") from None
    return width, height


def _kept(command: ArgumentParser) -> None:
    _files(command)
    command.add_argument("--save", metavar="FILE", help="keep it in this workspace, which is made if it doesn't exist")


def _results(command: ArgumentParser) -> None:
    _files(command)
    command.add_argument("--save", action="store_true", help="keep what is found in the workspace")


def _trained(command: ArgumentParser, *models: str) -> None:
    command.add_argument("--preset", choices=list(PRESETS), default=DEFAULT_PRESET)
    _kept(command)
    add_setting_flags(command, "model settings", {name: MODELS[name].settings for name in models})
