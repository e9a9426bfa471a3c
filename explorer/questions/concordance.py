"""A concordance: every occurrence of a word or a phrase, with the text on each side."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, overload

import numpy as np

from explorer.base.arrays import Array
from explorer.base.errors import LexiscopeError
from explorer.base.messages import paragraph, tr, translatable
from explorer.base.reporter import Reporter
from explorer.base.settings import Argument, setting
from explorer.formats.printout import Printout, cells_wide, columns
from explorer.formats.tables import Cell
from explorer.questions.excerpts import Passage, document_at, passage_at
from explorer.questions.finding import Chart, Report, Series, TextFinding, new_id
from explorer.questions.groups import NO_GROUP, Grouping, GroupSettings, Into, column_setting, group_documents
from explorer.questions.hits import about_longer, find_hits, is_near, longer_words
from explorer.questions.provenance import Provenance
from explorer.questions.question import Needs, Question, Values
from explorer.sources.resolve import shown_name
from explorer.text.corpus import Corpus

IN_TEXT = "text"
ORDERS = {
    IN_TEXT: translatable("In the text's order"),
    "left": translatable("By the words before"),
    "right": translatable("By the words after"),
}
_SORTED_BY = 3  # words on a side
_CONTEXT = 40  # cells of a terminal, on each side of a hit
_STRETCHES = 20  # of the text, in a chart


@dataclass(frozen=True, eq=False, kw_only=True, repr=False)
class Concordance(TextFinding):
    words: str
    grouping: Grouping = field()
    starts: Array  # of the hits among the corpus's tokens
    lengths: Array
    order: str = IN_TEXT
    near: str = ""
    longer: tuple[tuple[str, int], ...] = ()  # with their counts
    typical: bool = False  # they aren't all of the hits, but each group's most typical in a study of change
    sense: str = ""  # or those of this sense

    def __post_init__(self) -> None:
        corpus = self.corpus
        ends = self.starts + self.lengths
        if corpus is None or len(self.grouping.of_document) != len(corpus.documents) or ends.dtype.kind != "i":
            raise ValueError("the hits don't fit the text")
        inside = (self.starts >= 0) & (self.starts < ends) & (ends <= corpus.tokens)
        if not inside.all() or (corpus.sentences_at(self.starts) != corpus.sentences_at(ends - 1)).any():
            raise ValueError("a hit isn't in a sentence of the text")

    @property
    def total(self) -> int:
        return len(self.starts)

    @property
    def title(self) -> str:
        return tr("“{words}” in {text}", words=self.words, text=shown_name(self.text_or_refuse().name))

    @property
    def summary(self) -> str:
        return self._described(with_hint=True)

    def _described(self, with_hint: bool) -> str:
        corpus = self.text_or_refuse()
        if self.sense:
            return tr(
                "The uses of “{word}” in sense {sense}, the most typical first.", word=self.words, sense=self.sense
            )
        if self.typical:
            template = "The uses of “{word}” that are most typical of each group of “{text}”."
            return tr(template, word=self.words, text=shown_name(corpus.name))
        counted = tr(
            "Hits: {total}, in {documents} of {searched} documents of “{text}”.",
            total=self.total,
            documents=len(np.unique(corpus.documents_at(self.starts))),
            searched=sum(group.documents for group in self.grouping.groups),
            text=shown_name(corpus.name),
        )
        near = tr("Only those near “{word}” are listed.", word=self.near) if self.near else ""
        return paragraph(counted, near, about_longer(self.longer, with_hint))

    def passage(self, hit: int) -> Passage:
        return passage_at(self.text_or_refuse(), int(self.starts[hit]), int(self.lengths[hit]))

    def in_document(self, hit: int) -> Passage:
        return document_at(self.text_or_refuse(), int(self.starts[hit]), int(self.lengths[hit]))

    def group_of(self, hit: int) -> str:
        document = self.text_or_refuse().documents_at(self.starts[hit])
        return self.grouping.names[self.grouping.of_document[document]] if self.grouping.column else ""

    def report(self, word: str | None = None) -> Report:
        facts = {"total": self.total, "text": self.text_or_refuse().name, **self.grouping.facts()}
        return Report(self.summary, facts, (*Passage._fields, "group"), _Lines(self))

    def chart(self, word: str | None = None) -> Chart:
        counts, edges = np.histogram(100 * self.starts / self.text_or_refuse().tokens, _STRETCHES, (0, 100))
        line = Series("", (edges[1:] - 50 / _STRETCHES).tolist(), counts.tolist())
        return Chart(self.title, tr("Place in the text (%)"), tr("Hits"), [line], y_span=(0, max(1, counts.max())))

    def method(self) -> str:
        found = tr("Every occurrence of “{words}” as whole tokens within a sentence was listed.", words=self.words)
        return paragraph(self.grouping.method(), "" if self.typical else found, self._described(with_hint=False))

    def asked(self) -> dict[str, Any]:
        return super().asked() | {"sort": None if self.order == IN_TEXT else self.order}

    def sorted(self, order: str) -> "Concordance":
        if order not in ORDERS:
            raise LexiscopeError("Hits can't be sorted by “{order}”. Choose text, left or right.", order=order)
        keys = [] if order == IN_TEXT else _alphabetical_keys(self.text_or_refuse(), self.starts, self.lengths, order)
        places = np.lexsort([self.starts, *keys[::-1]])
        return replace(self, starts=self.starts[places], lengths=self.lengths[places], order=order, id=new_id())


class _Lines(Sequence[Sequence[Cell]]):
    """A concordance's rows. A common word has millions, so each is made only when it is read."""

    def __init__(self, found: Concordance) -> None:
        self._found = found

    def __len__(self) -> int:
        return self._found.total

    def __iter__(self) -> Iterator[Sequence[Cell]]:
        return map(self.__getitem__, range(len(self)))

    @overload
    def __getitem__(self, hit: int) -> Sequence[Cell]: ...

    @overload
    def __getitem__(self, hit: slice) -> Sequence[Sequence[Cell]]: ...

    def __getitem__(self, hit: int | slice) -> Sequence[Cell] | Sequence[Sequence[Cell]]:
        if isinstance(hit, slice):
            return [self[each] for each in range(len(self))[hit]]
        return [*self._found.passage(hit), self._found.group_of(hit)]


