"""What a finding may put in a shared copy: frequent words, and neutral names in place of those of files and groups."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from explorer.base.messages import Message
from explorer.base.settings import Settings, describe
from explorer.evaluation.measures import Measure
from explorer.models.registry import KINDS
from explorer.questions.groups import NOT, Grouping
from explorer.questions.provenance import ModelFacts, Provenance, TextFacts
from explorer.sources.files import SAMPLE_PREFIX
from explorer.sources.prose.chapters import CHAPTER
from explorer.sources.samples.catalogue import SAMPLES
from explorer.text.settings import TextSettings

HIDDEN = "…"  # in place of a filter
_NUMBERS = re.compile(r"\d+(\.\.\d+)?")
_PERIOD = re.compile(r"(1[0-9]|20)\d\d(s|-\d\d)?(\.\.(1[0-9]|20)\d\d(-\d\d)?)?")
_PUBLIC_NAMES = {"", *(sample.title for sample in SAMPLES.values())}


class NeutralNames:
    """Gives each file a number in place of its name, which may be a client's or a patient's."""

    def __init__(self) -> None:
        self._given: dict[str, str] = {}

    def of(self, name: str, noun: str = "Text") -> str:
        if name in _PUBLIC_NAMES or name.removeprefix(SAMPLE_PREFIX) in SAMPLES:
            return name
        return self._given.setdefault(name, f"{noun} {len(self._given) + 1}")

    def within(self, run_name: str) -> str:
        """Replace the files' names in a run's name. An imported run is named after its file, without the suffix."""
        for name in sorted(self._given, key=len, reverse=True):
            if name.startswith(f"{run_name}."):
                return self._given[name]
            run_name = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-])", self._given[name], run_name)
        return run_name


@dataclass(frozen=True)
class Shareable:
    words: Sequence[str]  # that may go, in an order that owes nothing to the text's
    names: NeutralNames

    @cached_property
    def ranks(self) -> dict[str, int]:
        return {word: rank for rank, word in enumerate(dict.fromkeys(self.words))}

    def may_go(self, *words: str) -> bool:
        return all(word in self.ranks or word.lower() in self.ranks for word in words)

    def places(self, words: Sequence[str]) -> list[int]:
        return [place for place, word in enumerate(words) if self.may_go(word)]

    def provenance(self, provenance: Provenance) -> Provenance:
        texts = tuple(map(self._text_facts, provenance.texts))
        models = tuple(map(self._model_facts, provenance.models))
        return Provenance(provenance.version, texts, models, points=provenance.points, vectors=provenance.vectors)

    def _text_facts(self, text: TextFacts) -> TextFacts:
        name = self.names.of(text.name)
        note = Message("This is from a shared copy, which leaves out the files' names, the filters and rare words.")
        settings = plain_settings(TextSettings, text.settings)
        return TextFacts(name, text.sha256, text.documents, text.words, settings, (name,), (note,))

    def _model_facts(self, model: ModelFacts) -> ModelFacts:
        kind = KINDS[model.model].settings
        given = {name: value for name, value in model.given.items() if name == "preset"}
        given |= plain_settings(kind, model.given)
        return ModelFacts(model.model, plain_settings(kind, model.settings), self.names.within(model.run), given)

    def measure(self, measure: Measure) -> Measure:
        return replace(measure, source=self.names.of(measure.source, "File"))

    def grouping(self, grouping: Grouping) -> Grouping:
        """Groups keep their names if those are periods, chapters or words that may go. Others are numbered."""
        values = [name.removeprefix(NOT) for name in grouping.names]
        pattern = _NUMBERS if grouping.column == CHAPTER else _PERIOD
        are_periods = all(map(pattern.fullmatch, values))
        are_filtered = any(value.lower() in grouping.where.lower() for value in values)
        are_words = self.may_go(*values) and not are_filtered
        groups = grouping.groups
        if grouping.column and not (are_periods or are_words):
            groups = tuple(replace(group, name=f"Group {number}") for number, group in enumerate(groups, 1))
        return replace(grouping, groups=groups, where=HIDDEN if grouping.where else "", omitted=())


def plain_settings(kind: type[Settings], values: Mapping[str, Any]) -> dict[str, Any]:
    """Keep the numbers, switches and choices. Whatever was typed could be a path, a name or a filter."""
    plain = {setting.name for setting in describe(kind) if setting.choices or setting.kind is not str}
    return {name: value for name, value in values.items() if name in plain}
