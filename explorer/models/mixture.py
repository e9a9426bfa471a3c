"""Several language models as one: P(w | h) = the sum of weight_i P_i(w | h)."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message, labelled, tr
from explorer.base.reporter import CurvePoint, Reporter
from explorer.base.settings import Settings
from explorer.models.capabilities import NextTokenModel, VectorModel, perplexity
from explorer.models.registry import KINDS
from explorer.models.task import checked_array
from explorer.models.trace import Term
from explorer.text.corpus import Corpus, Sentences

_ROUNDS = 100


@dataclass(frozen=True)
class Component:
    name: str
    kind: str
    settings: Settings
    model: NextTokenModel


class Mixture(NextTokenModel, VectorModel):
    """A mixture holds its components, and so outlives the runs that it was made from."""

    def __init__(self, components: Sequence[Component], weights: Array) -> None:
        self.components = components
        self.weights = weights
        self.tokenization = components[0].model.tokenization
        self._with_vectors = {n: part.model for n, part in enumerate(components) if isinstance(part.model, VectorModel)}

    @property
    def context_length(self) -> int | None:
        lengths = [part.model.context_length for part in self.components]
        return None if None in lengths else max(filter(None, lengths), default=0)

    @property
    def vector_kinds(self) -> Mapping[str, str]:
        """Offer each component's vectors, the heaviest component's first."""
        return {
            f"{number + 1}-{kind}": labelled(self.components[number].name, tr(label))
            for number in np.argsort(-self.weights, kind="stable").tolist()
            if number in self._with_vectors
            for kind, label in self._with_vectors[number].vector_kinds.items()
        }

    def matrix(self, kind: str, reporter: Reporter) -> Array:
        number, its_kind = kind.split("-", 1)
        return self._with_vectors[int(number) - 1].matrix(its_kind, reporter)

    def text_probabilities(self, text: Sentences, reporter: Reporter) -> Array:
        return np.asarray(self.weights @ [part.model.text_probabilities(text, reporter) for part in self.components])

    def next_word(self, prefix: Array) -> Array:
        return np.asarray(self.weights @ [part.model.next_word(prefix) for part in self.components])

    def terms(self, ids: Array, position: int) -> Sequence[Term]:
        return [
            Term(Message("{name}", name=part.name), float(weight), float(part.model.probabilities(ids)[position]))
            for part, weight in zip(self.components, self.weights, strict=True)
        ]

    def arrays(self) -> Mapping[str, Array]:
        listed = [{"name": p.name, "model": p.kind, "settings": p.settings.values()} for p in self.components]
        arrays = {"weights": self.weights, "components": np.frombuffer(json.dumps(listed).encode(), np.uint8)}
        for number, part in enumerate(self.components):
            arrays |= {f"{number}.{name}": array for name, array in part.model.arrays().items()}
        return arrays


def fit_mixture(components: Sequence[Component], held_out: Sentences, reporter: Reporter) -> Mixture:
    """Fit the weights by expectation-maximisation: each becomes its mean share of the tokens' probabilities."""
    found = np.array([part.model.text_probabilities(held_out, reporter) for part in components])
    possible = found[:, found.any(0)]
    weights = np.full(len(components), 1 / len(components))
    for done in range(_ROUNDS if possible.size else 0):
        reporter.post(CurvePoint("held-out", done, perplexity(weights @ found)))
        before = weights
        weights = weights * (possible / (weights @ possible)).mean(1)
        if np.abs(weights - before).max() < 1e-5:
            break
    return Mixture(components, weights)


def restore(arrays: Mapping[str, Array], corpus: Corpus, settings: Settings) -> Mixture:
    components = []
    for number, part in enumerate(json.loads(arrays["components"].tobytes())):
        entry = KINDS[part["model"]]
        prefix = f"{number}."
        its_settings = entry.settings.from_values(part["settings"])
        its_arrays = {name.removeprefix(prefix): array for name, array in arrays.items() if name.startswith(prefix)}
        components.append(
            Component(part["name"], entry.name, its_settings, entry.code.restore(its_arrays, corpus, its_settings))
        )
    return Mixture(components, checked_array(arrays, "weights", np.float64, len(components)))
