"""The steps about word2vec: its two models, its two cheap output layers, subsampling and phrases."""

import numpy as np

from explorer.base.messages import paragraph, tr
from explorer.lesson.examples import Example, Material, is_content_word, panel_step, slide_step
from explorer.lesson.networks import learning
from explorer.models.output_costs import output_costs
from explorer.models.trace import Negatives, TreePath, Window
from explorer.text.phrases import phrase_scores
from explorer.text.settings import TextSettings
from explorer.workspace.tours import Step

_SURE = 0.7  # a sigmoid at which the model has clearly learned a pair


def cost(material: Material) -> list[Step]:
    run = material.runs["skipgram"]
    costs = output_costs(run.options, run.corpus)
    caption = tr(
        "A full softmax scores every word, so each example costs {softmax} dot products. word2vec has two ways "
        "round that: a tree needs about {tree}, and negative sampling {sampling}.",
        softmax=round(costs.softmax),
        tree=round(costs.tree),
        sampling=round(costs.sampling),
    )
    notes = tr(
        "The cost is in the softmax's denominator, a sum over the whole vocabulary. Ask what it would be with a "
        "million words."
    )
    return [panel_step(caption, run, "how", notes, page="cost")]


def _sigmoids(example: Example) -> tuple[float, float]:
    """Return the true word's sigmoid, and the highest of the negatives'."""
    assert isinstance(example.step, Window)
    output = example.step.output
    assert isinstance(output, Negatives)
    return float(output.probabilities[0]), float(output.probabilities[1:].max())


def _has_content_words(example: Example) -> bool:
    return is_content_word(example.word) and any(is_content_word(example.words[place]) for place in example.step.given)


def _has_both_sides(example: Example) -> bool:
    """Tell whether the model reads words before and after the one that it predicts, as only CBOW can."""
    return min(example.step.given) < example.step.target < max(example.step.given)


def _clearest(material: Material, role: str) -> tuple[Example, str]:
    """Choose the example in which the true word stands out most, and say how clearly it does."""

    def merit(example: Example) -> tuple[bool, bool, bool, float]:
        true, false = _sigmoids(example)
        return _has_both_sides(example), true > _SURE > 0.5 > false, _has_content_words(example), true - false

    example = max(material.examples(role, 200), key=merit)
    true, false = _sigmoids(example)
    template = (
        "The true word scores {true}, and the random ones {false} at most."
        if true > 0.5 > false
        else "It isn't sure here: the true word scores {true}, and a random one {false}."
    )
    return example, tr(template, true=f"{true:.3f}", false=f"{false:.3f}")


def cbow(material: Material) -> list[Step]:
    example, verdict = _clearest(material, "cbow")
    caption = tr(
        "CBOW drops the hidden layer. It averages the embeddings on both sides of “{word}”, and from that picks "
        "out the middle word among a few random ones.",
        word=example.word,
    )
    notes = tr(
        "CBOW stands for continuous bag of words: the average forgets their order. We want only the vectors, so "
        "the model may look ahead."
    )
    return [example.shown(material.runs["cbow"], paragraph(caption, verdict), notes)]


def skipgram(material: Material) -> list[Step]:
    run = material.runs["skipgram"]
    pair, verdict = _clearest(material, "skipgram")
    caption = tr(
        "In skip-gram, a word predicts each word near it. Here “{centre}” predicts “{word}”. Negative sampling "
        "only has to tell that word from {negatives} drawn at random.",
        centre=pair.words[pair.step.given[0]],
        word=pair.word,
        negatives=run.settings["negatives"],
    )
    notes = tr(
        "A choice among all words has become a few questions of yes or no: did these two occur together? Each "
        "score is the sigmoid of a dot product."
    )
    unlearned = max(material.examples("skipgram"), key=lambda e: (_has_content_words(e), -abs(_sigmoids(e)[0] - 0.2)))
    template = (
        "A step turns the vectors of “{centre}” and “{word}” towards each other, and pushes the random words away. "
        "Here {steps} steps take the loss from {first} to {last}."
    )
    return [
        pair.shown(run, paragraph(caption, verdict), notes),
        learning(run, unlearned, template, centre=unlearned.words[unlearned.step.given[0]]),
    ]


def _percent(share: float) -> str:
    return f"{float(f'{100 * share:.2g}'):g}%"


