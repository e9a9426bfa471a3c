"""A copy of a workspace for sharing. It is built from a list of what may go, and nothing else of the original is in it.

An n-gram's counts are passages of the text, and a network that was trained for long recites it. So what goes of a
trained model is its vectors of the text's frequent words.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import Message, listed, tr
from explorer.base.reporter import Progress, Reporter
from explorer.models import registry
from explorer.models.capabilities import Model
from explorer.models.pretrained.hub import is_folder
from explorer.models.pretrained.model import OWN, PRETRAINED
from explorer.models.shared_vectors import KINDS, SharedVectors
from explorer.projection.point_map import PointMap
from explorer.projection.replay import Snapshots
from explorer.questions.finding import Finding
from explorer.questions.shareable import NeutralNames, Shareable
from explorer.runs.run import Run
from explorer.runs.tracking import is_about_score
from explorer.spaces.word_lists import WordList
from explorer.text.shareable import Disclosure, fewest_uses
from explorer.workspace import shared_points
from explorer.workspace.contents import Workspace
from explorer.workspace.shared_words import SharedText

_FEWEST_WORDS = 2  # that a run or a map needs
_MOST_NAMED = 12  # runs or lists, in one line of the disclosure


@dataclass(frozen=True)
class SharedCopy:
    workspace: Workspace
    disclosure: Disclosure


def shared_copy(original: Workspace, reporter: Reporter) -> SharedCopy:
    reporter.post(Progress(Message("Choosing what may be shared"), None))
    names = NeutralNames()
    corpora = [corpus for corpus in original.corpora if not corpus.is_of_points]
    texts = {corpus.fingerprint: SharedText(corpus, names.of(corpus.name)) for corpus in corpora}
    runs: list[Run | None] = []
    points = []  # each run of imported points, with its copy
    for run in original.runs:
        if run.corpus.is_of_points:
            names.of(run.corpus.name, "Points")  # which findings may quote
            points.append((run, shared_points.shared_points(run, names.of(run.name, "Points"))))
            runs.append(points[-1][1])
        else:
            runs.append(_shared_run(run, texts[run.corpus.fingerprint], names, reporter))
    all_words = [word for text in texts.values() for word in text.words]
    findings = shared_findings(original.findings, list(texts.values()), names)
    lists = _shared_lists(original.lists, set(all_words))
    copy = Workspace(list(filter(None, runs)), lists, findings)
    if not copy.runs and not copy.findings:
        raise LexiscopeError(
            "Nothing here can be shared without giving the text away: an n-gram holds passages of it, and in a short "
            "text every word is rare. Train CBOW or skip-gram on a longer text, or share the workspace itself."
        )
    with_runs = {run.corpus.name for run in copy.runs}
    goes = list(_what_goes(copy, [text for text in texts.values() if text.name in with_runs]))
    stays = list(_what_stays(original, copy))
    for run, shared in points:
        goes += shared_points.what_goes(run, shared)
        stays += shared_points.what_stays(run, shared)
    return SharedCopy(copy, Disclosure(tuple(goes), tuple(stays)))


def _words_of(finding: Finding, texts: Iterable[SharedText]) -> list[str]:
    """List the words that may go of the texts that a finding is about, if the workspace still has those."""
    hashes = {facts.sha256 for facts in finding.provenance.texts} if finding.provenance else set()
    corpora = Workspace(findings=[finding]).corpora
    about = [text for text in texts if text.original in corpora or text.original.text_hash in hashes]
    return [word for text in about for word in text.words]


def shared_findings(findings: Sequence[Finding], texts: Sequence[SharedText], names: NeutralNames) -> list[Finding]:
    """Build each finding anew, from the fields that its question lets go."""
    all_words = [word for text in texts for word in text.words]
    shared = []
    for finding in findings:
        allowed = Shareable(_words_of(finding, texts) or all_words, names)
        provenance = finding.provenance and allowed.provenance(finding.provenance)  # which names the files first
        if fields := finding.shared_fields(allowed):
            shared.append(type(finding)(id=finding.id, provenance=provenance, **fields))
    return shared


def _shared_lists(lists: Sequence[WordList], words: set[str]) -> list[WordList]:
    shared = [WordList(each.name, tuple(word for word in each.words if word in words)) for each in lists]
    return [each for each in shared if each.words]


def _shared_run(run: Run, text: SharedText, names: NeutralNames, reporter: Reporter) -> Run | None:
    """Copy what may go of a run. N-grams and mixtures give None, as none of their vectors may go."""
    kinds = KINDS.keys() & run.vector_kinds.keys()
    if not kinds or len(text.rows) < _FEWEST_WORDS:
        return None
    options = run.options
    if run.entry is registry.PRETRAINED and is_folder(run.settings["source"]):
        options = run.entry.settings.from_values({"source": names.of(run.name, "Model")})
    maps = {kind: _shared_map(point_map, text.rows) for kind, point_map in run.maps.items() if kind in kinds}
    note = Message("It is from a copy without the text, and has only the vectors of the frequent words.")
    figures = [each for each in run.notes if each != note and all(map(_is_number, each.arguments.values()))]
    return Run(
        name=names.within(run.name),
        entry=run.entry,
        options=options,
        corpus=text.corpus,
        trained=_shared_model(run, text, reporter),
        curves={name: points for name, points in run.curves.items() if not is_about_score(name)},
        notes=(*figures, note),
        seconds=run.seconds,
        stopped=run.stopped,
        parents=run.parents,
        id=run.id,
        maps={kind: point_map for kind, point_map in maps.items() if point_map},
        snapshots=run.snapshots and _shared_snapshots(run.snapshots, text.rows),
    )


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _shared_model(run: Run, text: SharedText, reporter: Reporter) -> Model:
    """A published model never saw the text, so it keeps its name, by which the reader can download it."""
    if run.entry is registry.PRETRAINED and not is_folder(run.settings["source"]):
        arrays = {kind: run.trained.arrays()[kind][text.rows] for kind in (PRETRAINED, OWN)}
        published: Model = run.entry.code.restore(arrays, text.corpus, run.options)
        return published
    assert run.trained.word_vectors is not None
    return SharedVectors.of(run.trained.word_vectors, text.rows, reporter)


def _leading_rows(rows: Array, covered: int) -> Array:
    """Maps and snapshots cover a vocabulary's first words. Find the longest start of `rows` that they cover."""
    return rows[np.logical_and.accumulate(rows < covered)]


