"""The steps about the chain rule, counts and smoothing. Every figure and every verdict is read from the runs."""

import numpy as np

from explorer.base.messages import format_probability, tr
from explorer.base.reporter import Reporter
from explorer.explanations.chain_rule import power_of_ten
from explorer.explanations.count_table import CountTable, count_table, moved_mass, raw_and_smoothed
from explorer.explanations.scale import table_growth
from explorer.lesson.examples import Material, count_of, panel_step, slide_step
from explorer.models.trace import Counting
from explorer.workspace.tours import Step

_COMPARED = 1000  # frequent words, among which Kneser-Ney's example is chosen


def markov(material: Material) -> list[Step]:
    """Count ever longer endings of the sentence, to show why the history must be cut short."""
    vocabulary = material.corpus.vocabulary
    words = material.sentences[material.sentence][:4]
    stream = material.corpus.training.stream(vocabulary)
    places = np.arange(len(stream))  # where the ending begins
    counts = []
    for word in vocabulary.encode(words)[::-1]:
        places = places[stream[places] == word]
        counts.append(len(places))
        places = places[places > 0] - 1
    endings = [vocabulary.tokenizer.written(words[-length:]) for length in range(1, len(words) + 1)]
    points = [
        tr("The chain rule: a sentence's probability is the product of each word's, given all the words before it."),
        tr(
            "But the longer the history, the less there is to count: {counts}.",
            counts=tr(", ").join(
                f"“{ending}” ×\N{NO-BREAK SPACE}{count:,}" for ending, count in zip(endings, counts, strict=True)
            ),
        ),
        tr("The Markov assumption: only the last few words matter. A bigram model keeps one, and a trigram two."),
    ]
    notes = tr("The chain rule is exact, and the assumption is false but useful. Ask for a sentence in which it fails.")
    formula = r"P(w_i | w_1 … w_{i−1}) ≈ P(w_i | w_{i−1})"
    return [slide_step(tr("The Markov assumption"), points, notes, formula)]


def perplexity(material: Material) -> list[Step]:
    bigram = material.runs["bigram"]
    trigram = material.runs["trigram"]
    sentence = next((each for each in material.sentences if _gain(material, each) > 1.3), material.sentence)
    caption = tr(
        "Perplexity makes the product comparable between lengths: it is like choosing each word among that "
        "many, so lower is better. Here the bigram has {bigram}, and the trigram, which sees two words back, "
        "{trigram}.",
        bigram=f"{bigram.score(sentence).perplexity:,.1f}",
        trigram=f"{trigram.score(sentence).perplexity:,.1f}",
    )
    notes = tr(
        "Perplexity is 1 over the geometric mean of the factors. A fair die has 6. Ask why we don't look ten "
        "words back."
    )
    both = f"{bigram.id} {trigram.id}"
    return [panel_step(caption, trigram, "sentences", notes, text=sentence, runs=both, view="chain")]


def _gain(material: Material, sentence: str) -> float:
    bigram, trigram = (material.runs[role].score(sentence).perplexity or 1 for role in ("bigram", "trigram"))
    return bigram / trigram if len(material.sentences[sentence]) <= 5 else 0


def _table_step(material: Material, caption: str, notes: str, view: str) -> Step:
    shown = {"words": material.sentence, "order": "2", "smoothing": "kneser-ney", "view": view}
    return panel_step(caption, material.runs["bigram"], "counts", notes, **shown)


def _commonest_pair(table: CountTable) -> tuple[int, int]:
    return max(table.read[1:-1], key=lambda cell: table.counts[cell])


def counts(material: Material) -> list[Step]:
    run = material.runs["bigram"]
    table = count_table(run, material.sentence)
    row, column = _commonest_pair(table)
    count = int(table.counts[row, column])
    total = int(table.totals[row])
    counted = tr(
        "Where do the factors come from? From counting. “{first}” occurs {total} times, and “{second}” follows it "
        "{count} times, so P({second} | {first}) is {count} / {total} = {probability}.",
        first=table.contexts[row],
        second=table.words[column],
        count=count,
        total=total,
        probability=format_probability(count / total),
    )
    counted_notes = tr(
        "Maximum likelihood is count over total. <s> and </s> mark the start and the end. Have them work out one cell."
    )
    mass = moved_mass(run, table, 2, Reporter())
    template = (
        "There is no zero here: the training text has every pair in this sentence. But one new pair would give "
        "the whole sentence 0. Smoothing prevents that, and gives this one {product}."
        if mass.probabilities["mle"]
        else "But “{second}” never follows “{first}” in the training text, and that one zero makes the whole sentence "
        "impossible. With smoothing, the sentence gets {product}."
    )
    smoothed = raw_and_smoothed(table, 2, "")[1]
    zero = tr(template, first=mass.context, second=mass.word, product=power_of_ten(smoothed.log10))
    zero_notes = tr(
        "Unseen is not impossible. Compare the two rows: what smoothing gives to unseen pairs, it takes from seen ones."
    )
    return [_table_step(material, counted, counted_notes, "ratios"), _table_step(material, zero, zero_notes, "zero")]


