"""Train classic language models on your own text, and explore what they learn.

    corpus = explorer.load_corpus("novel.txt")
    run = explorer.train(corpus, "skipgram", dimensions=100)
    run.vectors.neighbours("whale")

The names here, as docs/api.md describes them, are the public interface. Submodules are private.
Each name loads on first use, so importing the package loads no Qt, torch or umap.
"""

import importlib
from typing import Any

__version__ = "0.1.0"

_HOMES = {
    "LexiscopeError": "base.errors",
    "StoppedError": "base.errors",
    "Reporter": "base.reporter",
    "load_corpus": "text.loading",
    "names": "text.names",
    "train": "runs.training",
    "dry_run": "runs.training",
    "train_more": "runs.training",
    "mix": "runs.mixing",
    "make_map": "runs.mapping",
    "download": "sources.samples.downloading",
    "export_vectors": "runs.exchange",
    "export_arpa": "runs.exchange",
    "passages": "analysis.passages",
    "shared_contexts": "analysis.passages",
    "count_table": "analysis.count_table",
    "evaluate_text": "analysis.texts",
    "score_file": "analysis.texts",
    "evaluate_analogies": "analysis.evaluation.word_sets",
    "evaluate_pairs": "analysis.evaluation.word_sets",
    "Measure": "analysis.evaluation.measures",
    "evaluate": "analysis.evaluation.evaluation",
    "compare": "analysis.comparison.table",
    "difference": "analysis.comparison.difference",
    "stability": "analysis.comparison.stability",
    "sweep": "analysis.comparison.sweeps",
    "change": "analysis.comparison.change",
    "export_finding": "ui.finding_files",
    "load_findings": "workspace.files",
    "save_runs": "workspace.files",
    "load_runs": "workspace.files",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'explorer' has no attribute {name!r}")
    return getattr(importlib.import_module(f"explorer.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