def _shared_map(point_map: PointMap, rows: Array) -> PointMap | None:
    mapped = _leading_rows(rows, len(point_map))
    if len(mapped) < _FEWEST_WORDS:
        return None
    kept = None if point_map.kept is None else point_map.kept[mapped]
    return PointMap(
        point_map.positions[mapped], point_map.regions[mapped], point_map.stage, point_map.settings, kept=kept
    )


def _shared_snapshots(snapshots: Snapshots, rows: Array) -> Snapshots | None:
    followed = _leading_rows(rows, snapshots.vectors.shape[1])
    return replace(snapshots, vectors=snapshots.vectors[:, followed]) if len(followed) >= _FEWEST_WORDS else None


def _what_goes(copy: Workspace, texts: Sequence[SharedText]) -> Iterator[str]:
    for text in texts:
        if text.original.vocabulary.counted:
            template = (
                "Of “{name}”, renamed “{new_name}”: the {count} words, names among them, that occur at least {least} "
                "times and in three different passages, with their counts."
            )
        else:
            template = "Of “{name}”, renamed “{new_name}”: all {count} words."
        sizes = {"count": len(text.rows), "least": fewest_uses(text.original)}
        yield tr(template, name=text.original.name, new_name=text.name, **sizes)
    if of_words := [run.name for run in copy.runs if not run.corpus.is_of_points]:
        run_names = listed(of_words, _MOST_NAMED)
        yield tr("Those words' vectors and maps, and the settings and curves, of these runs: {names}.", names=run_names)
    if copy.findings:
        template = "Saved results ({count}): their figures, their frequent words, and the name of the grouping column."
        yield tr(template, count=len(copy.findings))
    if copy.lists:
        list_names = listed([each.name for each in copy.lists], _MOST_NAMED)
        yield tr("The frequent words of these lists: {names}.", names=list_names)


def _what_stays(original: Workspace, copy: Workspace) -> Iterator[str]:
    if not all(run.corpus.is_of_points for run in original.runs) or original.findings:
        yield tr("The text, its rare words, the names and paths of its files, and each document's details.")
    if any(tags for run in original.runs for tags in run.tags.values()):
        yield tr("The tags.")
    shared_ids = {run.id for run in copy.runs}
    if left := [run.name for run in original.runs if run.id not in shared_ids]:
        template = "These runs, whose counts or rare words would give the text away: {names}."
        yield tr(template, names=listed(left, _MOST_NAMED))
    if any(isinstance(run.trained, SharedVectors) for run in copy.runs):
        yield tr("The weights that predict words, which can recite the text. So the copy scores no sentences.")
    if original.findings:
        yield tr(
            "The results' filters, passages and examples. Groups get numbers, unless all their names are periods, "
            "chapters, or frequent words that no filter names."
        )
    if left_findings := len(original.findings) - len(copy.findings):
        yield tr("{count} results that are passages, or are about rare words alone.", count=left_findings)
    if original.tour:
        yield tr("The tours, whose captions and sentences may quote the text.")
