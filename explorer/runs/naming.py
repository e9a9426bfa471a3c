"""Names a run by what sets it apart from the others: "Bigram, Kneser-Ney" or "Skip-gram, window 10"."""

from collections.abc import Iterable, Sequence
from itertools import count

from explorer.base.messages import tr, translatable
from explorer.base.settings import Setting, describe
from explorer.runs.run import Run
from explorer.sources.resolve import shown_name
from explorer.spaces.kinds import kind_of

_ORDERS = {1: translatable("Unigram"), 2: translatable("Bigram"), 3: translatable("Trigram")}
_MOST_SETTINGS = 2


def telling_name(run: Run, others: Sequence[Run], taken: Iterable[str] = ()) -> str:
    """Name a run so that it differs from the `others`, and from the names that are `taken`."""
    name = _plain_name(run)
    alike = [other for other in others if _plain_name(other) == _plain_name(run)]
    if alike:
        same_text = [other for other in alike if other.corpus.fingerprint == run.corpus.fingerprint]
        with kind_of(run.corpus).wording():  # the name is saved
            parts = _differences(run, same_text[0]) if same_text else _other_text(run, alike[0])
        for part in parts:
            name = tr("{name}, {detail}", name=name, detail=part)
    names = {*taken, *(other.name for other in others)}
    repeats = (tr("{name} (try {number})", name=name, number=number) for number in count(2))
    return next(each for each in repeats if each not in names) if name in names else name


def _plain_name(run: Run) -> str:
    if run.model != "ngram":
        return tr(run.entry.label)
    order = run.settings["order"]
    smoothing = next(each for each in describe(run.entry.settings) if each.choices)
    kind = tr(_ORDERS[order]) if order in _ORDERS else tr("{order}-gram", order=order)
    return tr("{name}, {detail}", name=kind, detail=_described(smoothing, run.settings["smoothing"]))


def _other_text(run: Run, other: Run) -> list[str]:
    if run.corpus.name != other.corpus.name:
        return [shown_name(run.corpus.name)]
    return [tr("{count} {points}", count=len(run.corpus.vocabulary))]  # the same text, read in another way


def _differences(run: Run, other: Run) -> list[str]:
    ours, theirs = run.settings, other.settings
    differing = [
        each for each in describe(run.entry.settings) if each.applies(ours) and ours[each.name] != theirs[each.name]
    ]
    continued = [tr("continued")] if run.parents and not run.trained.count_tables else []
    return [*continued, *(_described(each, ours[each.name]) for each in differing)][:_MOST_SETTINGS]


def _described(setting: Setting, value: str | float) -> str:
    if isinstance(value, str):
        return tr(setting.choices.get(value, value))
    label = tr(setting.label).lower()
    if setting.kind is bool:
        return tr("{setting} on" if value else "{setting} off", setting=label)
    return f"{label} {value:g}"
