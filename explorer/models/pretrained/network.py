"""Loads a model and its tokeniser from a folder. No code from the folder is ever run."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
import transformers
from torch import Tensor

from explorer.base.errors import LexiscopeError
from explorer.base.memory import format_bytes, free_memory
from explorer.models.pretrained.gallery import CAUSAL, ENCODER, MASKED

_SAFE: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
_LOADERS = {CAUSAL: "AutoModelForCausalLM", MASKED: "AutoModelForMaskedLM", ENCODER: "AutoModel"}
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
    """Refuses a model that isn't for text, or that won't fit in memory."""
    with _explained(folder):
        config = transformers.AutoConfig.from_pretrained(folder, **_SAFE)
        is_plain = not getattr(config, "is_encoder_decoder", False) and not hasattr(config, "quantization_config")
        if not (is_plain and hasattr(config, "vocab_size") and hasattr(config, "num_hidden_layers")):
            raise LexiscopeError("Only unquantised text models like GPT or BERT can be used. Choose one of those.")
        with torch.device("meta"):  # shapes without numbers
            shapes = transformers.AutoModel.from_config(config, trust_remote_code=False, attn_implementation="eager")
    if (needed := _SPARE * 4 * shapes.num_parameters()) > (free := free_memory()):
        raise LexiscopeError(
            "This model needs about {needed} of memory, and {free} is free. Choose a smaller one.",
            needed=format_bytes(needed),
            free=format_bytes(free),
        )
    return config


def family_of(config: Any) -> str:
    names = " ".join(config.architectures or ())
    if "MaskedLM" in names or "PreTraining" in names:
        return MASKED
    return CAUSAL if "CausalLM" in names or "LMHeadModel" in names else ENCODER


@lru_cache(3)
def load_network(folder: Path, family: str, layers: int | None = None) -> Any:
    """With `layers`, only the first so many."""
    config = read_config(folder)
    config.num_hidden_layers = layers or config.num_hidden_layers
    with _explained(folder):
        loader = getattr(transformers, _LOADERS[family])
        how = {"use_safetensors": True, "dtype": torch.float32, "attn_implementation": "eager"}  # which shows attention
        return loader.from_pretrained(folder, config=config, **how, **_SAFE).eval().requires_grad_(False)


@lru_cache(3)
def load_tokenizer(folder: Path) -> Any:
    with _explained(folder):
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **_SAFE)
        tokenizer.backend_tokenizer.no_truncation()
        tokenizer.backend_tokenizer.no_padding()
        tokenizer.backend_tokenizer.encode_special_tokens = True  # a typed [MASK] is only text
        return tokenizer


def longest_input(network: Any) -> int:
    return int(getattr(network.config, "max_position_embeddings", 512)) - 4


def batches(rows: Sequence[Sequence[int]]) -> Iterator[tuple[list[int], dict[str, Tensor]]]:
    """The numbers of some rows of about one length, and those rows padded at the end, as a network's arguments."""
    waiting = np.argsort([len(row) for row in rows], kind="stable").tolist()
    while waiting:
        length = len(rows[waiting[-1]])
        chosen = [waiting.pop() for _ in range(min(len(waiting), max(1, _BATCH_PIECES // length)))]
        ids = torch.tensor([[*rows[number], *[0] * (length - len(rows[number]))] for number in chosen])
        is_real = torch.arange(length) < torch.tensor([len(rows[number]) for number in chosen])[:, None]
        yield chosen, {"input_ids": ids, "attention_mask": is_real.long()}
