"""The lesson's first step, and its last two."""

from explorer.base.messages import tr
from explorer.lesson.examples import Material, panel_step
from explorer.sources.resolve import shown_name
from explorer.workspace.tours import Step

_LANGUAGE_MODELS = "bigram", "trigram", "nnlm", "rnnlm", "transformer"


def opening(material: Material) -> list[Step]:
    corpus, template = material.corpus, "Every number in this lesson comes from “{text}”, a text of {tokens} words."
    line = tr(template, text=shown_name(corpus.name), tokens=corpus.tokens)
    return [Step.slide(tr("From counting words to attention"), [line])]


def closing(material: Material) -> list[Step]:
    runs = [material.runs[role] for role in _LANGUAGE_MODELS]
    sentence = material.sentence
    best = min(runs, key=lambda run: run.score(sentence).perplexity or 0)
    caption = tr(
        "Our sentence under all five language models. Blue words were expected, and orange or red ones were a "
        "surprise. “{run}” is least surprised here, but one sentence proves nothing. Type your own.",
        run=best.name,
    )
    ids = " ".join(run.id for run in runs)
    points = [
        tr("A language model predicts the next word. The chain rule makes that the probability of a sentence."),
        tr("An n-gram counts, and smoothing keeps unseen sequences from getting 0."),
        tr("A network learns word vectors by gradient steps, so similar words share what they learn."),
        tr("word2vec keeps only the vectors, whose cosines show which words are alike."),
        tr("An RNN carries a state along the sentence. A Transformer attends to earlier words directly."),
        _verdict(material),
    ]
    return [
        panel_step(caption, best, "sentences", text=sentence, runs=ids, view="table"),
        Step.slide(tr("Summary"), points),
    ]


def _verdict(material: Material) -> str:
    names = dict(zip(_LANGUAGE_MODELS, (tr("Bigram"), tr("Trigram"), "NNLM", "RNNLM", "Transformer"), strict=True))
    figures = {name: figure for role, name in names.items() if (figure := material.runs[role].held_out) is not None}
    if not figures:
        return tr("This text is too small to hold out a part, and so to say which model is better.")
    listed = tr(", ").join(
        f"{name} {figure:,.1f}" for name, figure in sorted(figures.items(), key=lambda pair: pair[1])
    )
    return tr("Held-out perplexity after this brief training, best first: {figures}.", figures=listed)
