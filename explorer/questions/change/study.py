"""Sets a study of change going: the groups, the method and the model's settings."""

from collections.abc import Sequence
from typing import Any

from explorer.base.errors import LexiscopeError
from explorer.base.reporter import Reporter
from explorer.models.registry import DEFAULT_PRESET, find_model
from explorer.questions.change import aligned, one_model
from explorer.questions.change.finding import ALIGNED, METHODS, MIN_COUNT, ONE_MODEL, Change
from explorer.questions.change.plan import ChangePlan
from explorer.questions.groups import Grouping, Into, group_documents, require_several, two_groups
from explorer.text.corpus import Corpus

CHANGE_MODELS = "skipgram", "cbow"
ENOUGH_WORDS = 500_000  # in every group, for vectors of its own that aren't mostly noise


def change(
    corpus: Corpus,
    column: str,
    groups: Sequence[str] = (),
    *,
    into: Into = None,
    where: str | None = None,
    method: str | None = None,
    model: str = CHANGE_MODELS[0],
    preset: str = DEFAULT_PRESET,
    least: int = MIN_COUNT,
    reporter: Reporter | None = None,
    **settings: Any,
) -> Change:
    """The words whose use differs between the groups. Without `groups` or `into`, there are two: early and late."""
    entry = find_model(model)
    if model not in CHANGE_MODELS:
        raise LexiscopeError("Change is measured with word2vec. Choose skipgram or cbow.")
    if method not in (None, *METHODS):
        raise LexiscopeError("There is no method “{name}”. Choose one-model or aligned.", name=str(method))
    grouping = group_documents(
        corpus, column, groups or (() if into else two_groups(corpus, column, where)), into, where
    )
    require_several(grouping)
    plan = ChangePlan(corpus, grouping, entry, preset, settings, max(1, least))
    measure = one_model.measure if (method or usual_method(grouping)) == ONE_MODEL else aligned.measure
    return measure(plan, reporter or Reporter())


def usual_method(grouping: Grouping) -> str:
    return ALIGNED if min(group.words for group in grouping.groups) >= ENOUGH_WORDS else ONE_MODEL
