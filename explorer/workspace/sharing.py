"""A workspace without its texts, for sharing. The vocabulary and the models stay, and give the same answers."""

from dataclasses import replace

import numpy as np

from explorer.analysis.counting.concordance import Concordance
from explorer.analysis.evaluation.evaluation import Evaluation
from explorer.analysis.findings import Finding, TextFinding
from explorer.base.messages import Message
from explorer.base.reporter import Reporter
from explorer.models.registry import MIXTURE
from explorer.runs.run import Run
from explorer.text.corpus import Corpus
from explorer.text.vocabulary import Vocabulary
from explorer.workspace.contents import Workspace


def without_text(workspace: Workspace, reporter: Reporter) -> Workspace:
    runs = [_run_without_text(run, reporter) for run in workspace.runs]
    findings = [_finding_without_text(each) for each in workspace.findings if not isinstance(each, Concordance)]
    return replace(workspace, runs=runs, findings=findings)


def _finding_without_text(finding: Finding) -> Finding:
    """An evaluation's examples are sentences of the text, so they go too. A concordance is nothing else."""
    if isinstance(finding, Evaluation):
        return replace(finding, examples=())
    return replace(finding, corpus=None) if isinstance(finding, TextFinding) else finding


def sharing_warning(workspace: Workspace) -> Message | None:
    if any(run.trained.backoff or run.entry is MIXTURE for run in workspace.runs):
        return Message(
            "The copy's n-gram counts still hold short stretches of the text. "
            "If the text is private, make a copy of a workspace without n-gram runs or their mixtures."
        )
    return None


def _run_without_text(run: Run, reporter: Reporter) -> Run:
    for kind in run.vector_kinds:  # an n-gram works out its vectors from the text, and then saves them
        run.vectors_of(kind, reporter=reporter)
    if not run.corpus.tokens:
        return run
    note = Message("It was saved without its text, so it has no passages and can't be trained again.")
    return replace(run, corpus=_corpus_without_text(run.corpus), notes=(*run.notes, note))


def _corpus_without_text(corpus: Corpus) -> Corpus:
    """The words that were too rare for the vocabulary are left only as the count of <unk>."""
    whole, size = corpus.vocabulary, len(corpus.vocabulary)
    counts = np.append(whole.counts, whole.type_counts[size:].sum())
    vocabulary = Vocabulary(whole.types[: size + 1], counts, size, whole.tokenizer, whole.catalogue)
    vocabulary.salience = whole.salience
    bare = Corpus.without_text(corpus.name, vocabulary)
    return replace(bare, settings=replace(bare.settings, item_order=corpus.settings.item_order), inputs=corpus.inputs)
