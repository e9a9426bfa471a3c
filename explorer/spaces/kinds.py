"""The kinds of points that a space can hold, and what each is called."""

from dataclasses import dataclass

from explorer.base.messages import Message
from explorer.text.corpus import Corpus


@dataclass(frozen=True)
class Kind:
    """The nouns are messages, so they are translated when they are shown, alone or in another message."""

    name: str  # in files and on the command line
    singular: Message
    plural: Message
    heading: Message  # over a column of labels


WORDS = Kind("words", Message("word"), Message("words"), Message("Word"))
ITEMS = Kind("items", Message("item"), Message("items"), Message("Item"))


def kind_of(corpus: Corpus | None) -> Kind:
    """Tell what a corpus is made of. Imported vectors are taken for words unless they have titles."""
    if corpus is not None and corpus.has_items and (corpus.tokens or corpus.vocabulary.catalogue.titles):
        return ITEMS
    return WORDS
