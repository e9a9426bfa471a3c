"""The commands that make a lesson from a text, and slides from a tour."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.base.messages import listed, tr
from explorer.cli.arguments import check_output, chosen_corpus
from explorer.cli.console import Console
from explorer.cli.saving import Output
from explorer.cli.streams import require_graphics
from explorer.lesson.handout import make_handout
from explorer.lesson.making import make_lesson
from explorer.spaces.word_lists import split_words
from explorer.text.chinese import HAN_RUN
from explorer.workspace.files import load_workspace
from explorer.workspace.tours import Step, Tour, newest_tour, tour_named, tour_names

LANGUAGES = {"en": "en", "zh": "zh_CN"}


@contextmanager
def _speaking(language: str) -> Iterator[None]:
    """Switch to a language for a while. The translations are Qt's, so only English does without Qt."""
    if language == "en":
        yield
        return
    require_graphics(on_screen=False)
    from explorer.figures.export.pictures import ensure_application
    from explorer.ui.language import use_language

    ensure_application()
    use_language(LANGUAGES[language])
    try:
        yield
    finally:
        use_language("en")


def lesson(options: Namespace, console: Console) -> None:
    """Make a lesson, and save each part as it is made, so that Ctrl-C keeps those before it."""
    out = Output(options.out, console)
    corpus = chosen_corpus(options, console)
    words = split_words("\n".join(options.words))
    steps: list[Step] = []
    new_runs = []
    with _speaking(options.language or ("zh" if corpus.language.startswith("Chinese") else "en")):
        parts = make_lesson(
            corpus, out.workspace, console.reporter, short=options.short, sentence=options.sentence, words=words
        )
        for part in parts:
            out.add_work(part)
            steps += part.tour
            new_runs += [run.id for run in part.runs]
    name = out.drop_repeat(steps[0].tour, new_runs)
    data = {"tour": name, "steps": [{"title": step.title, "caption": step.caption} for step in steps]}
    lines = [f"Saved “{name}”, with {len(steps)} steps, in {options.out}."]
    if others := _other_tours(out.workspace.tour, name):
        lines.append(f"The earlier tours are kept as they were: {others}.")
    console.result(data, lines)


def _other_tours(steps: Tour, name: str | None) -> str:
    return listed([f"“{each}”" for each in tour_names(steps) if each != name], 20)


def _chosen_tour(steps: Tour, name: str | None, console: Console) -> Tour:
    """Find the tour with this name, or the newest if none is named."""
    if not steps:
        raise LexiscopeError("The workspace has no tour. Make one in the window, or with: lexiscope lesson")
    if name is None:
        name = newest_tour(steps)
        if others := _other_tours(steps, name):
            console.note(f"Using the newest tour, “{name}”. For another, give --tour and one of: {others}.")
    elif name not in tour_names(steps):
        names = _other_tours(steps, name)
        raise LexiscopeError("There is no tour “{name}”. Choose one of: {names}.", name=name, names=names)
    return tour_named(steps, name)


def slides(options: Namespace, console: Console) -> None:
    out = Path(options.out)
    as_page = out.suffix.lower() in (".html", ".htm")
    if not as_page and out.suffix.lower() != ".pdf":
        raise LexiscopeError("Slides are written as PDF or as a web page. End the name with .pdf or .html.")
    check_output(options)
    require_graphics(on_screen=False)
    from explorer.ui.slides import write_slides

    workspace = load_workspace(Path(options.file), console.reporter)
    steps = _chosen_tour(workspace.tour, options.tour, console)
    in_chinese = sum(step.caption.endswith(("。", "？")) or bool(HAN_RUN.match(step.caption)) for step in steps)
    language = options.language or ("zh" if 2 * in_chinese > len(steps) else "en")
    with _speaking(language):
        noun = tr("Text")
    handout = make_handout(workspace, steps, public=options.public, noun=noun)
    if as_page:
        handout = handout.for_page()
    write_slides(handout, out, LANGUAGES[language], console.reporter)
    pages = len(handout.workspace.tour)
    disclosure = handout.disclosure
    console.result(
        {"files": [str(out)], "tour": steps[0].tour, "pages": pages, **asdict(disclosure)},
        [disclosure.text(), "", f"Wrote {pages} {'steps' if as_page else 'slides'} to {out}."],
    )
