"""The steps about the chain rule, counts and smoothing. Every figure and every verdict is read from the runs."""

from explorer.base.messages import format_probability, tr
from explorer.base.reporter import Reporter
from explorer.explanations.chain_rule import power_of_ten
from explorer.explanations.count_table import count_table, moved_mass, raw_and_smoothed
from explorer.lesson.examples import Material, count_of, panel_step
from explorer.models.trace import Counting
from explorer.workspace.tours import Step


def chain_rule(material: Material) -> list[Step]:
    bigram, trigram, sentence = material.runs["bigram"], material.runs["trigram"], material.sentence
    score = bigram.score(sentence)
    product = tr(
        "A sentence's probability is the product of each word's, given the words before it. A bigram model looks back "
        "only one word. Here its {count} factors come to {product}.",
        count=len(score.tokens),
        product=power_of_ten(score.log10_probability or 0),
    )
    notes = tr("<s> and </s> mark the start and the end. Ask why a longer sentence nearly always gets less.")
    helped = next((each for each in material.sentences if _gain(material, each) > 1.3), None)
    other = helped or sentence
    template = (
        "Perplexity makes the product comparable between lengths: it is like choosing each word among that many. "
        "Seeing two words back, the trigram lowers it here from {bigram} to {trigram}."
        if helped
        else "Perplexity makes the product comparable between lengths: it is like choosing each word among that many. "
        "This text is too small for the trigram to gain much: it has {trigram}, and the bigram {bigram}."
    )
    first, second = (f"{run.score(other).perplexity:,.1f}" for run in (bigram, trigram))
    both = {"text": other, "runs": f"{bigram.id} {trigram.id}", "view": "chain"}
    return [
        panel_step(product, bigram, "sentences", notes, text=sentence, runs=bigram.id, view="chain"),
        panel_step(tr(template, bigram=first, trigram=second), trigram, "sentences", **both),
    ]


def _gain(material: Material, sentence: str) -> float:
    bigram, trigram = (material.runs[role].score(sentence).perplexity or 1 for role in ("bigram", "trigram"))
    return bigram / trigram if len(material.sentences[sentence]) <= 5 else 0


def smoothing(material: Material) -> list[Step]:
    run, sentence = material.runs["bigram"], material.sentence
    table = count_table(run, sentence)
    shown = {"words": sentence, "order": "2", "smoothing": "kneser-ney"}
    row, column = max(table.read[1:-1], key=lambda cell: table.counts[cell])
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
    mass = moved_mass(run, table, 2, Reporter())
    template = (
        "This text is too small or too regular to show a zero: the training text has every pair in this sentence. "
        "Type a sentence with a new pair, and count over total gives the whole of it 0."
        if mass.probabilities["mle"]
        else "But “{second}” never follows “{first}” in the training text, and that one zero makes the whole sentence "
        "impossible. With smoothing, the sentence gets {product}."
    )
    smoothed = raw_and_smoothed(table, 2, "")[1]
    zero = tr(template, first=mass.context, second=mass.word, product=power_of_ten(smoothed.log10))
    moved = tr(
        "Smoothing moves probability to the {count} words that were never seen after “{first}”. Adding 1 to every "
        "count moves {additive} of it, and Kneser-Ney moves {kneser_ney}.",
        count=mass.unseen,
        first=mass.context,
        additive=f"{mass.shares['additive'][-1]:.1%}",
        kneser_ney=f"{mass.shares['kneser-ney'][-1]:.1%}",
    )
    notes = tr("Maximum likelihood is count over total. Ask which row they would trust, and how to find out.")
    return [
        panel_step(counted, run, "counts", view="ratios", **shown),
        panel_step(zero, run, "counts", view="zero", **shown),
        panel_step(moved, run, "counts", notes, view="mass", **shown),
        _backing_off(material),
    ]


def _backing_off(material: Material) -> Step:
    words = [each for each in material.predictions("bigram", material.sentence) if each.number < len(each.words)]
    example = min(words[1:], key=lambda each: count_of(each.step))
    assert isinstance(example.step, Counting)
    caption = tr(
        "Kneser-Ney passes the moved probability down to a shorter context. So “{word}”, with a count of {count} after "
        "“{first}”, gets {probability}. But a count for one word still says nothing about a similar word.",
        word=example.word,
        count=count_of(example.step),
        first=example.words[example.number - 1],
        probability=format_probability(example.step.probability),
    )
    return example.shown(material.runs["bigram"], caption)
