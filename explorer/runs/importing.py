"""Makes a run of another tool's file: an n-gram model, word vectors, or points with a table."""

import re
from dataclasses import replace

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.files import marks_of
from explorer.base.lazy import pl
from explorer.base.messages import translatable
from explorer.base.reporter import Reporter
from explorer.base.settings import Settings
from explorer.formats.arpa import read_arpa
from explorer.formats.array_files import read_arrays
from explorer.formats.label_tables import LABEL, CountError, count_error, read_labels
from explorer.formats.vector_reading import read_vectors, usable_words
from explorer.formats.vector_tables import read_vector_table
from explorer.models.imported_points import ImportedPoints
from explorer.models.registry import IMPORTED, IMPORTED_VECTORS
from explorer.models.shared_vectors import ImportedVectors
from explorer.runs.model_files import ARPA, ARRAYS, BARE_ROWS, TABLE, WORD_LIST, WORD_ROWS, ModelFile
from explorer.runs.points import float32_copy, notes_on_unusable_rows, run_of_points
from explorer.runs.run import Run
from explorer.runs.training import Record
from explorer.sources.decoding import check_named_files
from explorer.sources.files import File
from explorer.sources.table_files.columns import INDEX
from explorer.spaces.space import joined_columns
from explorer.tables.cells import as_series
from explorer.tables.column import Column
from explorer.tables.table import Table
from explorer.text.corpus import Corpus
from explorer.text.tokenizer import UNKNOWN, Tokenizer
from explorer.text.vocabulary import Catalogue, Vocabulary

_WORD_NAMES = "word", "token", "term"
_OF_A_PHRASE = r" |\p{Han}{7}|^.{41}|^[-+0-9.]+$"  # what a word seldom has, or is
_OF_AN_ID = r"[0-9/]"


def import_run(model_file: ModelFile, rows: int, encoding: str | None, reporter: Reporter) -> Run:
    """Read the file's first `rows` of vectors, or all for 0. What was amiss is kept in the run's notes."""
    if rows < 0:
        raise LexiscopeError("The number of rows can't be {rows}. Give 1 or more, or 0 for all.", rows=rows)
    file = model_file.file
    files = [each for each in (file, model_file.labels, model_file.spare_labels) if each]
    check_named_files(files, encoding)
    name = file.unpacked_name.stem if re.fullmatch(r"\.[a-z]\w{1,10}", file.suffix) else file.unpacked_name.name
    record = Record()
    with reporter.listening(record.add):
        if model_file.form == ARPA:
            corpus, model = IMPORTED.code.from_arpa(read_arpa(file, reporter, encoding), file.name, reporter)
            run = Run(name, IMPORTED, Settings(), corpus, model)
        else:
            run = _run_of_vectors(model_file, name, rows, encoding, reporter)
    run.corpus = replace(run.corpus, name=file.name, inputs=marks_of(each.path for each in files if each.path))
    run.notes = tuple(record.notes)
    return run


def _run_of_vectors(source: ModelFile, name: str, rows: int, encoding: str | None, reporter: Reporter) -> Run:
    file = source.file
    total = None
    if source.form == ARRAYS:
        matrix, table, total = read_arrays(file, source.arrays, source.vector_column, rows, reporter)
    elif source.form == TABLE:
        matrix, table = read_vector_table(file, source.vector_column, rows, encoding, reporter)
    else:
        assert source.kind is not None
        words, matrix = read_vectors(file, source.kind, rows, encoding, reporter)
        if source.form == WORD_ROWS and source.labels is None and 2 * len(set(words)) >= len(words):
            return _run_of_words(*usable_words(words, matrix, file, reporter), None, name)
        table = Table.of({"word": words} if source.form == WORD_ROWS else {}, len(matrix))
    if total is None and len(matrix) != rows:
        total = len(matrix)
    if source.labels:
        table = side_by_side(table, _labels_for(matrix, total, source.labels, encoding, reporter))
    elif source.spare_labels and not table.columns:
        try:
            table = _labels_for(matrix, total, source.spare_labels, encoding, reporter)
        except CountError as error:
            reporter.warn("The open table wasn't attached. {reason}", reason=str(error))
    elif not table.columns:
        reporter.warn("No table came with the vectors, so the rows are numbered. Open one next, or give --labels.")
    word_column = _word_column(table, source)
    if word_column is None:
        return run_of_points(matrix, table, name=name, reporter=reporter)
    return _run_of_table_of_words(matrix, table, word_column, name, reporter)