def smoothing(material: Material) -> list[Step]:
    run = material.runs["bigram"]
    mass = moved_mass(run, count_table(run, material.sentence), 2, Reporter())
    moved = tr(
        "Smoothing moves probability to the {count} words that were never seen after “{first}”. Adding 1 to every "
        "count moves {additive} of it, and Kneser-Ney moves {kneser_ney}.",
        count=mass.unseen,
        first=mass.context,
        additive=f"{mass.shares['additive'][-1]:.1%}",
        kneser_ney=f"{mass.shares['kneser-ney'][-1]:.1%}",
    )
    notes = tr("Maximum likelihood is count over total. Ask which row they would trust, and how to find out.")
    return [_table_step(material, moved, notes, "mass"), _kneser_ney(material), _backing_off(material)]


def _kneser_ney(material: Material) -> Step:
    """Explain it by two words that are about as frequent, of which one follows far more different words."""
    vocabulary = material.corpus.vocabulary
    _, seconds, pair_counts = material.pairs
    continuations = np.bincount(seconds, minlength=len(vocabulary))
    uses = np.bincount(seconds, pair_counts, minlength=len(vocabulary)).astype(int)
    rows = [row for row in np.flatnonzero(uses)[:_COMPARED].tolist() if material.is_shareable[row]]
    points = [tr("Take a small discount from every count that was seen. That frees some probability.")]
    points.append(tr("Share it out by how many different words each word follows, not by how frequent it is."))
    alike = [(a, b) for place, a in enumerate(rows) for b in rows[max(0, place - 10) : place + 10]]
    alike = [(a, b) for a, b in alike if uses[a] >= uses[b] and continuations[a] < continuations[b]]
    if alike:
        bound, free = max(alike, key=lambda pair: continuations[pair[1]] / (2 + continuations[pair[0]]))
        example = tr(
            "“{bound}” follows a word {bound_uses} times, and “{free}” {free_uses} times. But the different words that "
            "they follow number {few} and {many}. So “{free}” is the better guess in a new context.",
            bound=vocabulary.words[bound],
            bound_uses=int(uses[bound]),
            few=int(continuations[bound]),
            free=vocabulary.words[free],
            free_uses=int(uses[free]),
            many=int(continuations[free]),
        )
        points.append(example)
    notes = tr(
        "This is the continuation count. The classic example is Francisco, which is frequent but follows only San."
    )
    return slide_step(tr("Kneser-Ney smoothing"), points, notes)


def _backing_off(material: Material) -> Step:
    words = [each for each in material.predictions("bigram", material.sentence) if each.number < len(each.words)]
    example = min(words[1:], key=lambda each: count_of(each.step))
    assert isinstance(example.step, Counting)
    caption = tr(
        "Kneser-Ney adds up the discounted count and the word's part of the freed probability. So “{word}”, "
        "with a count of {count} after “{first}”, gets {probability}.",
        word=example.word,
        count=count_of(example.step),
        first=example.words[example.number - 1],
        probability=format_probability(example.step.probability),
    )
    notes = tr(
        "Read from the longest context to the shortest. The shorter one uses continuation counts, and the last "
        "gives every word a little."
    )
    return example.shown(material.runs["bigram"], caption, notes)


def chain_rule(material: Material) -> list[Step]:
    run = material.runs["bigram"]
    score = run.score(material.sentence)
    table = count_table(run, material.sentence)
    row, column = _commonest_pair(table)
    caption = tr(
        "The whole sentence, smoothed: its {count} factors come to {product}. Smoothing has changed P({second} "
        "| {first}) from the {counted} that we counted to {smoothed}.",
        count=len(score.tokens),
        product=power_of_ten(score.log10_probability or 0),
        first=table.contexts[row],
        second=table.words[column],
        counted=format_probability(table.counts[row, column] / table.totals[row]),
        smoothed=format_probability(table.probabilities[row, column]),
    )
    notes = tr("<s> and </s> mark the start and the end. Ask why a longer sentence nearly always gets less.")
    return [panel_step(caption, run, "sentences", notes, text=material.sentence, runs=run.id, view="chain")]


def sparsity(material: Material) -> list[Step]:
    trigrams = next(each for each in table_growth(material.corpus) if each.order == 3)
    caption = tr(
        "Why not look further back? Each word more multiplies the table by the whole vocabulary, so it outgrows "
        "any text. Three words make {possible} cells, and this text fills {seen}.",
        possible=trigrams.possible,
        seen=trigrams.seen,
    )
    notes = tr(
        "This is data sparsity, or the curse of dimensionality. A count for one word says nothing about a "
        "similar word, so we need a way to say that words are alike."
    )
    return [panel_step(caption, material.runs["trigram"], "how", notes, page="growth")]
