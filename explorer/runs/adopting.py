"""Making a run of a pretrained model, and fetching the model."""

import os
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from explorer.base.errors import LexiscopeError
from explorer.base.files import PathLike
from explorer.base.messages import Message, in_english, tr
from explorer.base.reporter import Progress, Reporter
from explorer.base.settings import Settings
from explorer.models.pretrained import model
from explorer.models.pretrained.gallery import ENCODER, GALLERY, ModelMissingError, PretrainedSettings, label_of
from explorer.models.pretrained.hub import download_model, locate, parse_name
from explorer.models.pretrained.pieces import PieceTokenization, language_note
from explorer.models.registry import PRETRAINED, READY_MADE
from explorer.models.shared_vectors import ImportedVectors
from explorer.runs.run import Run
from explorer.runs.training import train, within_memory
from explorer.sources.samples.downloading import download_sample
from explorer.text.chinese import is_chinese
from explorer.text.corpus import Corpus
from explorer.text.tokenizer import UNKNOWN, Tokenizer
from explorer.text.vocabulary import Vocabulary

_FREQUENT_WORDS = 200  # which show a text's language
_MOST_ENCODED = 3_000_000  # tokens, beyond which encoding takes too long to do unasked
_ENCODED = Message(
    "It has encoded every document whole, a passage at a time. Documents and passages use that joined with what the "
    "text's own words say, or alone if you choose the pretrained vectors."
)
_NOT_ENCODED = Message(
    "The text is too long to encode unasked, so documents and passages get their vectors from their words. "
    "To encode them, give the pretrained command --encode-texts."
)


def download(name: str, *, reporter: Reporter | None = None) -> None:
    """Download a sample, or a pretrained model by its short name or as OWNER/NAME."""
    if "/" in name or name.partition("@")[0].lower() in GALLERY:
        fetch_model(name, reporter or Reporter())
    else:
        download_sample(name, reporter=reporter)


def fetch_model(name: str, reporter: Reporter) -> None:
    """Download a model, unless it is here already."""
    source, revision = parse_name(name)
    with suppress(ModelMissingError):
        locate(source, revision)
        return
    download_model(source, revision, reporter)


def pretrained(
    name: PathLike,
    corpus: Corpus | None = None,
    *,
    join: Run | None = None,
    encode_texts: bool | None = None,
    reporter: Reporter | None = None,
) -> Run:
    """Make a run of a model at Hugging Face, which is downloaded if need be, or of one in a folder.

    It has vectors for the corpus's words, alone and joined with those of the run `join`, or of a new skip-gram run.
    A sentence encoder also encodes the documents and passages, unless the text is very long or `encode_texts` is False.
    Without a corpus, the run has ready-made vectors for the model's own words, and nothing else.
    """
    reporter = reporter or Reporter()
    if corpus is None:
        if join or encode_texts:
            raise LexiscopeError("Joining and encoding need a text. Name one, or leave those options out.")
        return _ready_made(os.fspath(name), reporter)
    if corpus.has_items or not corpus.tokens:
        raise LexiscopeError("A pretrained model reads text, and “{name}” has none. Open a text.", name=corpus.name)
    if join and join.corpus.vocabulary.words != corpus.vocabulary.words:
        raise LexiscopeError("“{name}” was trained on another text. Choose a run on this one.", name=join.name)
    fetch_model(os.fspath(name), reporter)
    source, wanted = parse_name(os.fspath(name))
    folder, revision = locate(source, wanted)
    started = reporter.clock()
    reporter.post(Progress(Message("Loading the model")))
    from explorer.models.pretrained.network import family_of, load_tokenizer, read_config
    from explorer.models.pretrained.text_vectors import passage_vectors
    from explorer.models.pretrained.word_vectors import mean_vectors

    settings = PretrainedSettings(source, revision, family_of(folder))
    languages = PieceTokenization(load_tokenizer(folder), read_config(folder).vocab_size).languages
    wrong_language = language_note(label_of(source), languages, " ".join(corpus.vocabulary.words[:_FREQUENT_WORDS]))
    with within_memory():
        sums, uses = mean_vectors(folder, corpus, reporter)
    quiet = reporter.relaying(lambda event: reporter.post(event) if isinstance(event, Progress) else None)
    local = join or train(corpus, "skipgram", reporter=quiet)
    reporter.check()
    vectors = {model.PRETRAINED: model.centred_rows(sums, corpus), model.OWN: local.vectors.unit}
    wants_texts = (
        settings.family == ENCODER and corpus.tokens <= _MOST_ENCODED if encode_texts is None else encode_texts
    )
    if wants_texts:
        with within_memory():
            vectors[model.PASSAGES] = passage_vectors(folder, corpus, reporter)
    trained = model.restore({kind: each.astype(np.float16) for kind, each in vectors.items()}, corpus, settings)
    notes = [
        Message(
            "Its pretrained vectors are means over each word's uses in this text ({uses} or more, where there are "
            "so many). They know the language, but not who is who in this text.",
            uses=uses,
        ),
        Message("The joined vectors add those of {run}, which know this text alone.", run=local.name),
    ]
    if wants_texts:
        notes.append(_ENCODED)
    elif settings.family == ENCODER and encode_texts is None:
        notes.append(_NOT_ENCODED)
    if wrong_language:
        notes[0] = wrong_language  # its vectors don't know this language
    seconds = reporter.clock() - started
    return Run(label_of(source), PRETRAINED, settings, corpus, trained, notes=tuple(notes), seconds=seconds)


