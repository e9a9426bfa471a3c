"""A tour as one web page: its steps, a map that can be searched, and exercises. Only the map needs JavaScript."""

from collections.abc import Sequence
from html import escape
from itertools import groupby
from string import Template
from typing import NamedTuple

import numpy as np

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.base.reporter import Reporter
from explorer.figures.colours import DARK, LIGHT
from explorer.figures.formulas import formula_mathml
from explorer.figures.map.colouring import colour_points
from explorer.figures.map.scene import make_scene
from explorer.figures.map.style import make_style
from explorer.figures.step_pictures import picture_url
from explorer.figures.web_page.contents import page_contents
from explorer.figures.web_page.writing import WebPage, map_page, packaged, policy, theme_variables
from explorer.lesson.exercises import Exercise
from explorer.lesson.handout import Handout
from explorer.projection.settings import LIVE
from explorer.runs.mapping import map_of, part_of
from explorer.workspace.tours import Step

_PICTURE_BYTES = 7_500_000  # in all. As base64, and with the map, they leave the page under 15 MB
_LEAST_ROOM = 10_000  # bytes for a view
_MOST_WORDS = 20_000  # on the map, at about 150 bytes each


class _Section(NamedTuple):
    anchor: str
    title: str
    markup: str


def room_for_a_view(steps: Sequence[Step]) -> int:
    """Share out among the steps the bytes that their own pictures leave."""
    room = (_PICTURE_BYTES - sum(len(step.picture) for step in steps)) // len(steps)
    if room < _LEAST_ROOM:
        raise LexiscopeError("This tour has too many pictures for a page of 15 MB. Split it, or write it as PDF.")
    return room


def lesson_page(handout: Handout, pictures: Sequence[bytes], language: str, reporter: Reporter) -> str:
    """Make the page, with each step's view as a PNG or JPEG file, which is empty for a step of words."""
    steps = handout.workspace.tour
    sections = _chapters(steps, pictures, handout.public)
    css = Template(packaged("lesson.css")).substitute(light=theme_variables(LIGHT), dark=theme_variables(DARK))
    styles = [css]
    scripts = []
    if inner := _map(handout, reporter):
        title = tr("Search the map")
        frame = f'<iframe title="{escape(title)}" srcdoc="{escape(inner.markup)}"></iframe>'
        sections.append(_Section("map", title, frame))
        styles.append(inner.style)  # a frame is held to this page's policy as well as its own
        scripts.append(inner.script)
    if exercises := handout.exercises:
        about = _element("p", tr("c(…) is how often a word or a pair occurs in the training text."))
        sections.append(_Section("exercises", tr("Exercises"), about + "".join(map(_exercise, exercises))))
    return Template(packaged("lesson.html")).substitute(
        language=language.replace("_", "-"),
        policy=policy(scripts, styles),
        title=escape(steps[0].title or tr("The lecture")),  # the tour's name may be a private file's
        style=css,
        contents="".join(f'<li><a href="#{each.anchor}">{escape(each.title)}</a></li>' for each in sections),
        sections="\n".join(
            f'<section id="{each.anchor}">{_element("h2", each.title)}{each.markup}</section>' for each in sections
        ),
    )


def _element(tag: str, text: str) -> str:
    """Wrap text, which stays text, in an element. Empty text gets none."""
    return f"<{tag}>{escape(text)}</{tag}>" if text else ""


def _chapters(steps: Sequence[Step], pictures: Sequence[bytes], public: bool) -> list[_Section]:
    sections: list[_Section] = []
    hints = [tr("Tap a picture to enlarge it.")]
    if not public:
        hints.append(tr("A label such as <rare:812> stands for a rare word of the text, which is kept private."))
    hint = _element("p", "\n".join(hints)) if any(pictures) else ""
    for chapter, places in groupby(range(len(steps)), key=lambda place: steps[place].chapter):
        articles = [_step(steps[place], f"{place + 1} / {len(steps)}", pictures[place]) for place in places]
        markup = "\n".join(articles if sections else [hint, *articles])
        sections.append(_Section(f"chapter-{len(sections) + 1}", chapter or tr("The steps"), markup))
    return sections


def _step(step: Step, number: str, picture: bytes) -> str:
    markup = _element("small", number) + _element("h3", step.title)
    points = [line.strip() for line in step.caption.splitlines() if line.strip()]
    if step.is_slide and len(points) > 1:
        markup += f"<ul>{''.join(_element('li', point) for point in points)}</ul>"
    else:
        markup += _element("p", step.caption)
    if step.formula:
        markup += f'<div class="formula">{formula_mathml(step.formula)}</div>'
    name = escape(tr("The picture of step {number}", number=number))
    for source in map(picture_url, filter(None, (picture, step.picture))):
        markup += f'<label class="picture"><input type="checkbox"><img alt="{name}" src="{source}"></label>'
    return f'<article class="step">{markup}</article>'


def _exercise(exercise: Exercise) -> str:
    question = _element("h3", exercise.title) + _element("p", exercise.question)
    rows = "".join(f"<tr>{_element('th', name)}<td>{count:,}</td></tr>" for name, count in exercise.given)
    working = "".join(_element("p", line) for line in exercise.working)
    answer = f"<details>{_element('summary', tr('Show the worked answer'))}{working}</details>"
    return f'<article class="exercise">{question}<table>{rows}</table>{answer}</article>'


def _map(handout: Handout, reporter: Reporter) -> WebPage | None:
    """Make the map's own page, from the saved map if there is one."""
    if (run := handout.mapped_run) is None:
        return None
    space = run.vectors
    try:
        point_map = run.saved_map(run.space_key(), space) or map_of(run, None, {"layout": LIVE}, reporter)
        if len(point_map) > _MOST_WORDS:
            point_map = part_of(point_map, np.arange(_MOST_WORDS))
        style = make_style(make_scene(point_map, space), colour_points(point_map, space))
        contents = page_contents(style, space, run.corpus, run.name, public=handout.public)
    except LexiscopeError as error:  # too few words, or only rare ones
        reporter.post(error.message)
        return None
    return map_page(contents, space, reporter)
