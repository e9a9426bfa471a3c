"""Loads a model and its tokeniser from a folder. No code from the folder is ever run."""

import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import transformers
from torch import Tensor

from explorer.base.errors import LexiscopeError
from explorer.base.limits import format_bytes, free_memory
from explorer.models.pretrained.gallery import CAUSAL, ENCODER, MASKED

_SAFE: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
_LOADERS = {CAUSAL: "AutoModelForCausalLM", MASKED: "AutoModelForMaskedLM", ENCODER: "AutoModel"}
_END_OF_TEXT = "<|endoftext|>"
_TURN_MARKER = re.compile("im_start|im_end|turn|eot_id")  # in the names that chat models commonly give them
_BATCH_PIECES = 512
_SPARE = 1.3  # times the weights' size, for working with them
_loading = threading.Lock()  # the library changes torch's defaults while it loads

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        with _loading:
            yield
    except (LexiscopeError, MemoryError):
        raise
    except Exception as error:  # the library and its parts raise many kinds
        raise LexiscopeError(
            "The model in “{path}” couldn't be loaded: {cause} It may be damaged, or need code of its own, which is "
            "never run. Choose another model.",
            path=str(folder),
            cause=str(error).strip().partition("\n")[0][:200],
        ) from error


def read_config(folder: Path) -> Any:
    """Read a model's description, and refuse one that isn't for text, or that won't fit in memory."""
    with _explained(folder):
        config = transformers.AutoConfig.from_pretrained(folder, **_SAFE)
        if getattr(config, "is_encoder_decoder", False):
            raise LexiscopeError(
                "This is an encoder-decoder model, which turns one input into another and scores no text by itself. "
                "Choose a model like GPT-2 or BERT."
            )
        if hasattr(config, "quantization_config"):
            raise LexiscopeError("This model is quantised, which Lexiscope can't read. Choose its unquantised version.")
        if not (hasattr(config, "vocab_size") and hasattr(config, "num_hidden_layers")):
            raise _not_for_text()
        with torch.device("meta"):  # shapes without numbers
            shapes = transformers.AutoModel.from_config(config, trust_remote_code=False, attn_implementation="eager")
        if shapes.main_input_name != "input_ids":
            raise _not_for_text()
    if (needed := _SPARE * 4 * shapes.num_parameters()) > (free := free_memory()):
        raise LexiscopeError(
            "This model needs about {needed} of memory, and {free} is free. Choose a smaller one.",
            needed=format_bytes(needed),
            free=format_bytes(free),
        )
    return config


def _not_for_text() -> LexiscopeError:
    return LexiscopeError(
        "This model isn't for text alone: it reads pictures, sound or other data. Choose a model like GPT-2 or BERT."
    )


def family_of(folder: Path) -> str:
    """Find out what the model can do. Its description may name a language head that its weights lack."""
    names = " ".join(read_config(folder).architectures or ())
    tokenizer = load_tokenizer(folder)
    if "MaskedLM" in names or "PreTraining" in names:
        has_markers = None not in (tokenizer.mask_token_id, tokenizer.cls_token_id, tokenizer.sep_token_id)
        if has_markers and not _loaded(folder, MASKED, None).missing:
            return MASKED
    elif "CausalLM" in names or "LMHeadModel" in names:
        network, missing = _loaded(folder, CAUSAL, None)
        if not (missing or _looks_ahead(network)):
            return CAUSAL
    return ENCODER


def _looks_ahead(network: Any) -> bool:
    """Tell whether a prediction depends on the piece that it predicts, as in a BERT described as a decoder."""
    logits = network(torch.tensor([[5, 6], [5, 7]])).logits[:, 0]
    return not torch.allclose(logits[0], logits[1], rtol=1e-3, atol=1e-3)


class _Loaded(NamedTuple):
    network: Any
    missing: list[str]  # weights that the files lack, for which the library has drawn random numbers


