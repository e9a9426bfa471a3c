"""The same settings under several seeds: which of a word's neighbours are more than chance?"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from typing import Any

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, tr
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings, setting
from explorer.questions.finding import Chart, Report, Series
from explorer.questions.neighbourhoods import WORDS, WordFinding, nearest_places, step_of
from explorer.questions.provenance import Provenance
from explorer.questions.question import Needs, Question
from explorer.questions.shareable import Shareable
from explorer.runs.run import Run
from explorer.runs.training import fit_run, require_text
from explorer.text.vocabulary import DEFAULT_MIN_COUNT

DEFAULT_SEEDS = 5
MOST_SEEDS = 50


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Stability(WordFinding):
    run_name: str

    @property
    def seeds(self) -> int:
        return len(self.neighbours)

    @property
    def title(self) -> str:
        return tr("{name} under {seeds} seeds", name=self.run_name, seeds=self.seeds)

    @cached_property
    def steadiness(self) -> Array:
        """For each word, the share of its neighbours that two seeds agree on."""
        return np.asarray(np.mean([self.shared(*pair) for pair in combinations(range(min(10, self.seeds)), 2)], 0))

    def recurring(self, word: str) -> list[tuple[str, int]]:
        """List each word that is ever among this one's nearest, with the number of seeds under which it is."""
        return Counter(each for rank in zip(*self.neighbours_of(word), strict=True) for each in rank).most_common()

    def report(self, word: str | None = None) -> Report:
        mean = float(self.steadiness.mean())
        summary = tr(
            "Two seeds agree on {share} of {a_point}'s {count} nearest, on average over {words} {points}.",
            share=f"{mean:.0%}",
            count=self.neighbours.shape[2],
            words=len(self.words),
        )
        facts = {"run": self.run_name, "seeds": self.seeds, "shared": mean}
        if word:
            return Report(summary, facts, ("neighbour", "seeds"), self.recurring(word))
        rows = [
            (each, share, ", ".join(other for other, seeds in self.recurring(each) if seeds == self.seeds))
            for each, share in zip(self.words, self.steadiness.tolist(), strict=True)
        ]
        return Report(summary, facts, ("word", "shared", "always"), rows)

    def method(self) -> str:
        template = (
            "The run was trained under {seeds} seeds, and the ten nearest neighbours of each {point} were compared."
        )
        return tr(template, seeds=self.seeds) + " " + self.report().summary

    def asked(self) -> dict[str, Any]:
        return {"seeds": self.seeds}

    def shared_fields(self, allowed: Shareable) -> dict[str, Any] | None:
        if not (places := self.shared_places(allowed)):
            return None
        return self.shared_neighbours(allowed, places) | {"run_name": allowed.names.within(self.run_name)}

    def chart(self, word: str | None = None) -> Chart:
        if word:
            found = dict(self.recurring(word)[:20])
            heights = [-float(place) for place in range(len(found))]
            bars = Series("", list(found.values()), heights, "bars")
            ticks = {float(count): str(count) for count in range(0, self.seeds + 1, 1 + self.seeds // 12)}
            title = tr("Neighbours of “{word}”", word=word)
            across = tr("Seeds under which it is a neighbour")
            return Chart(title, across, "", [bars], ticks, dict(zip(heights, found, strict=True)))
        bands = list(pairwise(np.unique(np.geomspace(1, len(self.words), 11)[3:].astype(int)).tolist()))
        shares = [100 * float(self.steadiness[low:high].mean()) for low, high in bands]
        line = Series("", [(low * high) ** 0.5 for low, high in bands], shares)
        return Chart(self.title, tr("Rank by frequency"), tr("Neighbours shared (%)"), [line], log_x=True)


def stability(run: Run, *, seeds: int = DEFAULT_SEEDS, reporter: Reporter | None = None) -> Stability:
    """Train the run again under other seeds. If this is stopped, it keeps the seeds so far, once there are two."""
    reporter = reporter or Reporter()
    settings = run.settings
    if not 2 <= seeds <= MOST_SEEDS:
        raise LexiscopeError("Stability needs from 2 to {most} seeds.", most=MOST_SEEDS)
    if "seed" not in settings:
        raise LexiscopeError("“{name}” has no seed to change. Choose a run of a network or of word2vec.", name=run.name)
    if run.parents or run.stopped:
        raise LexiscopeError(
            "“{name}” was stopped or continued, so its settings don't train it again. Choose a run made in one go.",
            name=run.name,
        )
    require_text(run)
    words = tuple(run.vectors.labels[:WORDS])
    frequent = run.corpus.vocabulary.frequent(DEFAULT_MIN_COUNT)
    found = [nearest_places(run.vectors.unit[:WORDS], reporter, frequent)]
    for number in range(1, seeds):
        stage = Message("Seed {number} of {seeds}", number=number + 1, seeds=seeds)
        options = run.entry.settings.from_values(settings | {"seed": (settings["seed"] + number) % 2**31})
        again = fit_run(run.corpus, run.entry, options, {}, None, step_of(reporter, number - 1, seeds - 1, stage), None)
        if again.stopped and len(found) > 1:
            break
        reporter.check()
        found.append(nearest_places(again.vectors.unit[:WORDS], Reporter(), frequent))
    return Stability(words=words, neighbours=np.array(found), run_name=run.name, provenance=Provenance.of_runs([run]))


@dataclass(frozen=True)
class StabilitySettings(Settings):
    seeds: int = setting(
        DEFAULT_SEEDS,
        "Seeds",
        "How many seeds are compared. The run's own is the first.",
        raised="The result is surer, and takes longer.",
        low=2,
        high=MOST_SEEDS,
    )


QUESTION = Question(
    name="stability",
    summary="Retrain under other seeds, and see which neighbours recur.",
    needs=Needs.RUN,
    settings=StabilitySettings,
    compute=stability,
    finding=Stability,
    top=20,
)
