"""The commands and their arguments."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from functools import partial

from explorer import __version__
from explorer.cli import (
    exports,
    findings,
    lectures,
    placing,
    questions,
    saving,
    searching,
    sentences,
    topics,
    train,
    words,
)
from explorer.cli.arguments import (
    AllConditions,
    add_file,
    add_points,
    add_reading,
    add_run,
    add_setting_flags,
    add_text,
    add_vectors,
    number_or_auto,
)
from explorer.cli.console import Console
from explorer.evaluation.items import standings
from explorer.formats.vector_writing import FORMATS
from explorer.models.pretrained.gallery import GALLERY
from explorer.models.registry import DEFAULT_PRESET, MODELS, PRESETS
from explorer.projection.settings import MapSettings
from explorer.questions.registry import all_questions
from explorer.runs.run import DEFAULT_LENGTH, DEFAULT_SEED, DEFAULT_TEMPERATURE
from explorer.spaces.space import DEFAULT_METRIC, DEFAULT_TOP, METRICS
from explorer.spaces.word_vectors import DEFAULT_METHOD, METHODS
from explorer.text.vocabulary import DEFAULT_MIN_COUNT


def build_parser() -> tuple[ArgumentParser, list[str]]:
    parser = ArgumentParser(
        "lexiscope",
        usage="lexiscope [FILE]\n       lexiscope COMMAND ...",
        description="With no command, opens the window: empty, or with a text, workspace, vector or ARPA file.",
        allow_abbrev=False,  # a flag added later must not change what a script means
    )
    parser.add_argument("--version", action="version", version=f"lexiscope {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True, prog="lexiscope")

    def add(
        name: str,
        function: Callable[[Namespace, Console], None],
        summary: str,
        *shared: Callable[[ArgumentParser], None],
    ) -> ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(command=function)
        command.add_argument("--json", action="store_true", help="print the result as JSON")
        for add_arguments in shared:
            add_arguments(command)
        return command

    command = add("corpus", train.corpus, "Show how a text is split.", add_text)
    command.add_argument("--dump", action="store_true", help="print the tokenised sentences, one a line")

    add("names", words.names, "List the names in a text, most frequent first.", add_text)

    command = add("train", train.train, "Train a model, and add the run to a workspace.", add_text, _training)
    command.add_argument("--model", required=True, choices=[*MODELS, train.ALL], help="all: the first five in turn")
    command.add_argument("--preset", choices=list(PRESETS), default=DEFAULT_PRESET)
    result = command.add_mutually_exclusive_group(required=True)
    result.add_argument("--out", metavar="FILE", help="the workspace, which is made if it doesn't exist")
    result.add_argument("--dry-run", action="store_true", help="show the settings and what they will do, and stop")

    add("train-more", train.train_more, "Continue a run, or smooth its counts anew, as a new run.", add_run, _training)

    command = add("mix", train.mix, "Add a mixture of language models to their workspace.", add_file, _name)
    command.add_argument("runs", nargs="+", metavar="RUN", help="the names of two or more runs")

    command = add("import", train.import_file, "Add a vector or ARPA file to a workspace, as a run.", add_run, _name)
    command.add_argument(
        "--out", metavar="FILE", help="the workspace, which is made if it doesn't exist. For v.npy it is ./v.lexi"
    )

    command = add("pretrained", train.pretrained, "Add a pretrained model to a workspace, as a run.", _name, _out)
    command.add_argument(
        "source", metavar="NAME_OR_FOLDER", help=f"{', '.join(GALLERY)}, OWNER/NAME at Hugging Face, or a folder"
    )
    command.add_argument("--text", nargs="+", metavar="TEXT", help="whose words get vectors; by default, the model's")
    command.add_argument("--join", metavar="RUN", help="the run of that workspace whose vectors are offered joined")
    command.add_argument(
        "--encode-texts",
        action=BooleanOptionalAction,
        help="encode documents and passages too; by default, with a sentence encoder and up to 3 million tokens",
    )
    add_reading(command)

    add("recover", saving.recover, "Add the work that a crash left unsaved to a workspace.", _out)

    add("samples", train.list_samples, "List the samples.")
    add("download", train.fetch, "Download a sample or a pretrained model.").add_argument("sample", metavar="NAME")

    add("runs", sentences.runs, "List a workspace's runs.", add_file)

    command = add("neighbours", words.neighbours, "The points most like a word or a row.", add_run, add_vectors)
    add_points(command)
    _top(command)
    _floor(command)
    word = command.add_argument("word", metavar="[WORD]", help="or the label of a point, or any text among documents")
    word.required = False  # with nargs="?", argparse would refuse a word that comes after a flag
    command.add_argument("--row", type=int, metavar="N", help="in place of a word; rows count from 0")
    command.add_argument("--metric", choices=list(METRICS), default=DEFAULT_METRIC, help="by default, cosine")
    command.add_argument("--names", action="store_true", help="list only the text's names")

    command = add("search", searching.search, "Search documents by words and meaning.", add_run, add_vectors, _top)
    command.add_argument("query", metavar="QUERY", help="any text, a name or a code")
    command.add_argument("--points", choices=searching.POINTS, help="by default documents, or one book's passages")

    about = "Place new texts on the map of documents, and give each one's topic."
    add("place", placing.place, about, add_run, add_vectors, placing.add_arguments)

    about = "Group the documents into named topics."
    add("topics", topics.topics, about, add_run, add_vectors, topics.add_arguments)

    command = add("analogy", words.analogy, "A is to B as C is to what?", add_run, add_vectors, _top, _floor)
    for letter in "abc":
        command.add_argument(letter, metavar=letter.upper())
    command.add_argument("--method", choices=list(METHODS), default=DEFAULT_METHOD, help="3CosAdd or 3CosMul")
    command.add_argument("--expect", metavar="WORD", help="show this answer's rank too")

    command = add(
        "arithmetic", words.arithmetic, "The words nearest to a sum of words.", add_run, add_vectors, _top, _floor
    )
    command.add_argument("sum", nargs="+", metavar="SUM", help="such as: madrid - spain + france")

    command = add("recommend", words.recommend, "The items that go with a basket.", add_run, add_vectors, _top)
    command.add_argument("items", nargs="+", metavar="ITEM", help="an id or a title")
    command.add_argument(
        "--method", choices=list(standings.METHODS), default=standings.RUN, help="any that evaluate --recall scores"
    )

    command = add("passages", words.passages, "The sentences in which a word occurs.", add_run, _top)
    command.add_argument("word", metavar="WORD")
    command.add_argument("--near", metavar="WORD", help="only where this word is close by")

    command = add("contexts", words.contexts, "The contexts that two words share.", add_run, _top)
    for letter in "ab":
        command.add_argument(letter, metavar=letter.upper())

    command = add("why", words.why, "Why two words are near, with passages.", add_run, _top)
    for letter in "ab":
        command.add_argument(letter, metavar=letter.upper())

    command = add("score", sentences.score, "The probability of each token of a sentence.", add_run)
    command.add_argument("sentence", metavar="SENTENCE")
    command.add_argument("--explain", action="store_true", help="show what each probability is the sum of")
    command.add_argument("--pieces", action="store_true", help="show a pretrained model's own pieces")

    command = add("score-file", sentences.score_file, "Score each line of a file.", add_run)
    command.add_argument("sentences", metavar="SENTENCES")
    command.add_argument("--out", metavar="X.csv", help="write the table here")

    command = add("predict", sentences.predict, "The likeliest next words.", add_run, _top)
    command.add_argument("prefix", metavar="PREFIX")

    command = add("fill", sentences.fill, "The likeliest words for a blank, as in: the ___ of the union", add_run, _top)
    command.add_argument("sentence", metavar="SENTENCE")

    command = add("generate", sentences.generate, "Write a sentence.", add_run)
    command.add_argument("prefix", metavar="PREFIX", nargs="?", default="")
    command.add_argument(
        "--temperature", type=float, default=DEFAULT_TEMPERATURE, metavar="X", help="0 takes the likeliest word"
    )
    command.add_argument("--top-k", type=int, default=0, metavar="K", help="draw from the K likeliest words only")
    command.add_argument(
        "--top-p", type=float, default=1.0, metavar="P", help="draw from the fewest words whose chances add up to P"
    )
    command.add_argument("--seed", type=int, default=DEFAULT_SEED, metavar="N")
    command.add_argument("--words", type=int, default=DEFAULT_LENGTH, metavar="N", help="at most")

    command = add("counts", sentences.counts, "An n-gram run's counts and probabilities for some words.", add_run)
    command.add_argument("words", metavar="WORDS")
    command.add_argument("--order", type=int, metavar="N", help="by default 2, or 1 for a unigram run")
    command.add_argument("--smoothing", metavar="NAME", help="another than the run's")

    for question in all_questions():
        add(
            question.name,
            partial(questions.ask, question),
            question.summary,
            partial(questions.add_arguments, question),
        )

    command = add("findings", findings.findings, "List a workspace's findings, or show or export one.")
    command.add_argument("file", metavar="FILE", help="a workspace")
    command.add_argument("number", nargs="?", type=int, metavar="N", help="the one to show, from 1")
    command.add_argument("--top", type=int, default=20, metavar="N", help="how many words are printed; 0: all")
    findings.add_word_argument(command)
    findings.add_output_arguments(command)

    command = add(
        "map", exports.draw_map, "Write a map of the words or other points.", add_run, add_points, add_vectors
    )
    command.add_argument("--out", required=True, metavar="X.csv|png|svg|pdf|html|gif", help="a GIF is the replay")
    command.add_argument("--size", metavar="WxH", help="of a picture or a GIF in pixels, such as 1920x1080")
    findings.add_label_arguments(command)
    command.add_argument("--public", action="store_true", help="a web page may have rare words and the text's name")
    command.add_argument("--where", action=AllConditions, metavar="CONDITION", help='keep these rows, as in "grams>5"')
    command.add_argument("--colour", "--color", metavar="COLUMN", help="the column to colour by, or region")
    add_setting_flags(command, "map settings", {"map": MapSettings})

    command = add("export", exports.export, "Write a run for other tools.", add_run, add_points, add_vectors, _floor)
    command.add_argument("--format", required=True, choices=[*FORMATS, "table", "arpa", "neighbours", "split"])
    command.add_argument("--where", action=AllConditions, metavar="CONDITION", help="of a table's rows, as in tags=fix")
    command.add_argument("--top", type=int, default=DEFAULT_TOP, metavar="N", help="neighbours of each")
    command.add_argument(
        "--method", choices=list(standings.METHODS), help="list what this recommends, in place of neighbours"
    )
    command.add_argument("--out", required=True, metavar="FILE")

    command = add("lesson", lectures.lesson, "Make a lesson from a text, as a tour in a workspace.", add_text, _out)
    command.add_argument("--language", choices=list(lectures.LANGUAGES), help="of its captions; by default, the text's")
    command.add_argument("--short", action="store_true", help="the short lesson, in place of the full one")
    command.add_argument("--sentence", default="", help="the example sentence; by default, one from the text")
    command.add_argument("--words", nargs="+", default=[], metavar="WORD", help="up to three example words")

    command = add(
        "slides", lectures.slides, "Write a tour as slides at 16:9, or as a web page with a map and exercises."
    )
    command.add_argument("file", metavar="FILE", help="a workspace")
    command.add_argument("--tour", metavar="NAME", help="by default, the newest")
    command.add_argument(
        "--language", choices=list(lectures.LANGUAGES), help="of the diagrams; by default, the captions'"
    )
    command.add_argument("--public", action="store_true", help="the slides may show passages, rare words and names")
    command.add_argument("--out", required=True, metavar="FILE", help="ending in .pdf or .html")

    command = add("share", exports.share, "Write a copy of a workspace without the text.")
    command.add_argument("file", metavar="FILE", help="a workspace")
    command.add_argument("--out", required=True, metavar="FILE", help="a new workspace")
    return parser, list(commands.choices)


def _training(command: ArgumentParser) -> None:
    _name(command)
    command.add_argument(
        "--watch", action="append", default=[], metavar="WORD", help="print its neighbours during training"
    )
    measures = "analogies, pairs, perplexity, blanks or recall@K; the first three take a file, as in pairs:FILE"
    command.add_argument("--track", metavar="MEASURE", help=f"follow a score during training: {measures}")
    add_setting_flags(command, "model settings", {name: entry.settings for name, entry in MODELS.items()})


def _out(command: ArgumentParser) -> None:
    command.add_argument(
        "--out", required=True, metavar="FILE", help="the workspace, which is made if it doesn't exist"
    )


def _name(command: ArgumentParser) -> None:
    command.add_argument("--name", help="of the new run")


def _top(command: ArgumentParser) -> None:
    command.add_argument("--top", type=int, default=DEFAULT_TOP, metavar="N", help="how many; 0: all")


def _floor(command: ArgumentParser) -> None:
    about = "leave out rarer words; by default auto, which suits the count to the text; 0: all words"
    command.add_argument("--min-count", type=number_or_auto, default=DEFAULT_MIN_COUNT, metavar="N|auto", help=about)