def _labels_for(matrix: Array, total: int | None, file: File, encoding: str | None, reporter: Reporter) -> Table:
    """Read the table for a matrix that is the first of `total` rows, or for None, of an unknown number."""
    try:
        table = read_labels(file, total, encoding, reporter)
    except CountError as error:
        if error.message.arguments["rows"] != matrix.shape[1]:
            raise
        raise CountError(
            translatable(
                "“{path}” has {rows} rows, and there are {vectors} vectors of {rows} dimensions. If each column of "
                "the matrix is a point, save its transpose (v.T)."
            ),
            **error.message.arguments,
        ) from None
    if len(table) < len(matrix):
        raise count_error(file, len(table), len(matrix))
    return table if len(table) == len(matrix) else table.take(np.arange(len(matrix)))


def side_by_side(first: Table, second: Table) -> Table:
    """Join two tables of the same rows. A column of the second whose name is taken gets an underscore."""
    columns = joined_columns({each.name: each for each in first}, {each.name: each for each in second})
    return Table(tuple(replace(column, name=name) for name, column in columns.items()), len(first))


def _word_column(table: Table, source: ModelFile) -> Column | None:
    """Find the column of a Projector pair or a word list that has a different word in each row, if it has one."""
    is_list = table.names == [LABEL] and source.labels is not None and source.labels.suffix in (".txt", ".tsv", "")
    if not table.columns or not (is_list or source.form in (BARE_ROWS, WORD_ROWS) or _is_named_words(table)):
        return None
    named = {column.name.casefold(): column for column in table}
    unnumbered = [column for column in table if not _numbers_rows(column)] or list(table)
    column = next((named[name] for name in (*_WORD_NAMES, LABEL, "name") if name in named), unnumbered[0])
    if len(table) > np.count_nonzero(column.counts) or (as_series(column.written) == "").any():
        return None
    is_exported = source.labels is not None and source.labels.name.endswith(WORD_LIST)
    if is_exported or column.name.casefold() in _WORD_NAMES:
        return column
    unlike_words = _OF_A_PHRASE if len(unnumbered) == 1 else f"{_OF_A_PHRASE}|{_OF_AN_ID}"
    return column if 2 * as_series(column.written).str.contains(unlike_words).sum() < len(column.written) else None


def _is_named_words(table: Table) -> bool:
    return table.names[0].casefold() in _WORD_NAMES


def _numbers_rows(column: Column) -> bool:
    """Tell pandas' index of row numbers."""
    is_unnamed = column.name in (INDEX, "column 1", "level_0")
    return is_unnamed and as_series(column.written).cast(pl.Int64, strict=False).null_count() == 0


def _run_of_table_of_words(matrix: Array, table: Table, words: Column, name: str, reporter: Reporter) -> Run:
    if not matrix.flags.c_contiguous:
        matrix = float32_copy(matrix, reporter)
    others = Table(tuple(column for column in table if column is not words or len(table.columns) > 1), len(table))
    run = _run_of_words(words.cells(), matrix, others if others.columns else None, name)
    for note in (*notes_on_unusable_rows(run.space(), name), *others.notes()):
        reporter.post(note)
    matrix[~run.space().usable] = 0  # so that a sum of words stays finite
    return run


def _run_of_words(words: list[str], matrix: Array, table: Table | None, name: str) -> Run:
    named = {column.name.casefold(): column for column in table or ()}
    titles, categories = (named[each].cells() if each in named else () for each in ("title", "category"))
    counts = np.zeros(len(words) + 1, np.int64)
    vocabulary = Vocabulary([*words, UNKNOWN], counts, len(words), Tokenizer("items"), Catalogue(titles, categories))
    corpus = Corpus.without_text(name, vocabulary)
    return Run(name, IMPORTED_VECTORS, Settings(), corpus, ImportedVectors(matrix, table))


def with_table(run: Run, file: File, reporter: Reporter) -> Run:
    """Make a run of the same imported points, with a table's columns added. It keeps the maps and the tags."""
    assert isinstance(run.trained, ImportedPoints)
    matrix = run.trained.matrix
    record = Record()
    with reporter.listening(record.add):
        table = side_by_side(run.trained.table, _labels_for(matrix, len(matrix), file, None, reporter))
        inputs = run.corpus.inputs | marks_of(filter(None, [file.path]))
        labelled = run_of_points(matrix, table, run.label_column or None, run.name, inputs=inputs, reporter=reporter)
    before = run.copy()
    corpus = replace(labelled.corpus, name=run.corpus.name)
    return replace(labelled, corpus=corpus, notes=tuple(record.notes), maps=before.maps, tags=before.tags)
