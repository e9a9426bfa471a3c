"""Brings each catalogue in explorer/ui/translations into step with the source, and compiles it.

    python3 run.py translations

It lists the templates that have no translation yet. Write those into the .ts file, and run it again.
"""

import ast
import importlib
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import PySide6

from explorer.base.settings import Settings, describe
from explorer.formats.vector_writing import FORMATS
from explorer.models.registry import KINDS, PRESETS
from explorer.questions.registry import all_questions
from explorer.questions.sweep.plans import READY_MADE
from explorer.sources.samples.catalogue import SAMPLES
from explorer.spaces.kinds import POINT_KINDS
from explorer.ui.language import CONTEXT, ENGLISH, LANGUAGES

PACKAGE = Path(__file__).resolve().parents[1] / "explorer"
FOLDER = PACKAGE / "ui" / "translations"
_TAKING_TEMPLATES = {"tr", "translatable", "Message", "LexiscopeError", "UnwritableError"}


def _strings(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _strings(node.body) + _strings(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def literals(source: str) -> Iterator[str]:
    """Find the strings that are given to `tr` and its like, or to a variable named `template`."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Name(id=name), args=[first, *_]) if name in _TAKING_TEMPLATES:
                yield from _strings(first)
            case ast.Call(func=ast.Attribute(attr="warn"), args=[first, *_]):
                yield from _strings(first)
            case ast.Assign(targets=[ast.Name(id="template")], value=value):
                yield from _strings(value)
            case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Tuple(elts=values)):
                for name, value in zip(names, values, strict=False):
                    yield from _strings(value) if getattr(name, "id", "") == "template" else ()


def settings_classes(base: type = Settings) -> Iterator[type]:
    for each in base.__subclasses__():
        if each.__module__.startswith("explorer."):
            yield from (each, *settings_classes(each))


def _registered() -> Iterator[str]:
    for path in PACKAGE.rglob("settings.py"):
        importlib.import_module(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
    all_questions()  # whose modules declare settings too
    for settings in settings_classes():
        for each in describe(settings):
            yield from (each.label, each.help, each.raised, *each.choices.values())
    for entry in KINDS.values():
        yield from (entry.label, entry.summary, entry.x_axis.label, entry.y_axis.label, entry.detail)
    for kind in POINT_KINDS.values():
        yield from kind.templates.values()
    for sample in SAMPLES.values():
        yield from (sample.title, sample.about, sample.credit)
    yield from (*PRESETS.values(), *FORMATS.values(), *(label for label, _ in READY_MADE.values()))


def templates() -> list[str]:
    """List all templates that the window may show. The command line is English only."""
    found = set(_registered())
    for path in PACKAGE.rglob("*.py"):
        if not path.is_relative_to(PACKAGE / "cli"):
            found.update(literals(path.read_text(encoding="utf-8")))
    return sorted(found - {""})


def catalogues() -> list[Path]:
    return [FOLDER / f"{language}.ts" for language in LANGUAGES if language != ENGLISH]


def read(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def write(path: Path, pairs: Iterable[tuple[str, str]]) -> None:
    """Write a catalogue without line numbers, so that it changes only when the words do."""
    root = ElementTree.Element("TS", version="2.1", language=path.stem, sourcelanguage=ENGLISH)
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for template, translation in pairs:
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = template
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ElementTree.indent(root, "")
    text = ElementTree.tostring(root, encoding="unicode")
    path.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n'.encode())


def main() -> int:
    wanted = templates()
    complete = True
    for path in catalogues():
        known = read(path)
        write(path, ((template, known.get(template, "")) for template in wanted))
        subprocess.run([Path(PySide6.__file__).with_name("lrelease"), "-silent", path], check=True)
        missing = [template for template in wanted if not known.get(template)]
        print(*missing, f"{path.name}: {len(wanted) - len(missing)} of {len(wanted)} translated", sep="\n")
        complete &= not missing
    return int(not complete)


if __name__ == "__main__":
    sys.exit(main())
