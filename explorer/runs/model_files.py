"""Finds another tool's vectors or n-grams among some files, and the table that belongs to them."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.formats.arpa import is_arpa
from explorer.formats.array_files import StoredArray, array_candidates, is_array_file, stored_arrays
from explorer.formats.vector_choice import Candidate, likeliest_first
from explorer.formats.vector_kinds import PROJECTOR, VectorKind, vector_kind
from explorer.formats.vector_tables import is_table, table_candidates
from explorer.sources.file_kinds import TABLE_SUFFIXES
from explorer.sources.files import SAMPLE_PREFIX, File, zip_members
from explorer.sources.resolve import is_sample
from explorer.sources.samples.catalogue import VECTORS, find_sample

ARPA, WORD_ROWS, BARE_ROWS, ARRAYS, TABLE = "arpa", "word rows", "bare rows", "arrays", "table"
WORD_LIST = "-words.txt"  # ends the name of the list that is exported beside a .npy

_MOST_FILES = 8  # among which another tool's are looked for
_FOLDER_SUFFIXES = ".tsv", ".npy", ".npz", ".safetensors"  # of vectors that come in a folder with their table


@dataclass(frozen=True)
class ModelFile:
    """A file of vectors, with the table about them if there is one, or an ARPA file."""

    file: File
    form: str
    kind: VectorKind | None = None  # of rows of vectors
    arrays: Sequence[StoredArray] = ()
    candidates: Sequence[Candidate] = ()  # the arrays or columns that could be the vectors, the likeliest first
    labels: File | None = None
    spare_labels: File | None = None  # a table that is used only if the vectors have none, and the counts agree
    vector_column: str | None = None

    @property
    def is_bare(self) -> bool:
        """It is true of a form that is made to have its labels in a second file."""
        return self.form == BARE_ROWS or (self.form == ARRAYS and bool(self.candidates))


def find_model_file(
    names: Sequence[PathLike], expected: bool = False, labels: PathLike | None = None
) -> ModelFile | None:
    """Find another tool's model among some files, or in a small zip or folder, if they hold one.

    A model is `expected` by a caller who has no other use for the files. Only then is a pipe looked into, which uses it
    up, and are whole numbers taken for vectors without any other sign.
    """
    groups = _groups_of_files(names, expected)
    if len(groups) > _MOST_FILES:
        return None
    found = []
    for group in groups:
        try:
            is_expected = expected and group is groups[0]
            if model := _model_in(group, is_expected, labels is not None, may_be_table=len(groups) <= 2):
                found.append(model)
        except LexiscopeError:
            if len(groups) == 1 or group[0].suffix in _FOLDER_SUFFIXES[1:]:  # among texts, it is only skipped
                raise
    if len(groups) > 1 and [model.form for model in found].count(TABLE) == len(found):
        is_pair = len(found) == 1 and all(group[0].suffix in TABLE_SUFFIXES for group in groups)
        found = found if is_pair else []  # the parts of one text
    if len(groups) == 2 and any(model.is_bare for model in found):  # a table of numbers may pass for vectors too
        found = [model for model in found if model.form == ARRAYS and model.is_bare] or [
            model for model in found if model.is_bare
        ]
    if len(found) > 1:
        raise LexiscopeError(
            "These are several models: {names}. Open one at a time, unpacking them first if they are in a zip.",
            names=", ".join(each.file.name for each in found),
        )
    if not found:
        return None
    if labels is not None:
        return replace(found[0], labels=File.at(Path(labels).expanduser()))
    return replace(found[0], labels=_labels_among([group[0] for group in groups], found[0]))


def _groups_of_files(names: Sequence[PathLike], expected: bool) -> list[list[File]]:
    """List the files, each in a group of its own. An .npz is followed in its group by its arrays."""
    if len(names) == 1 and is_sample(names[0]):
        sample = find_sample(os.fspath(names[0]).removeprefix(SAMPLE_PREFIX))
        return [[file] for file in sample.source().files] if sample.kind == VECTORS else []
    paths = [Path(name).expanduser() for name in names[: _MOST_FILES + 1]]
    if len(paths) == 1 and paths[0].is_dir():
        paths = [path for path in sorted(paths[0].glob("[!.]*")) if path.is_file()]
        is_pair = len(paths) <= 2 and any(path.suffix in _FOLDER_SUFFIXES[1:] for path in paths)
        if not is_pair and any(path.suffix != ".tsv" for path in paths):  # as the Projector's files come
            return []
    groups = []
    for path in paths:
        if not path.is_file() and not (expected and path.is_fifo()):
            continue
        members = zip_members(path) if path.is_file() and (len(paths) == 1 or path.suffix == ".npz") else None
        if members and all(member.suffix == ".npy" for member in members):
            groups.append([File.at(path), *members])
        elif members and any(member.name.endswith("/data.pkl") for member in members):
            raise LexiscopeError(
                "“{path}” was saved by torch.save(). It isn't opened, since that is a pickle, which can run code. "
                "Save the vectors with {command}, or as safetensors.",
                path=str(path),
                command='np.save("vectors.npy", tensor.float().cpu().numpy())',
            )
        else:
            groups += [[file] for file in members or [File.at(path)]]
    return groups


def _model_in(group: Sequence[File], expected: bool, has_labels: bool, may_be_table: bool) -> ModelFile | None:
    file, *members = group
    if members or is_array_file(file):
        arrays = stored_arrays(members or [file])
        return ModelFile(file, ARRAYS, arrays=arrays, candidates=likeliest_first(array_candidates(arrays)))
    if is_arpa(file):
        return ModelFile(file, ARPA)
    if kind := vector_kind(file, expected or bool(_labels_beside(file))):
        return ModelFile(file, BARE_ROWS if kind.format == PROJECTOR else WORD_ROWS, kind)
    if may_be_table and (candidates := table_candidates(file, expected or has_labels)):
        return ModelFile(file, TABLE, candidates=candidates)
    return ModelFile(file, TABLE) if expected and is_table(file) else None  # whose reader says what it lacks


def _labels_among(files: Sequence[File], model: ModelFile) -> File | None:
    if not model.is_bare and model.form != TABLE:
        return None
    others = [file for file in files if file is not model.file]
    tables = [file for file in others if file.suffix in TABLE_SUFFIXES] or others
    if len(tables) > 1:
        raise LexiscopeError(
            "Several files could be the table of “{name}”: {names}. Open the vectors with one of them.",
            name=model.file.name,
            names=", ".join(file.name for file in tables),
        )
    beside = _labels_beside(model.file) if model.is_bare else []
    return next(iter(tables + beside), None)


def _labels_beside(file: File) -> list[File]:
    path = Path(file.label)
    stem = file.unpacked_name.stem
    stems = [f"{stem}-metadata", f"{stem}_metadata"]
    if file.suffix == ".tsv":
        stems += [re.sub("vectors?|vecs|tensors?|embeddings?", name, stem) for name in ("metadata", "meta", "labels")]
    names = [name + suffix for name in stems if name != stem for suffix in (".tsv", ".tsv.gz")]
    if file.suffix == ".npy":
        names.insert(0, stem + WORD_LIST)
    return [File.at(each) for each in map(path.with_name, names) if each.is_file()]