@lru_cache(3)
def _loaded(folder: Path, family: str, layers: int | None) -> _Loaded:
    config = read_config(folder)
    config.num_hidden_layers = layers or config.num_hidden_layers
    with _explained(folder):
        loader = getattr(transformers, _LOADERS[family])
        how = {"use_safetensors": True, "dtype": torch.float32, "attn_implementation": "eager"}  # which shows attention
        network, report = loader.from_pretrained(folder, config=config, output_loading_info=True, **how, **_SAFE)
    missing = sorted(name for name in report["missing_keys"] if "pooler" not in name)  # whose output is never read
    return _Loaded(network.eval().requires_grad_(False), missing)


def load_network(folder: Path, family: str, layers: int | None = None) -> Any:
    """Load a network, or its first so many `layers`, and refuse one that the files don't hold whole."""
    if family != ENCODER and family_of(folder) != family:
        raise LexiscopeError(
            "This model's files have no working language head, so it gives only word vectors and senses. "
            "To score sentences, add GPT-2 or BERT."
        )
    network, missing = _loaded(folder, family, layers)
    if missing:
        raise LexiscopeError(
            "The files in “{path}” lack {count} of the model's weights, such as {name}, so its answers would be "
            "random. Download or save the model again, or choose another.",
            path=str(folder),
            count=len(missing),
            name=missing[0],
        )
    return network


@lru_cache(3)
def load_tokenizer(folder: Path) -> Any:
    """Load a tokeniser, and refuse a folder without one, for which the library makes one that knows no word."""
    config = read_config(folder)
    with _explained(folder):
        has_files = any(any(folder.glob(pattern)) for pattern in ("tokenizer.json", "vocab.*", "*.model"))
        if not has_files:
            raise LexiscopeError(
                "“{path}” has no tokeniser, so the model can't read text. Add the model's tokenizer.json to the "
                "folder, or choose another model.",
                path=str(folder),
            )
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **_SAFE)
        backend = tokenizer.backend_tokenizer
        pieces = backend.get_vocab_size(with_added_tokens=False)
        if not config.vocab_size / 2 <= pieces <= config.vocab_size:
            raise LexiscopeError(
                "The tokeniser in “{path}” has {pieces} pieces and the model has {rows}, so they don't belong "
                "together. Add the model's own tokenizer.json to the folder, or choose another model.",
                path=str(folder),
                pieces=pieces,
                rows=config.vocab_size,
            )
        backend.no_truncation()
        backend.no_padding()
        backend.encode_special_tokens = True  # a typed [MASK] is only text
        return tokenizer


def start_token(tokenizer: Any) -> int:
    """Return the piece that came before each document in pretraining.

    A chat model's `bos_token` may mark turns instead.
    """
    sample = tokenizer.backend_tokenizer.encode("a")
    if any(sample.special_tokens_mask[:1]):  # the tokeniser itself puts one before every text
        return int(sample.ids[0])
    specials = [token.content for token in tokenizer.added_tokens_decoder.values() if token.special]
    chat_template = str(tokenizer.chat_template or "")
    for token in (tokenizer.bos_token, _END_OF_TEXT, tokenizer.eos_token, *specials):
        if (
            token in specials
            and not _TURN_MARKER.search(token)
            and (token == _END_OF_TEXT or token not in chat_template)
        ):
            return int(tokenizer.convert_tokens_to_ids(token))
    return int(tokenizer.eos_token_id or 0)


def longest_input(network: Any) -> int:
    return int(getattr(network.config, "max_position_embeddings", 512)) - 4


def batches(rows: Sequence[Sequence[int]]) -> Iterator[tuple[list[int], dict[str, Tensor]]]:
    """Yield the numbers of some rows of about one length, and those rows padded, as a network's arguments."""
    waiting = np.argsort([len(row) for row in rows], kind="stable").tolist()
    while waiting:
        length = len(rows[waiting[-1]])
        chosen = [waiting.pop() for _ in range(min(len(waiting), max(1, _BATCH_PIECES // length)))]
        ids = torch.tensor([[*rows[number], *[0] * (length - len(rows[number]))] for number in chosen])
        is_real = torch.arange(length) < torch.tensor([len(rows[number]) for number in chosen])[:, None]
        yield chosen, {"input_ids": ids, "attention_mask": is_real.long()}
