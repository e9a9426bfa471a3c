"""The steps in which a language model writes, a draw at a time."""

from collections.abc import Sequence
from itertools import takewhile

from explorer.base.arrays import largest
from explorer.base.messages import format_probability, tr
from explorer.base.reporter import Reporter
from explorer.lesson.examples import Material, panel_step, slide_step
from explorer.runs.run import DEFAULT_SEED, Run
from explorer.runs.writing import Draw, Sampling
from explorer.workspace.tours import Step

_WORDS = 4  # that a step writes, with two clicks for each
_SEEDS = range(1, 21)
_TEMPERATURES = 0.5, 1.0, 2.0
_TOP_K = 10
_TOP_P = 0.9


def _prefix(material: Material) -> str:
    return material.corpus.vocabulary.tokenizer.written(material.sentences[material.sentence][:2])


def _draws(run: Run, prefix: str, seed: int, sampling: Sampling) -> list[Draw]:
    """List the draws that a step's clicks show, up to the one that ends the sentence."""
    writer = run.writer(prefix, seed=seed)
    draws = (writer.draw(place, sampling, Reporter()) for place in range(_WORDS))
    return list(takewhile(lambda draw: not draw.is_last, draws))


def _writing_step(material: Material, runs: Sequence[Run], caption: str, notes: str, top_k: int = 0) -> Step:
    """Choose a seed under which the runs write for as long as the clicks last, and with no very unlikely word."""
    prefix = _prefix(material)

    def merit(seed: int) -> tuple[int, float]:
        draws = [draw for run in runs for draw in _draws(run, prefix, seed, Sampling(top_k=top_k))]
        return len(draws), min((draw.probabilities[draw.piece] for draw in draws), default=0)

    state = {"text": prefix, "page": "write", "view": "write", "start": "line", "seed": str(max(_SEEDS, key=merit))}
    state |= {"temperature": "1.0", "top_k": str(top_k), "top_p": "1", "position": "0", "clicks": str(2 * _WORDS)}
    beside = runs[1].id if len(runs) > 1 else ""
    return panel_step(caption, runs[0], "sentences", notes, beside=beside, **state)


def drawing(material: Material) -> list[Step]:
    caption = tr(
        "How does a model write? After “{prefix}” it gives every word a probability, draws one by lot, appends "
        "it, and predicts again. GPT writes in just this way.",
        prefix=_prefix(material),
    )
    notes = tr(
        "One click draws a word, and the next appends it. The longest bar doesn't always win. Have them guess "
        "before each draw."
    )
    return [_writing_step(material, [material.runs["transformer"]], caption, notes)]


def temperature(material: Material) -> list[Step]:
    run = material.runs["transformer"]
    model = run.trained.next_token
    assert model is not None
    probabilities = run.writer(_prefix(material), seed=DEFAULT_SEED).draw(0, Sampling(), Reporter()).probabilities
    likeliest = largest(probabilities, min(3, len(probabilities))).tolist()
    points = [tr("Temperature reshapes the probabilities before the draw. After “{prefix}”:", prefix=_prefix(material))]
    for degree in _TEMPERATURES:
        chances = Sampling(degree).reshape(probabilities)
        words = (f"“{model.tokenization.label(word)}” {format_probability(chances[word])}" for word in likeliest)
        points.append(f"T = {degree:g}:  {tr(', ').join(words)}")
    points.append(tr("A low one is safe and repeats itself. A high one is varied and makes less sense."))
    notes = tr(
        "At 1 these are the model's own probabilities. At 0 it always takes the likeliest word. The order of "
        "the words never changes."
    )
    return [slide_step(tr("Temperature"), points, notes, r"q(w) = \frac{p(w)^{1/T}}{\sum_v p(v)^{1/T}}")]


def side_by_side(material: Material) -> list[Step]:
    """Set the trigram beside the Transformer, or beside a pretrained model that writes if the workspace has one."""
    pretrained = (run for run in material.known if run.trained.subwords and run.trained.next_token)
    is_english = material.corpus.language.startswith("English")
    other = next(pretrained, material.runs["transformer"]) if is_english else material.runs["transformer"]
    caption = tr(
        "Two models write from the same start. Top-k lets each draw only from its {k} likeliest words. Top-p "
        "would keep the fewest words that add up to a share, such as {p}.",
        k=_TOP_K,
        p=_TOP_P,
    )
    notes = tr(
        "Move the temperature, top-k and top-p, and watch the bars. The trigram forgets all but two words: ask "
        "where it loses the thread."
    )
    return [_writing_step(material, [material.runs["trigram"], other], caption, notes, _TOP_K)]
