"""The commands that compare: runs, seeds, the values of a setting, and groups of documents."""

from argparse import Namespace

from explorer.base.commands import flags, typed
from explorer.base.errors import LexiscopeError
from explorer.base.limits import format_bytes
from explorer.base.messages import format_duration
from explorer.cli.arguments import chosen_corpus, model_settings
from explorer.cli.console import Console, columns
from explorer.cli.findings import Destinations, as_shown
from explorer.evaluation.measures import Measure
from explorer.questions import comparison as table
from explorer.questions import difference as differences
from explorer.questions import stability as stabilities
from explorer.questions.comparison import Column, Comparison, Standing
from explorer.questions.evaluation import Evaluation
from explorer.questions.sweep import study as sweeps
from explorer.questions.sweep.plans import READY_MADE, find_variable, parse_values, written
from explorer.workspace.files import find_run


def compare(options: Namespace, console: Console) -> None:
    measures = [Measure.of(each) for each in options.measure] or None
    destinations = Destinations(options, console)
    every = destinations.runs()
    earlier = destinations.earlier()
    runs = list(dict.fromkeys(find_run(every, name) for name in options.runs)) or every or [find_run(every, None)]
    known = [each for each in earlier if isinstance(each, Evaluation)]
    if measures:  # a file may have changed since it was measured on, so naming it measures anew
        known = [each for each in known if each.measure in measures and not each.measure.source]
    found = table.compare(runs, measures, known=known, reporter=console.reporter)
    for measure in measures or ():
        if not any(map(measure.suits, runs)):
            console.note(f"{measure.label} suits none of these runs.")
    new = [each for each in found.evaluations if each not in earlier]
    destinations.deliver(found, (as_shown(found)[0], _table(found)), new)


def _table(found: Comparison) -> list[str]:
    def cell(column: Column, own: Standing | None) -> str:
        if own is None:
            return "–"
        place = own.group + f"#{own.rank}" * bool(own.rank)
        return f"{column.measure.shown(own.value)} {place}".strip()

    rows = [["run", "settings", "time", "size", *(column.measure.label for column in found.columns)]]
    for number, row in enumerate(found.rows):
        settings = " ".join(f"{name}={written(value)}" for name, value in row.settings.items())
        scores = [cell(column, column.standings[number]) for column in found.columns]
        rows.append([row.name, settings, format_duration(row.seconds), format_bytes(row.bytes), *scores])
    return [*columns(rows), *found.report().summary.splitlines()]


def difference(options: Namespace, console: Console) -> None:
    destinations = Destinations(options, console)
    runs = destinations.runs()
    first, second = (find_run(runs, name) for name in options.runs)
    destinations.deliver(differences.difference(first, second, reporter=console.reporter))


def stability(options: Namespace, console: Console) -> None:
    destinations = Destinations(options, console)
    run = find_run(destinations.runs(), options.run)
    if options.word:
        run.corpus.vocabulary.titled.find(options.word)
    destinations.deliver(stabilities.stability(run, seeds=options.seeds, reporter=console.reporter))


def sweep(options: Namespace, console: Console) -> None:
    if (options.plan and options.values) or (options.lines and not options.by):
        raise LexiscopeError("--values goes with --vary, and --lines with --by. Add that, or leave them out.")
    model = options.model or (READY_MADE[options.plan][1].model if options.plan else "skipgram")
    values = None if options.plan else parse_values(find_variable(model, options.vary), options.values)
    by = (options.by, parse_values(find_variable(model, options.by), options.lines)) if options.by else None
    measure = Measure.of(options.measure) if options.measure else None
    destinations = Destinations(options, console)
    with destinations.growing() as keep:
        found = sweeps.sweep(
            chosen_corpus(options, console),
            options.plan or options.vary,
            values,
            model=model,
            seeds=options.seeds,
            by=by,
            measure=measure,
            preset=options.preset,
            reporter=console.reporter,
            _watch=lambda so_far: keep(so_far) if so_far.trials else None,
            **model_settings(options),
        )
        data, (title, *lines) = as_shown(found)
        baseline = "" if found.baseline is None else f" {found.measure.baseline_name}: {found.baseline:.4g}."
        baseline += "".join(f" {each.name()}: {each.recall.value:.4g}." for each in found.rivals)
        if found.provenance and "best" in data:
            training = ["lexiscope", "train", *found.provenance.texts[0].arguments, *flags(found.best())]
            lines += ["", f"To train the best: {typed(training)} --out FILE"]
        destinations.deliver(found, (data, [title, f"Score: {found.measure.label}.{baseline}", *lines]))
