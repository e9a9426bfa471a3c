"""What a shared copy keeps of each kind of finding: its figures, and its results for the words that may go.

A kind that isn't listed in `FindingFilter.shared` stays behind, as concordances and senses do, which are passages.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message
from explorer.evaluation.measures import Measure
from explorer.models.registry import KINDS
from explorer.questions.axis.finding import Positions
from explorer.questions.change.finding import Change
from explorer.questions.difference import Difference
from explorer.questions.evaluation import Evaluation
from explorer.questions.finding import Finding
from explorer.questions.groups import NOT, Grouping
from explorer.questions.keywords import Keywords
from explorer.questions.neighbourhoods import MAPPED, WordFinding
from explorer.questions.provenance import ModelFacts, Provenance, TextFacts
from explorer.questions.stability import Stability
from explorer.questions.sweep.study import Sweep
from explorer.questions.trend import Trend
from explorer.sources.prose.chapters import CHAPTER
from explorer.text.settings import TextSettings
from explorer.workspace.contents import corpus_of
from explorer.workspace.shared_words import NeutralNames, SharedText, plain_settings

HIDDEN = "…"  # in place of a filter
_NUMBERS = re.compile(r"\d+(\.\.\d+)?")
_PERIOD = re.compile(r"(1[0-9]|20)\d\d(s|-\d\d)?(\.\.(1[0-9]|20)\d\d(-\d\d)?)?")


def shared_findings(findings: Sequence[Finding], texts: Sequence[SharedText], names: NeutralNames) -> list[Finding]:
    all_words = [word for text in texts for word in text.words]
    shared = (FindingFilter(_words_of(finding, texts) or all_words, names).shared(finding) for finding in findings)
    return list(filter(None, shared))


def _words_of(finding: Finding, texts: Sequence[SharedText]) -> list[str]:
    """List the words that may go of the texts that a finding is about, if the workspace still has those."""
    hashes = {facts.sha256 for facts in finding.provenance.texts} if finding.provenance else set()
    own = [text for text in texts if text.original is corpus_of(finding) or text.original.text_hash in hashes]
    return [word for text in own for word in text.words]


@dataclass(frozen=True)
class FindingFilter:
    words: Sequence[str]  # that may go, in an order that owes nothing to the text's
    names: NeutralNames

    def shared(self, finding: Finding) -> Finding | None:
        """Return the part of a finding that may go, or None if there is none."""
        provenance = finding.provenance and self._provenance(finding.provenance)
        finding = replace(finding, provenance=provenance)
        match finding:
            case Evaluation():
                return self._evaluation(finding)
            case Sweep():
                return replace(finding, text=self.names.of(finding.text), measure=self._measure(finding.measure))
            case Trend():
                return self._trend(finding)
            case Positions():
                return self._positions(finding)
            case Keywords():
                return self._keywords(finding)
            case Change():
                return self._change(finding)
            case Difference():
                return self._difference(finding)
            case Stability():
                return self._stability(finding)
        return None

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {word: rank for rank, word in enumerate(dict.fromkeys(self.words))}

    def _may_go(self, *words: str) -> bool:
        return all(word in self._ranks or word.lower() in self._ranks for word in words)

    def _places(self, words: Sequence[str]) -> list[int]:
        return [place for place, word in enumerate(words) if self._may_go(word)]

    def _provenance(self, provenance: Provenance) -> Provenance:
        texts = tuple(map(self._text_facts, provenance.texts))
        return Provenance(provenance.version, texts, tuple(map(self._model_facts, provenance.models)))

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

    def _measure(self, measure: Measure) -> Measure:
        return replace(measure, source=self.names.of(measure.source, "File"))

    def _grouping(self, grouping: Grouping) -> Grouping:
        """Groups keep their names if those are periods, chapters or words that may go. Others are numbered."""
        values = [name.removeprefix(NOT) for name in grouping.names]
        pattern = _NUMBERS if grouping.column == CHAPTER else _PERIOD
        are_periods = all(map(pattern.fullmatch, values))
        are_filtered = any(value.lower() in grouping.where.lower() for value in values)
        are_words = self._may_go(*values) and not are_filtered
        groups = grouping.groups
        if grouping.column and not (are_periods or are_words):
            groups = tuple(replace(group, name=f"Group {number}") for number, group in enumerate(groups, 1))
        return replace(grouping, groups=groups, where=HIDDEN if grouping.where else "", omitted=())

    def _evaluation(self, found: Evaluation) -> Evaluation:
        sections = [
            replace(section, misses=tuple(miss for miss in section.misses if self._may_go(*miss)))
            for section in found.sections
        ]
        return replace(
            found,
            measure=self._measure(found.measure),
            run_name=self.names.within(found.run_name),
            sections=tuple(sections),
            pairs=tuple(pair for pair in found.pairs if self._may_go(pair.a, pair.b)),
            examples=(),
        )

    def _trend(self, found: Trend) -> Trend | None:
        if not (places := self._places(found.words)):
            return None
        return Trend(
            id=found.id,
            provenance=found.provenance,
            words=tuple(found.words[place] for place in places),
            grouping=self._grouping(found.grouping),
            counts=found.counts[places],
            documents=found.documents[places],
            rates=found.rates[places],
        )

    def _positions(self, found: Positions) -> Positions | None:
        ends = re.findall(r'[^\s,，+"]+', f"{found.start} {found.end}")
        if not (places := self._places(found.words)) or not self._may_go(*ends):
            return None
        return Positions(
            id=found.id,
            provenance=found.provenance,
            start=found.start,
            end=found.end,
            words=tuple(found.words[place] for place in places),
            grouping=self._grouping(found.grouping),
            counts=found.counts[places],
            positions=found.positions[places],
            vectors=found.vectors,
        )

    def _keywords(self, found: Keywords) -> Keywords | None:
        """Keywords with equal figures are put in the order of their spelling."""
        first_with: dict[bytes, int] = {}
        ranks = [first_with.setdefault(figures.tobytes(), place) for place, figures in enumerate(found.figures)]
        places = sorted(self._places(found.words), key=lambda place: (ranks[place], found.words[place]))
        if not places:
            return None
        return Keywords(
            id=found.id,
            provenance=found.provenance,
            grouping=self._grouping(found.grouping),
            words=tuple(found.words[place] for place in places),
            owners=found.owners[places],
            figures=found.figures[places],
            common_words=found.common_words,
        )

    def _change(self, found: Change) -> Change | None:
        if not (places := self._ranked_places(found)):
            return None

        def of_words(values: Array | None) -> Any:
            return None if values is None else values[..., places]

        grouping = found.grouping and self._grouping(found.grouping)
        numbered = tuple(f"Group {number + 1}" for number in range(len(found.groups)))
        return Change(
            **self._neighbours(found, places),
            text=self.names.of(found.text),
            column=found.column,
            groups=grouping.names if grouping else numbered,
            grouping=grouping,
            method_name=found.method_name,
            least=found.least,
            by_stretches=found.by_stretches,
            counts=of_words(found.counts),
            distances=of_words(found.distances),
            seed_noise=of_words(found.seed_noise),
            split_noise=of_words(found.split_noise),
            shifts=of_words(found.shifts),
            p_values=of_words(found.p_values),
            own_p_values=of_words(found.own_p_values),
        )

    def _difference(self, found: Difference) -> Difference | None:
        places = self._ranked_places(found)
        if any(place >= MAPPED for place in places[:MAPPED]):  # each of the first words needs a place on the maps
            places = [place for place in places if place < MAPPED]
        if not places:
            return None
        first, second = map(self.names.within, found.names)
        return Difference(
            **self._neighbours(found, places),
            names=(first, second),
            positions=found.positions[:, places[:MAPPED]],
            regions=found.regions[places[:MAPPED]],
        )

    def _stability(self, found: Stability) -> Stability | None:
        if not (places := self._ranked_places(found)):
            return None
        return Stability(**self._neighbours(found, places), run_name=self.names.within(found.run_name))

    def _ranked_places(self, found: WordFinding) -> list[int]:
        places = [place for place, word in enumerate(found.words) if word in self._ranks]
        return sorted(places, key=lambda place: self._ranks[found.words[place]])

    def _neighbours(self, found: WordFinding, places: list[int]) -> dict[str, Any]:
        """Return the fields of a WordFinding for these words. A rare neighbour still counts, but loses its spelling."""
        all_words = found.words + found.other_words
        neighbours = found.neighbours[:, places]
        others = sorted(set(np.unique(neighbours).tolist()) - {-1, *places}, key=all_words.__getitem__)
        named = [place for place in others if all_words[place] in self._ranks]
        rare = sorted(set(others) - set(named))
        new_places = np.full(len(all_words) + 1, -1, np.int32)  # the last entry serves -1, which is no neighbour
        new_places[[*places, *named, *rare]] = np.arange(len(places) + len(others))
        stand_ins = [f"(rare {number + 1})" for number in range(len(rare))]
        return {
            "id": found.id,
            "provenance": found.provenance,
            "words": tuple(all_words[place] for place in places),
            "other_words": (*(all_words[place] for place in named), *stand_ins),
            "neighbours": new_places[neighbours],
        }
