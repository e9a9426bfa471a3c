"""The choices that turn a text into a corpus."""

from dataclasses import dataclass

from explorer.base.settings import Settings, setting

TOKENIZERS = {
    "auto": "Automatic",
    "words": "Words",
    "chinese": "Chinese words",
    "characters": "Characters",
    "whitespace": "Whitespace",
}
_PHRASES = ("phrases", (1, 2, 3, 4))


@dataclass(frozen=True)
class TextSettings(Settings):
    tokenizer: str = setting(
        "auto",
        "Split into",
        "Words and Chinese words are lower-cased, without punctuation. Whitespace takes the file as it "
        "stands: a line is a sentence, and case and tokens are untouched.",
        choices=TOKENIZERS,
    )
    encoding: str | None = setting(
        None, "Encoding", "How the file's bytes stand for characters, such as utf-8, gb18030 or cp950."
    )
    min_count: int | None = setting(
        None,
        "Minimum count",
        "Words seen fewer times in the training text are unknown to the model. "
        "Automatic is 1 for a few pages and rises to 5 for a million words.",
        low=1,
        high=1_000_000,
    )
    holdout: float | None = setting(
        None,
        "Held-out share",
        "The share of the text kept out of training: half for validation, half for testing. "
        "Automatic is a tenth, at most 100,000 words, and none of a very short text.",
        high=0.9,
    )
    phrases: int = setting(
        0,
        "Phrase passes",
        "Join words that keep occurring together, such as new_york. One pass finds pairs, and each further "
        "pass can join longer phrases. 0 joins nothing.",
        high=4,
    )
    phrase_threshold: float = setting(
        100.0,
        "Phrase threshold",
        "A pair is joined when it occurs this many times more often than chance would have it.",
        high=1_000_000,
        when=_PHRASES,
    )
    phrase_delta: float = setting(
        5.0,
        "Phrase delta",
        "Taken from a pair's count first, so that rare pairs aren't joined by accident.",
        high=1_000_000,
        when=_PHRASES,
    )
