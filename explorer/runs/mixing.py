"""Making a run that is a weighted mean of others."""

from collections.abc import Sequence

from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.models.mixture import Component, fit_mixture
from explorer.models.registry import MIXTURE
from explorer.runs.run import Run
from explorer.runs.training import Record

_FIT_TOKENS = 100_000


def mix(runs: Sequence[Run], *, reporter: Reporter | None = None) -> Run:
    """Mix language models of one corpus, with the weights that do best on its validation text."""
    reporter = reporter or Reporter()
    runs = list(dict.fromkeys(runs))
    if len(runs) < 2:
        raise LexiscopeError("A mixture needs two or more runs. Choose more.")
    corpus = runs[0].corpus
    components = []
    for run in runs:
        if not (model := run.trained.next_token):
            raise LexiscopeError(
                "“{name}” gives no sentence probabilities to mix. Choose n-gram, NNLM or RNNLM runs.", name=run.name
            )
        if model.subwords:
            raise LexiscopeError(
                "“{name}” predicts pieces, not this text's words. Mix runs that were trained here.", name=run.name
            )
        if run.corpus.fingerprint != corpus.fingerprint or not model.tokenization.whole_words:
            raise LexiscopeError(
                "“{first}” and “{name}” were trained on different texts or vocabularies. Choose runs on the same.",
                first=runs[0].name,
                name=run.name,
            )
        components.append(Component(run.name, run.model, run.options, model))
    if not len(corpus.validation):
        raise LexiscopeError(
            "A mixture's weights are fitted on held-out text, and these runs have none. "
            "Set a held-out share and train them again."
        )
    record = Record()
    started = reporter.clock()
    with reporter.listening(record.add):
        mixture = fit_mixture(components, corpus.validation.sample(_FIT_TOKENS), reporter)
        shares = ", ".join(f"{run.name} {weight:.2f}" for run, weight in zip(runs, mixture.weights, strict=True))
        reporter.post(Message("Weights: {shares}.", shares=shares))
    seconds = reporter.clock() - started
    parents = tuple(run.id for run in runs)
    return Run(
        MIXTURE.label,
        MIXTURE,
        Settings(),
        corpus,
        mixture,
        record.curves,
        tuple(record.notes),
        seconds,
        parents=parents,
    )
