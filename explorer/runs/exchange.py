"""Runs from and to other tools' files."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike, marks_of, refuse_protected
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.base.writing import check_writable
from explorer.formats.arpa import is_arpa, read_arpa, write_arpa
from explorer.formats.vector_kinds import PROJECTOR, TEXT, VectorKind, vector_kind
from explorer.formats.vector_reading import read_vectors
from explorer.formats.vector_writing import write_vectors, written_files
from explorer.models.registry import IMPORTED, IMPORTED_VECTORS
from explorer.models.shared_vectors import ImportedVectors
from explorer.runs.run import Run
from explorer.runs.training import Record
from explorer.sources.decoding import check_named_files
from explorer.sources.files import SAMPLE_PREFIX, File, zip_members
from explorer.sources.resolve import is_sample
from explorer.sources.samples.catalogue import VECTORS, find_sample
from explorer.text.corpus import Corpus
from explorer.text.tokenizer import UNKNOWN, Tokenizer
from explorer.text.vocabulary import Catalogue, Vocabulary

_MOST_FILES = 8  # among which another tool's are looked for


@dataclass(frozen=True)
class ModelFile:
    """A vector file, with the Projector's labels if it has them, or an ARPA file."""

    file: File
    kind: VectorKind | None  # or None for an ARPA file
    labels: File | None = None


def find_model_file(names: Sequence[PathLike], expected: bool = False) -> ModelFile | None:
    """Find another tool's model among some files, or in a small zip or folder, if they hold one.

    A model is `expected` by a caller who has no other use for the files. Only then is a pipe looked into, which uses it
    up, and are rows of whole numbers taken for vectors without any other sign.
    """
    if len(names) == 1 and is_sample(names[0]):
        sample = find_sample(os.fspath(names[0]).removeprefix(SAMPLE_PREFIX))
        files = list(sample.source().files) if sample.kind == VECTORS else []
    elif len(names) == 1 and (folder := Path(names[0])).is_dir():
        files = [File.at(path) for path in sorted(folder.glob("*")) if path.is_file()]
        files = files if all(file.suffix == ".tsv" for file in files) else []  # as the Projector's files come
    else:
        paths = [Path(name).expanduser() for name in names[: _MOST_FILES + 1]]
        files = [File.at(path) for path in paths if path.is_file() or (expected and path.is_fifo())]
        files = (zip_members(paths[0]) or files) if len(paths) == 1 and paths[0].is_file() else files
    found = []
    for file in files if len(files) <= _MOST_FILES else ():
        try:
            if is_arpa(file):
                found.append(ModelFile(file, None))
            elif kind := vector_kind(file, (expected and file is files[0]) or bool(_labels_beside(Path(file.label)))):
                others = [other for other in files if other is not file] or _labels_beside(Path(file.label))
                found.append(ModelFile(file, kind, others[0] if others and kind.format == PROJECTOR else None))
        except LexiscopeError:
            if len(files) == 1:  # among texts, an unreadable one is only skipped
                raise
    if len(found) > 1:
        raise LexiscopeError(
            "These are several models: {names}. Open one at a time, unpacking them first if they are in a zip.",
            names=", ".join(each.file.name for each in found),
        )
    return found[0] if found else None


def _labels_beside(path: Path) -> list[File]:
    stem = path.name.partition(".tsv")[0]
    stems = [f"{stem}-metadata", f"{stem}_metadata"]
    stems += [re.sub("vectors?|vecs|tensors?|embeddings?", name, stem) for name in ("metadata", "meta", "labels")]
    candidates = (path.with_name(name + suffix) for name in stems if name != stem for suffix in (".tsv", ".tsv.gz"))
    return [File.at(each) for each in candidates if each.is_file()]


def import_run(model_file: ModelFile, rows: int, encoding: str | None, reporter: Reporter) -> Run:
    file = model_file.file
    record = Record()
    check_named_files([each for each in (file, model_file.labels) if each], encoding)
    with reporter.listening(record.add):
        if model_file.kind is None:
            entry = IMPORTED
            corpus, model = IMPORTED.code.from_arpa(read_arpa(file, reporter, encoding), file.name, reporter)
        else:
            found = read_vectors(file, model_file.kind, model_file.labels, rows, encoding, reporter)
            size = len(found.words)
            catalogue = Catalogue(found.titles, found.categories)
            vocabulary = Vocabulary(
                [*found.words, UNKNOWN], np.zeros(size + 1, np.int64), size, Tokenizer("items"), catalogue
            )
            entry = IMPORTED_VECTORS
            corpus = Corpus.without_text(file.name, vocabulary)
            model = ImportedVectors(found.matrix)
    name = file.unpacked_name.stem if re.fullmatch(r"\.[a-z]\w{1,7}", file.suffix) else file.unpacked_name.name
    corpus = replace(corpus, inputs=marks_of(each.path for each in (file, model_file.labels) if each and each.path))
    return Run(name, entry, Settings(), corpus, model, notes=tuple(record.notes))


def export_arpa(run: Run, path: PathLike, *, reporter: Reporter | None = None) -> None:
    reporter = reporter or Reporter()
    check_writable(Path(path))
    refuse_protected(Path(path), run.corpus.inputs)
    if not run.trained.backoff:
        raise LexiscopeError(
            "An ARPA file is a list of n-grams, and can't express this model. Export an n-gram run instead."
        )
    write_arpa(run.trained.backoff.backoff_form(reporter), Path(path), reporter)


def export_vectors(
    run: Run,
    path: PathLike,
    *,
    format: str = TEXT,
    vectors: str | None = None,
    points: str | None = None,
    reporter: Reporter | None = None,
) -> list[Path]:
    """Write one of a run's spaces, and return the files. Projector and NumPy have a second one for the labels."""
    reporter = reporter or Reporter()
    for each in written_files(Path(path), format):
        refuse_protected(each, run.corpus.inputs)
    return write_vectors(run.space(points, vectors, reporter), Path(path), format, reporter)
