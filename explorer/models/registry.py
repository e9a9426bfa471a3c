"""One entry for each model. The form, the flags, saved settings and the contract tests derive from it.

Reading an entry loads no torch and no numba. Its `module` is imported on first use, and has:

    prepare(settings)                  compile and import what `fit` needs, so that it isn't timed
    fit(task)                          train, and return a Model
    restore(arrays, corpus, settings)  the Model again, from what it saved
    estimate_seconds(corpus, settings) optional: the time that a slow setting will take, or None
"""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.messages import tr
from explorer.base.settings import Settings, describe
from explorer.models.interface import Preview
from explorer.models.neural import settings as neural
from explorer.models.ngram import settings as ngram
from explorer.models.word2vec import settings as word2vec
from explorer.models.word2vec.sampling import subsampling_preview
from explorer.text.corpus import Corpus
from explorer.text.vocabulary import Vocabulary

PRESETS = {"quick": "Quick", "balanced": "Balanced", "best": "Best", "paper": "As in the paper"}
DEFAULT_PRESET = "quick"
_TYPICAL_TOKENS = 2_000_000


@dataclass(frozen=True)
class ModelEntry:
    name: str
    label: str
    summary: str
    settings: type[Settings]
    preset: Callable[[str, int], Mapping[str, Any]]  # (preset, training tokens) -> settings
    module: str
    x_axis: str
    y_axis: str
    detail: str = ""  # the settings that tell its runs apart in a list, as a template
    preview: Callable[[Vocabulary, Any], Preview] | None = None  # what the settings will do to this text
    memory: Callable[[Corpus, Any], Mapping[str, float]] | None = None  # bytes for training, by the setting to lower
    for_items: Callable[[Corpus], Mapping[str, Any]] | None = None  # what a preset has otherwise for items

    @property
    def code(self) -> ModuleType:
        return importlib.import_module(f"explorer.models.{self.module}")

    def details(self, settings: Settings) -> str:
        values = settings.values()
        if values.get("context") == "sentence":
            return tr("{dimensions} dimensions, no window", dimensions=values["dimensions"])
        labels = {each.name: tr(each.choices[values[each.name]]) for each in describe(self.settings) if each.choices}
        return tr(self.detail, **values | labels)

    def choose_settings(self, preset: str, corpus: Corpus | None, changes: Mapping[str, Any]) -> Settings:
        """A preset's settings for a corpus, or for a typical one, with the user's changes."""
        if preset not in PRESETS:
            raise LexiscopeError(
                "There is no preset “{name}”. Choose one of: {names}.", name=preset, names=", ".join(PRESETS)
            )
        if corpus and not corpus.tokens:
            raise LexiscopeError("“{name}” was imported without its text. Open a text to train on.", name=corpus.name)
        values = dict(self.preset(preset, corpus.training.tokens if corpus else _TYPICAL_TOKENS))
        if corpus and corpus.has_items and self.for_items:
            values |= self.for_items(corpus)
        return self.settings.from_values(values | self.without_foreign(changes))

    def study_settings(self, preset: str, corpus: Corpus | None, changes: Mapping[str, Any]) -> Settings:
        """A study repeats its trainings under seeds of its own, so each is a plain one unless the user says not."""
        return self.choose_settings(preset, corpus, {"trainings": 1, **changes})

    def without_foreign(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """Leave out what only other models have, so that one set of flags can serve all five."""
        known = {setting.name for entry in MODELS.values() for setting in describe(entry.settings)}
        foreign = known - {setting.name for setting in describe(self.settings)}
        return {name: value for name, value in changes.items() if name not in foreign}


def _no_preset(name: str, tokens: int) -> Mapping[str, Any]:
    return {}


_ENTRIES = (
    ModelEntry(
        "ngram",
        "n-gram",
        "Counts which word follows which.",
        ngram.NgramSettings,
        ngram.preset,
        "ngram.model",
        "Order",
        "Perplexity",
        "order {order}, {smoothing}",
        memory=ngram.memory,
    ),
    ModelEntry(
        "nnlm",
        "NNLM",
        "A network that sees the last few words.",
        neural.NnlmSettings,
        neural.nnlm_preset,
        "neural.model",
        "Epoch",
        "Perplexity",
        "order {order}, {hidden} units",
        memory=neural.memory,
        for_items=neural.for_items,
    ),
    ModelEntry(
        "rnnlm",
        "RNNLM",
        "A network that remembers the past.",
        neural.RnnlmSettings,
        neural.rnnlm_preset,
        "neural.model",
        "Epoch",
        "Perplexity",
        "{cell}, {hidden} units",
        memory=neural.memory,
        for_items=neural.for_items,
    ),
    ModelEntry(
        "cbow",
        "CBOW",
        "Predicts a word from those around it.",
        word2vec.CbowSettings,
        word2vec.cbow_preset,
        "word2vec.training",
        "Epoch",
        "Loss",
        "{dimensions} dimensions, window {window}",
        subsampling_preview,
        word2vec.memory,
        word2vec.for_items,
    ),
    ModelEntry(
        "skipgram",
        "Skip-gram",
        "Predicts the words around a word.",
        word2vec.SkipGramSettings,
        word2vec.skipgram_preset,
        "word2vec.training",
        "Epoch",
        "Loss",
        "{dimensions} dimensions, window {window}",
        subsampling_preview,
        word2vec.memory,
        word2vec.for_items,
    ),
)
MODELS = {entry.name: entry for entry in _ENTRIES}

# Runs that aren't trained from a text. Their modules have only `restore`.
MIXTURE = ModelEntry(
    "mixture", "Mixture", "A weighted mean of other runs.", Settings, _no_preset, "mixture", "Round", "Perplexity"
)
IMPORTED = ModelEntry(
    "arpa", "Imported n-gram", "Read from an ARPA file.", Settings, _no_preset, "ngram.imported", "", ""
)
IMPORTED_VECTORS = ModelEntry(
    "vectors", "Imported vectors", "Read from another tool's file.", Settings, _no_preset, "imported_vectors", "", ""
)
KINDS = MODELS | {entry.name: entry for entry in (MIXTURE, IMPORTED, IMPORTED_VECTORS)}


def find_model(name: str) -> ModelEntry:
    if name not in MODELS:
        raise LexiscopeError("There is no model “{name}”. Choose one of: {names}.", name=name, names=", ".join(MODELS))
    return MODELS[name]
