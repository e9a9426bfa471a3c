"""A sweep as a command asks for it: with its values typed, and with the command that trains its best setting."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from explorer.base.commands import flags, typed
from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.base.settings import Argument, Settings, setting
from explorer.evaluation.measures import Measure
from explorer.formats.printout import Printout
from explorer.models.registry import DEFAULT_PRESET, MODELS, PRESETS
from explorer.questions.question import Needs, Question, Values
from explorer.questions.sweep.plans import READY_MADE, find_variable, parse_values
from explorer.questions.sweep.study import Sweep, sweep
from explorer.text.corpus import Corpus


@dataclass(frozen=True)
class SweepSettings(Settings):
    plan: str | None = setting(
        None,
        "Sweep",
        "A ready-made sweep.",
        choices={name: label for name, (label, _) in READY_MADE.items()},
        argument=Argument(required=True),
    )
    vary: str | None = setting(
        None, "Setting", "A setting of the model, share or model.", argument=Argument(placeholder="SETTING")
    )
    tried: str = setting("", "Values", "By default, all of the setting's choices.", argument=Argument("values", "A,B"))
    by: str | None = setting(
        None,
        "Second setting",
        "A second setting, with a line for each of its values.",
        argument=Argument(placeholder="SETTING"),
    )
    lines: str = setting("", "Values", "The values of the second setting.", argument=Argument(placeholder="A,B"))
    seeds: int | None = setting(
        None, "Seeds", "The runs for each value. By default, 3.", raised="The result is surer, and takes longer."
    )
    measure: str | None = setting(
        None,
        "Measure",
        "One of analogies, pairs, perplexity, blanks and recall@K. The first three take a file, as in pairs:FILE.",
        argument=Argument(placeholder="MEASURE"),
    )
    model: str | None = setting(
        None, "Model", "By default, the plan's, or skipgram.", choices={name: e.label for name, e in MODELS.items()}
    )
    preset: str = setting(DEFAULT_PRESET, "Preset", "How long each training takes.", choices=PRESETS)


def _parsed(
    plan: str | None,
    vary: str | None,
    tried: str,
    by: str | None,
    lines: str,
    model: str | None,
    measure: str | None,
    **others: Any,
) -> dict[str, Any]:
    """Turn the typed settings into the arguments of `sweep`."""
    if (plan and tried) or (lines and not by):
        raise LexiscopeError("--values goes with --vary, and --lines with --by. Add that, or leave them out.")
    model = model or (READY_MADE[plan][1].model if plan else "skipgram")
    return others | {
        "setting": plan or vary,
        "values": None if plan else parse_values(find_variable(model, vary or ""), tried),
        "by": (by, parse_values(find_variable(model, by), lines)) if by else None,
        "model": model,
        "measure": Measure.of(measure) if measure else None,
    }


def _compute(
    corpus: Corpus, *, reporter: Reporter, watch: Callable[[Sweep], None] | None = None, **values: Any
) -> Sweep:
    def keep(so_far: Sweep) -> None:
        if watch and so_far.trials:
            watch(so_far)

    return sweep(corpus, reporter=reporter, _watch=keep, **_parsed(**values))


def _printed(found: Sweep, values: Values) -> Printout:
    data, (title, *lines), _ = found.printed()
    scores = [f"Score: {found.measure.label}."]
    if found.baseline is not None:
        scores.append(f"{found.measure.baseline_name}: {found.baseline:.4g}.")
    scores += [f"{rival.name()}: {rival.recall.value:.4g}." for rival in found.rivals]
    if found.provenance and "best" in data:
        training = ["lexiscope", "train", *found.provenance.texts[0].arguments, *flags(found.best())]
        lines += ["", f"To train the best: {typed(training)} --out FILE"]
    return Printout(data, [title, " ".join(scores), *lines])


QUESTION = Question(
    name="sweep",
    summary="Train and score once for each value of a setting.",
    needs=Needs.TEXT,
    settings=SweepSettings,
    compute=_compute,
    finding=Sweep,
    models=tuple(MODELS),
    one_of=("plan", "vary"),
    check=_parsed,
    printed=_printed,
    takes=("watch",),
)