def _alphabetical_keys(corpus: Corpus, starts: Array, lengths: Array, side: str) -> list[Array]:
    """Rank the nearest word on one side of each hit, then the next one, and so on. A sentence's end comes first."""
    steps = np.arange(_SORTED_BY)[:, None]
    places = starts - 1 - steps if side == "left" else starts + lengths + steps  # (words, hits)
    sentences = corpus.sentences_at(starts)
    inside = (places >= corpus.sentence_offsets[sentences]) & (places < corpus.sentence_offsets[sentences + 1])
    ids = corpus.ids.take(places, mode="clip")
    types = corpus.vocabulary.titled.types
    alphabetical = sorted(np.unique(ids).tolist(), key=lambda token: types[token].casefold())
    ranks = np.zeros(len(types), int)
    ranks[alphabetical] = np.arange(len(alphabetical))
    return list(np.where(inside, ranks[ids], -1))


def concordance(
    corpus: Corpus,
    words: str,
    column: str | None = None,
    groups: Sequence[str] = (),
    *,
    into: Into = None,
    where: str | None = None,
    sort: str = IN_TEXT,
    near: str | None = None,
    reporter: Reporter | None = None,
) -> Concordance:
    """List the hits in the whole text, or in these groups. With `near`, list only those where that word is close by."""
    grouping = group_documents(corpus, column, groups, into, where)
    return hits_in(corpus, words, grouping, near or "", reporter or Reporter()).sorted(sort)


def hits_in(corpus: Corpus, words: str, grouping: Grouping, near: str, reporter: Reporter) -> Concordance:
    starts, lengths = find_hits(corpus, words, reporter)
    kept = grouping.of_document[corpus.documents_at(starts)] != NO_GROUP
    if near:
        other = corpus.vocabulary.find(near)
        kept &= is_near(corpus, starts, other, reporter) | is_near(corpus, starts + lengths - 1, other, reporter)
    return Concordance(
        provenance=Provenance.of_text(corpus),
        corpus=corpus,
        words=words.strip(),
        grouping=grouping,
        starts=starts[kept],
        lengths=lengths[kept],
        near=near,
        longer=tuple(longer_words(corpus, words).items()),
    )


def _aligned(found: Concordance, values: Values) -> Printout:
    """Print the hits under each other, with as much of each side as fits."""

    def fitted(text: str) -> str:
        kept = re.sub(r"\s+", " ", text[:_CONTEXT])
        while cells_wide(kept) > _CONTEXT:
            kept = kept[:-1]
        return kept

    data = found.printed(top=values["top"]).data
    lines = []
    for row in data["rows"]:
        before = fitted(row["before"][::-1])[::-1]
        line = " " * (_CONTEXT - cells_wide(before)) + f"{before}[{row['word']}]{fitted(row['after'])}"
        lines.append((line, row["group"], row["document"]))
    return Printout(data, [*columns(lines), found.summary])


@dataclass(frozen=True)
class ConcordanceSettings(GroupSettings):
    words: str = setting(
        "", "Words", "A word or a phrase. In one word, * stands for any letters.", argument=Argument(positional=True)
    )
    sort: str = setting(IN_TEXT, "Order", "Sort the hits by the words on this side.", choices=ORDERS)
    near: str | None = setting(None, "Near", "Only where this word is close by.", argument=Argument(placeholder="WORD"))
    column: str | None = column_setting(required=False)


QUESTION = Question(
    name="concordance",
    summary="Every occurrence of a word or a phrase.",
    needs=Needs.TEXT,
    settings=ConcordanceSettings,
    compute=concordance,
    finding=Concordance,
    top=0,
    printed=_aligned,
)