def sampling(material: Material) -> list[Step]:
    run = material.runs["skipgram"]
    frequent, *_, rare = output_costs(run.options, run.corpus).words
    noise = tr(
        "Negatives are drawn by their counts to the power ¾, which gives rare words more turns. “{frequent}” is "
        "{share} of the text and {noise} of the negatives. “{rare}” goes from {rare_share} to {rare_noise}.",
        frequent=frequent.word,
        share=_percent(frequent.share),
        noise=_percent(frequent.noise),
        rare=rare.word,
        rare_share=_percent(rare.share),
        rare_noise=_percent(rare.noise),
    )
    noise_notes = tr("A power of 1 would follow the text, and 0 would draw all words alike. The ¾ was found by trial.")
    template = (
        "Subsampling skips frequent words at random, since they say little about their neighbours. Training "
        "keeps {kept} of the uses of “{frequent}”, and {rare_kept} of those of “{rare}”."
        if frequent.kept < 1
        else "Subsampling skips frequent words at random, since they say little about their neighbours. This text is "
        "too small to spare any, so even “{frequent}” is always kept."
    )
    skipped = tr(
        template, frequent=frequent.word, kept=_percent(frequent.kept), rare=rare.word, rare_kept=_percent(rare.kept)
    )
    skipped_notes = tr(
        "Words are dropped before the window is laid, so training is faster and the window reaches further."
    )
    return [
        panel_step(noise, run, "how", noise_notes, page="negatives"),
        panel_step(skipped, run, "how", skipped_notes, page="subsampling"),
    ]


def phrases(material: Material) -> list[Step]:
    """Set the pairs of content words with the highest phrase score beside the most frequent pair."""
    vocabulary = material.corpus.vocabulary
    firsts, seconds, counts = material.pairs
    delta = TextSettings().phrase_delta
    scores = phrase_scores(counts, firsts, seconds, vocabulary.counts, delta)
    shown = np.flatnonzero(material.is_shareable[firsts] & material.is_shareable[seconds] & (counts > delta))

    def has_content_words(pair: int) -> bool:
        return all(is_content_word(vocabulary.words[word]) for word in (firsts[pair], seconds[pair]))

    def described(pair: int) -> str:
        return tr(
            "“{first}” + “{second}”: {count} times, score {score}",
            first=vocabulary.words[firsts[pair]],
            second=vocabulary.words[seconds[pair]],
            count=int(counts[pair]),
            score=f"{scores[pair]:,.1f}",
        )

    points = [tr("Two words that meet far more often than by chance become a phrase, with a vector of its own.")]
    if len(shown):
        ranked = shown[np.argsort(-scores[shown], kind="stable")].tolist()
        points += map(described, sorted(ranked, key=lambda pair: not has_content_words(pair))[:2])
        points.append(tr("Compare the most frequent pair, {pair}", pair=described(shown[counts[shown].argmax()])))
    else:
        points.append(tr("In this text, no pair is frequent enough."))
    notes = tr(
        "N is the length of the text. Taking {delta} from the count keeps rare pairs from winning by luck. Ask "
        "for a phrase that means more than its parts.",
        delta=round(delta),
    )
    formula = rf"\frac{{c(a b) − {delta:g}}}{{c(a) × c(b)}} × N"
    return [slide_step(tr("Phrases"), points, notes, formula)]


def _path(example: Example) -> TreePath:
    assert isinstance(example.step, Window)
    assert isinstance(example.step.output, TreePath)
    return example.step.output


def tree(material: Material) -> list[Step]:
    def merit(example: Example) -> tuple[bool, bool, bool, float]:
        path = _path(example)
        is_short = len(path.code) <= 10
        return is_short, _has_both_sides(example), is_content_word(example.word), float(path.probabilities.prod())

    example = max(material.examples("tree"), key=merit)
    caption = tr(
        "The tree is hierarchical softmax. The words are the leaves of a Huffman tree, so “{word}” is reached "
        "by {forks} choices between two branches, instead of one among {words} words.",
        word=example.word,
        forks=len(_path(example).code),
        words=len(material.corpus.vocabulary),
    )
    notes = tr("A frequent word has a short code. Click another word of the sentence to compare.")
    return [example.shown(material.runs["tree"], caption, notes)]
