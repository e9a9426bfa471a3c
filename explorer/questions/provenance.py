"""How a finding was made: the version, the text and the models. A methods paragraph is written from this."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from explorer.base.commands import portable, setting_flags
from explorer.base.messages import Message, format_value, labelled, tr, with_semicolons
from explorer.base.settings import Setting, describe
from explorer.base.version import VERSION
from explorer.models.registry import KINDS
from explorer.runs.run import Run
from explorer.sources.resolve import shown_name
from explorer.sources.settings import SourceSettings
from explorer.spaces.kinds import ITEMS, WORDS, Kind
from explorer.text.corpus import Corpus
from explorer.text.settings import TextSettings

_MOST_NOTES = 3


@dataclass(frozen=True)
class TextFacts:
    name: str
    sha256: str
    documents: int
    words: int
    settings: dict[str, Any]
    arguments: tuple[str, ...]  # with which a command reads it
    notes: tuple[Message, ...]  # of what was left out or guessed in reading it

    @classmethod
    def of(cls, corpus: Corpus) -> "TextFacts":
        settings = corpus.settings.values()
        arguments = corpus.arguments or (portable(corpus.name), *setting_flags(TextSettings, settings))
        sizes = len(corpus.documents), corpus.tokens
        return cls(corpus.name, corpus.text_hash, *sizes, settings, arguments, corpus.warnings[:_MOST_NOTES])

    @property
    def kind(self) -> Kind:
        return ITEMS if self.words and self.settings.get("tokenizer") == "items" else WORDS

    def sentences(self) -> list[str]:
        if not self.words:
            return []
        of_files = describe(SourceSettings)
        splitting = [each for each in describe(TextSettings) if each not in of_files]
        return [
            tr(
                "The text was “{name}” (documents: {documents}, words: {words}, SHA-256 of the text as read: {hash}).",
                name=shown_name(self.name),
                documents=self.documents,
                words=self.words,
                hash=self.sha256,
            ),
            *map(str, self.notes),
            tr("It was split with these settings: {settings}.", settings=_listed(splitting, self.settings)),
        ]


@dataclass(frozen=True)
class ModelFacts:
    model: str
    settings: dict[str, Any]  # the seed is among them
    run: str = ""  # its name, if it wasn't trained for this finding alone
    given: dict[str, Any] = field(default_factory=dict)  # the preset and the settings that were chosen by hand

    def sentence(self) -> str:
        entry = KINDS.get(self.model)
        model = tr(entry.label) if entry else self.model
        settings = _listed(describe(entry.settings), self.settings) if entry else ""
        described = f"{model} ({settings})" if settings else model
        if self.run:
            return tr("The run “{run}” was {model}.", run=self.run, model=described)
        return tr("The model was {model}.", model=described)


@dataclass(frozen=True)
class Provenance:
    version: str
    texts: tuple[TextFacts, ...]
    models: tuple[ModelFacts, ...] = ()
    # For a question about a space, these say which of the run's it was, if that was chosen.
    points: str | None = None
    vectors: str | None = None

    def __post_init__(self) -> None:
        if not self.texts:
            raise ValueError("there is no text")

    @classmethod
    def of_text(cls, corpus: Corpus, *models: ModelFacts) -> "Provenance":
        return cls(VERSION, (TextFacts.of(corpus),), models)

    @classmethod
    def of_runs(cls, runs: Sequence[Run]) -> "Provenance":
        corpora = {run.corpus.fingerprint: run.corpus for run in runs}
        models = tuple(ModelFacts(run.model, run.settings, run.name) for run in runs)
        return cls(VERSION, tuple(map(TextFacts.of, corpora.values())), models)

    def sentences(self) -> list[str]:
        return [
            tr("The analysis was made with Lexiscope {version}.", version=self.version),
            *(sentence for text in self.texts for sentence in text.sentences()),
            *(model.sentence() for model in self.models),
        ]


def _listed(settings: Iterable[Setting], values: Mapping[str, Any]) -> str:
    """List by their labels the settings that had an effect, leaving out those that stayed at none or 0."""
    said = []
    for setting in settings:
        value = values.get(setting.name)
        applies = setting.when is None or values.get(setting.when[0]) in setting.when[1]
        if not applies or (not value and not setting.default):
            continue
        if isinstance(value, bool):
            shown = tr("On") if value else tr("Off")
        elif isinstance(value, int | float):
            shown = format_value(value)
        elif setting.is_file:
            shown = portable(str(value))
        else:
            shown = tr(setting.choices[str(value)]) if str(value) in setting.choices else str(value)
        said.append(labelled(tr(setting.label), shown))
    return with_semicolons(said)
