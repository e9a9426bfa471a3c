"""Train classic language models on your own text, and explore what they learn.

    corpus = explorer.load_corpus("novel.txt")
    run = explorer.train(corpus, "skipgram", dimensions=100)
    run.vectors.neighbours("whale")

The names here, as docs/api.md describes them, are the public interface. Submodules are private.
Each name loads on first use, so importing the package loads no Qt, torch or umap.
"""

import importlib
from typing import TYPE_CHECKING

from explorer.base.version import VERSION

__version__ = VERSION

_HOMES = {
    "LexiscopeError": "base.errors",
    "StoppedError": "base.errors",
    "Reporter": "base.reporter",
    "Corpus": "text.corpus",
    "Run": "runs.run",
    "WordVectors": "spaces.word_vectors",
    "load_corpus": "workspace.texts",
    "names": "text.names",
    "train": "runs.training",
    "dry_run": "runs.training",
    "train_more": "runs.training",
    "mix": "runs.mixing",
    "make_map": "figures.maps",
    "download": "runs.adopting",
    "pretrained": "runs.adopting",
    "senses": "questions.senses",
    "export_vectors": "runs.exchange",
    "export_arpa": "runs.exchange",
    "export_neighbours": "evaluation.items.exports",
    "export_split": "evaluation.items.exports",
    "passages": "questions.passages",
    "shared_contexts": "questions.passages",
    "count_table": "explanations.count_table",
    "evaluate_text": "evaluation.text_scores",
    "score_file": "evaluation.text_scores",
    "evaluate_analogies": "evaluation.word_sets",
    "evaluate_pairs": "evaluation.word_sets",
    "Measure": "evaluation.measures",
    "evaluate": "questions.evaluation.finding",
    "compare": "questions.comparison",
    "difference": "questions.difference",
    "stability": "questions.stability",
    "sweep": "questions.sweep.study",
    "change": "questions.change.study",
    "concordance": "questions.concordance",
    "trend": "questions.trend",
    "keywords": "questions.keywords",
    "axis": "questions.axis.finding",
    "export_finding": "figures.export.findings",
    "load_findings": "workspace.files",
    "save_runs": "workspace.files",
    "load_runs": "workspace.files",
}
__all__ = [
    "Corpus",
    "LexiscopeError",
    "Measure",
    "Reporter",
    "Run",
    "StoppedError",
    "WordVectors",
    "axis",
    "change",
    "compare",
    "concordance",
    "count_table",
    "difference",
    "download",
    "dry_run",
    "evaluate",
    "evaluate_analogies",
    "evaluate_pairs",
    "evaluate_text",
    "export_arpa",
    "export_finding",
    "export_neighbours",
    "export_split",
    "export_vectors",
    "keywords",
    "load_corpus",
    "load_findings",
    "load_runs",
    "make_map",
    "mix",
    "names",
    "passages",
    "pretrained",
    "save_runs",
    "score_file",
    "senses",
    "shared_contexts",
    "stability",
    "sweep",
    "train",
    "train_more",
    "trend",
]

if TYPE_CHECKING:
    from explorer.base.errors import LexiscopeError, StoppedError
    from explorer.base.reporter import Reporter
    from explorer.evaluation.items.exports import export_neighbours, export_split
    from explorer.evaluation.measures import Measure
    from explorer.evaluation.text_scores import evaluate_text, score_file
    from explorer.evaluation.word_sets import evaluate_analogies, evaluate_pairs
    from explorer.explanations.count_table import count_table
    from explorer.figures.export.findings import export_finding
    from explorer.figures.maps import make_map
    from explorer.questions.axis.finding import axis
    from explorer.questions.change.study import change
    from explorer.questions.comparison import compare
    from explorer.questions.concordance import concordance
    from explorer.questions.difference import difference
    from explorer.questions.evaluation.finding import evaluate
    from explorer.questions.keywords import keywords
    from explorer.questions.passages import passages, shared_contexts
    from explorer.questions.senses import senses
    from explorer.questions.stability import stability
    from explorer.questions.sweep.study import sweep
    from explorer.questions.trend import trend
    from explorer.runs.adopting import download, pretrained
    from explorer.runs.exchange import export_arpa, export_vectors
    from explorer.runs.mixing import mix
    from explorer.runs.run import Run
    from explorer.runs.training import dry_run, train, train_more
    from explorer.spaces.word_vectors import WordVectors
    from explorer.text.corpus import Corpus
    from explorer.text.names import names
    from explorer.workspace.files import load_findings, load_runs, save_runs
    from explorer.workspace.texts import load_corpus
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'explorer' has no attribute {name!r}")
        return getattr(importlib.import_module(f"explorer.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