def _ready_made(name: str, reporter: Reporter) -> Run:
    fetch_model(name, reporter)
    source, wanted = parse_name(name)
    folder, _ = locate(source, wanted)
    reporter.post(Progress(Message("Loading the model")))
    from explorer.models.pretrained.input_table import input_vectors

    with within_memory():
        words, matrix = input_vectors(folder)
    reporter.check()
    has_chinese = not all(map(str.isascii, words))
    tokenizer = Tokenizer("chinese", presplit=True, script_spellings={}) if has_chinese else Tokenizer("words")
    vocabulary = Vocabulary([*words, UNKNOWN], np.zeros(len(words) + 1, np.int64), len(words), tokenizer)
    label = label_of(source)
    note = Message(
        "These are the {count} whole words of {model}'s input table. To score sentences, or to get vectors for a "
        "text's own words, add the model with a text.",
        count=len(words),
        model=label,
    )
    return Run(
        ready_made_name(source),
        READY_MADE,
        Settings(),
        Corpus.without_text(label, vocabulary),
        ImportedVectors(matrix.astype(np.float16)),
        notes=(note,),
    )


def ready_made_name(source: str) -> str:
    return tr("{model} vectors", model=label_of(source))


def translate_names(runs: Sequence[Run]) -> None:
    """Put into the user's language the names that the command line gave to ready-made vectors."""
    for run in runs:
        name = Message("{model} vectors", model=run.corpus.name)
        with in_english():
            is_default = run.entry is READY_MADE and run.name == str(name)
        if is_default and all(other.name != str(name) for other in runs):
            run.name = str(name)


def ready_made_for(words: Sequence[str]) -> str:
    """Name the model whose ready-made vectors suit these words."""
    return "minilm" if is_chinese(" ".join(words[:_FREQUENT_WORDS])) else "bert"


def ready_made_run(runs: Sequence[Run], words: Sequence[str]) -> Run | None:
    """Find ready-made vectors for the language of these words: the model that suits them, or else one that has it."""
    name = ready_made_for(words)
    common_word = "国王" if name == "minilm" else "king"
    able = [run for run in runs if run.entry is READY_MADE and common_word in run.corpus.vocabulary]
    return max(able, key=lambda run: run.corpus.name == GALLERY[name].label, default=None)


def run_to_join(runs: Sequence[Run], corpus: Corpus) -> Run | None:
    """Return the latest CBOW or skip-gram run on this corpus."""
    able = [run for run in runs if run.model in ("cbow", "skipgram") and run.corpus.fingerprint == corpus.fingerprint]
    return able[-1] if able else None
