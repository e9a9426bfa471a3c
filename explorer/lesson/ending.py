"""The last steps: which language model wins on this text, why, and how that changes as the text grows."""

from collections.abc import Mapping
from typing import cast

import numpy as np

from explorer.base.arrays import Array
from explorer.base.messages import Message, tr, translatable
from explorer.base.reporter import Reporter
from explorer.lesson.examples import Material, panel_step, slide_step
from explorer.runs.run import Run
from explorer.workspace.tours import Step

COMPARED = "bigram", "trigram", "transformer"  # as the text grows
_SCORED = 10_000  # held-out tokens, at most
_GROWTH = translatable(
    "Held-out perplexity from {tokens} words: bigram {bigram}, trigram {trigram}, Transformer {transformer}"
)


def _language_models(material: Material) -> dict[str, Run]:
    names = {
        "bigram": tr("Bigram"),
        "trigram": tr("Trigram"),
        "nnlm": "NNLM",
        "rnnlm": "RNNLM",
        "transformer": "Transformer",
    }
    return {name: material.runs[role] for role, name in names.items() if role in material.runs}


def surprise(material: Material) -> list[Step]:
    runs = list(_language_models(material).values())
    sentence = material.sentence
    best = min(runs, key=lambda run: run.score(sentence).perplexity or 0)
    caption = tr(
        "Our sentence under all five language models. Blue words were expected, and orange or red ones were a "
        "surprise. “{run}” is least surprised here, but one sentence proves nothing.",
        run=best.name,
    )
    notes = tr(
        "Find a word on which the models disagree, and ask why. A fair comparison needs much text that none of "
        "them trained on."
    )
    ids = " ".join(run.id for run in runs)
    return [panel_step(caption, best, "sentences", notes, text=sentence, runs=ids, view="table")]


def _has_seen_trigram(material: Material, stream: Array) -> Array:
    """Tell for each predicted token of a stream with <s> whether training had it after the same two words."""
    vocabulary = material.corpus.vocabulary
    size = vocabulary.start_id + 1

    def trigrams(ids: Array) -> Array:
        ids = ids.astype(np.int64)
        numbers = (np.roll(ids, 2) * size + np.roll(ids, 1)) * size + ids
        return np.asarray(numbers[ids != vocabulary.start_id])

    return np.isin(trigrams(stream), trigrams(material.corpus.training.stream(vocabulary, with_start=True)))


def reasons(material: Material) -> list[Step]:
    """Compare the trigram with the best network, on the held-out words that it has a count for and on the rest."""
    held_out = material.corpus.validation.sample(_SCORED)
    vocabulary = material.corpus.vocabulary
    stream = held_out.stream(vocabulary, with_start=True)
    ends_trigram = (np.roll(stream, 1) != vocabulary.start_id)[stream != vocabulary.start_id]  # no first word does
    is_seen = _has_seen_trigram(material, stream)[ends_trigram]
    if is_seen.all() or not is_seen.any():
        return []
    networks = {name: run for name, run in _language_models(material).items() if not run.trained.count_tables}
    name = min(networks, key=lambda name: networks[name].held_out or 0)
    figures = {}
    for role, run in (("trigram", material.runs["trigram"]), ("network", networks[name])):
        assert run.trained.next_token is not None
        logs = np.log(run.trained.next_token.text_probabilities(held_out, Reporter()))[ends_trigram]
        figures[role] = [f"{np.exp(-logs[chosen].mean()):,.1f}" for chosen in (is_seen, ~is_seen)]
    points = [
        tr(
            "For {share} of held-out words, the trigram has seen those three words before. On them its perplexity "
            "is {trigram}, and the {name}'s {network}.",
            share=f"{is_seen.mean():.0%}",
            name=name,
            trigram=figures["trigram"][0],
            network=figures["network"][0],
        ),
        tr(
            "On the other words, the trigram has {trigram}, and the {name} {network}.",
            name=name,
            trigram=figures["trigram"][1],
            network=figures["network"][1],
        ),
        tr(
            "Counting remembers what it saw once. A network can carry over to new sequences, but must first learn "
            "its vectors from many examples."
        ),
    ]
    notes = tr(
        "Lower is better. The two kinds make different mistakes, which is why a mixture of them often beats both."
    )
    return [slide_step(tr("Remembering and generalising"), points, notes)]


def growth_note(runs: Mapping[str, Run]) -> Message:
    """Record how the compared models do on one amount of text. The Transformer's run keeps such notes."""
    figures = {role: round(runs[role].held_out or 0, 1) for role in COMPARED}
    return Message(_GROWTH, tokens=runs["trigram"].corpus.training.tokens, **figures)


def growth_notes(run: Run) -> list[Message]:
    return [note for note in run.notes if note.template == _GROWTH]


def growth(material: Material) -> list[Step]:
    sizes = growth_notes(material.runs["transformer"])
    if not sizes:
        return []
    sizes.append(growth_note(material.runs))
    first, last = (
        cast(float, size.arguments["transformer"]) / cast(float, size.arguments["trigram"])
        for size in (sizes[0], sizes[-1])
    )
    template = (
        "The Transformer gains more from text: its perplexity goes from {first} to {last} times the trigram's. "
        "GPT-2 read billions of words."
        if last < first - 0.01
        else "With this little text and training, the Transformer isn't gaining yet: its perplexity goes from "
        "{first} to {last} times the trigram's. GPT-2 read billions of words."
    )
    points = [*map(str, sizes), tr(template, first=f"{first:.2f}", last=f"{last:.2f}")]
    notes = tr(
        "All are scored on the same held-out text, with the same vocabulary, and lower is better. Ask where the "
        "next line would be."
    )
    return [slide_step(tr("As the text grows"), points, notes)]


def summary(material: Material) -> list[Step]:
    points = [
        tr("A language model predicts the next word. It writes by drawing one, at some temperature, and appending it."),
        tr("An n-gram counts under the Markov assumption, and smoothing removes its zeros."),
        tr("Embeddings let similar words share what is learned. word2vec learns them cheaply, by negative sampling."),
        tr("A Transformer attends to earlier words directly."),
        _verdict(material),
    ]
    notes = tr(
        "Ask for one thing that each model can do and the one before it couldn't. The order is for this text "
        "and this brief training."
    )
    return [slide_step(tr("Summary"), points, notes)]


def _verdict(material: Material) -> str:
    figures = {name: run.held_out for name, run in _language_models(material).items() if run.held_out is not None}
    if not figures:
        return tr("This text is too small to hold out a part, and so to say which model is better.")
    listed = tr(", ").join(
        f"{name} {figure:,.1f}" for name, figure in sorted(figures.items(), key=lambda pair: pair[1])
    )
    return tr("Held-out perplexity after this brief training, best first: {figures}.", figures=listed)
