"""What the line under the map says."""

from explorer.base.messages import labelled, tr
from explorer.projection.point_map import JUDGED, PointMap
from explorer.projection.settings import LIVE, PCA, UMAP
from explorer.spaces.word_vectors import WordVectors
from explorer.ui.state.maps import Maps


def about_word(word: str, vectors: WordVectors) -> str:
    vocabulary = vectors.vocabulary
    facts = [values[0] for values in vocabulary.identities([vocabulary.index[word]]).values()]
    facts = [fact for fact in facts if fact and fact != word]
    facts = [tr("count {count}", count=vocabulary.whole_count(word))] * vocabulary.counted + facts
    return tr("{word}. Click for its neighbours.", word=labelled(word, ", ".join(facts)) if facts else word)


def about_replay(mapped: int, vectors: WordVectors) -> str:
    return tr("Replay of {mapped} of {all} words, in the colours that they end with.", mapped=mapped, all=len(vectors))


def about_map(point_map: PointMap, vectors: WordVectors, maps: Maps) -> str:
    stage = {UMAP: "UMAP", LIVE: tr("Live layout"), PCA: "PCA"}.get(point_map.stage, tr("Map"))
    judged = point_map.kept is not None and len(point_map) > JUDGED + 1
    parts = [
        f"“{maps.shown.name}”:" * bool(maps.shown.name),
        tr("{layout} of {mapped} of {all} words.", layout=stage, mapped=len(point_map), all=len(vectors)),
        _left_out(point_map, vectors),
        maps.reason,
        tr("It keeps {share} of true neighbours.", share=f"{point_map.neighbours_kept:.0%}") if judged else "",
        tr("The finished map will follow.") * maps.finishing.busy,
    ]
    return " ".join(filter(None, parts))


def _left_out(point_map: PointMap, vectors: WordVectors) -> str:
    vocabulary, asked = vectors.vocabulary, point_map.settings.min_count
    least = vocabulary.count_floor if asked is None else asked
    if point_map.chosen is not None or not len(point_map) == vocabulary.frequent(least) < len(vocabulary):
        return ""
    return tr("Those seen under {count} times are left out.", count=least)


def about_kept() -> str:
    return tr(
        "Of a word's {count} nearest neighbours among the mapped words, this share is also among its {count} nearest "
        "on the map, on average. No flat map can keep them all: select a word for lines to its true neighbours.",
        count=JUDGED,
    )
