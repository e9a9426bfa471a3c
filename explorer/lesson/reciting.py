"""Stops a step in which a model writes before the model recites the private text that it learned from."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from explorer.base.reporter import Reporter
from explorer.models.pretrained.hub import is_folder
from explorer.models.registry import PRETRAINED
from explorer.runs.run import DEFAULT_SEED, DEFAULT_TEMPERATURE, Run
from explorer.runs.sentences import BLANK
from explorer.runs.writing import Sampling
from explorer.text.corpus import Corpus
from explorer.text.shareable import RareWords

MOST_DRAWN = 4  # words that a model may write on a slide
_RECITED = 4  # words in a row that the text has too


def stands_in(corpus: Corpus, tokens: Sequence[str]) -> bool:
    """Tell whether the text has these tokens in a row."""
    starts = np.arange(max(0, corpus.tokens + 1 - len(tokens)))
    for offset, token in enumerate(tokens):
        starts = starts[corpus.ids[starts + offset] == corpus.vocabulary.type_index.get(token, -1)]
    return bool(len(starts))


def writes_briefly(state: Mapping[str, str]) -> bool:
    """Tell whether the clicker, which takes two clicks to a word, stops within a few words."""
    limits = [state.get("position", ""), state.get("clicks", "")]
    return all(each.isdecimal() and len(each) == 1 for each in limits) and sum(map(int, limits)) <= 2 * MOST_DRAWN


def stopped_early(state: Mapping[str, str], runs: Sequence[Run], rare: Sequence[RareWords]) -> dict[str, str]:
    """Stop the clicker of a brief step before any of its runs draws a rare word, or copies words of the text.

    The settings are spelled out as the panel's controls hold them, so that the slide draws what was checked here.
    """
    text = state["text"]
    start = "line" if state.get("start") == "line" else "fresh"
    prefix = BLANK.split(text.split("\n")[-1])[0] if start == "line" else ""
    seed = int(_setting(state, "seed", 0, 99_999, DEFAULT_SEED))
    sampling = Sampling(
        round(_setting(state, "temperature", 0, 5, DEFAULT_TEMPERATURE), 1),
        round(_setting(state, "top_k", 0, 50, 0)),
        round(_setting(state, "top_p", 0.01, 1, 1), 2),
    )
    words = [_harmless_words(run, prefix, seed, sampling, rare) for run in runs if run.trained.next_token]
    last_click = max(int(state["position"]), int(state["clicks"]))
    last_draw = max(0, 2 * min(words, default=0) - 1)  # the next click would show the bars of one more word
    stop = str(min(last_click, last_draw))
    settings = {key: f"{value:g}" for key, value in vars(sampling).items()}
    return {**state, **settings, "start": start, "seed": str(seed), "position": stop, "clicks": stop}


def _setting(state: Mapping[str, str], key: str, low: float, high: float, default: float) -> float:
    try:
        value = float(state.get(key, ""))
    except ValueError:
        return default
    return default if math.isnan(value) else min(high, max(low, value))


def _harmless_words(run: Run, prefix: str, seed: int, sampling: Sampling, rare: Sequence[RareWords]) -> int:
    """Count the words that a run writes before the first that could give a text away."""
    if run.entry is PRETRAINED:  # one from a folder may have been tuned on any text
        return 0 if is_folder(run.settings["source"]) else MOST_DRAWN
    if not run.corpus.tokens:  # an imported model, whose text isn't here to compare with
        return 0
    writer = run.writer(prefix, seed=seed)
    typed = run.corpus.vocabulary.split(prefix)
    for place in range(MOST_DRAWN):
        draw = writer.draw(place, sampling, Reporter())
        written = writer.words([*draw.before, draw.piece])
        latest = [*typed, *written][-_RECITED:]
        for words in rare:
            is_rare = any(map(words.types_in, written))
            if is_rare or (len(latest) == _RECITED and stands_in(words.corpus, latest)):
                return place
    return MOST_DRAWN
