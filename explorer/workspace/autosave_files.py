"""Files in the workspace's format that hold just a corpus or a map, for the autosave."""

from pathlib import Path

from explorer.base.reporter import Reporter
from explorer.base.writing import replacing
from explorer.projection.point_map import PointMap
from explorer.text.corpus import Corpus
from explorer.workspace.archive import open_archive, write_archive
from explorer.workspace.run_records import corpus_record, map_record, read_corpus, read_map


def save_corpus_file(corpus: Corpus, path: Path, reporter: Reporter) -> None:
    record, arrays = corpus_record(corpus)
    named = {f"corpora/{corpus.fingerprint}/{name}": array for name, array in arrays.items()}
    with replacing(path) as temporary:
        write_archive(temporary, {"corpora": {corpus.fingerprint: record}, "runs": []}, named, reporter)


def load_corpus_file(path: Path, reporter: Reporter) -> Corpus:
    with open_archive(path, reporter) as archive:
        ((key, record),) = archive.manifest["corpora"].items()
        return read_corpus(record, archive.arrays(f"corpora/{key}/"))


def save_map_file(point_map: PointMap, path: Path, reporter: Reporter) -> None:
    record, arrays = map_record(point_map)
    with replacing(path) as temporary:
        write_archive(temporary, {"map": record}, {f"map/{name}": array for name, array in arrays.items()}, reporter)


def load_map_file(path: Path, space_key: str, corpus: Corpus, reporter: Reporter) -> PointMap:
    with open_archive(path, reporter) as archive:
        return read_map(archive.manifest["map"] | {"vectors": space_key}, archive.arrays(""), "map", corpus)
