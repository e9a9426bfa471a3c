"""Finds a model's files on this computer, and downloads them when asked: safetensors and plain data, never code."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

from explorer.base.errors import LexiscopeError, unwritable
from explorer.base.limits import format_bytes
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.models.pretrained.gallery import ModelMissingError, full_name

_CONFIG, _INDEX = "config.json", "model.safetensors.index.json"
_WEIGHTS = re.compile(r"model(-\d+-of-\d+)?\.safetensors")
_DATA = re.compile(r"[^/]+\.(json|txt|model|jinja)")
_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?", re.ASCII)


def parse_name(name: str) -> tuple[str, str]:
    """Return the source and the revision, if one is given, of a folder, a short name or OWNER/NAME@REVISION."""
    if name.strip() and (folder := Path(name).expanduser()).is_dir():
        return str(folder.resolve()), ""
    source, _, revision = name.strip().partition("@")
    if not _NAME.fullmatch(source):
        raise LexiscopeError(
            "“{name}” is neither a folder nor a model's name. A name looks like openai-community/gpt2.", name=name
        )
    return full_name(source), revision


def is_folder(source: str) -> bool:
    return not _NAME.fullmatch(source)


def locate(source: str, revision: str = "") -> tuple[Path, str]:
    """Return the model's folder and its revision. This never uses the network."""
    if is_folder(source):
        return _local_folder(Path(source), revision)
    from huggingface_hub import try_to_load_from_cache

    config = try_to_load_from_cache(source, _CONFIG, revision=revision or None)
    if not (isinstance(config, str) and _weights(Path(config).parent)):
        raise ModelMissingError(source, revision)
    return Path(config).parent, Path(config).parent.name


def is_here(name: str) -> bool:
    try:
        locate(*parse_name(name))
    except LexiscopeError:
        return False
    return True


def _weights(folder: Path) -> list[Path]:
    """List the files of weights, or none unless all of them are there."""
    try:
        names = set(json.loads((folder / _INDEX).read_bytes())["weight_map"].values())
    except (OSError, ValueError, KeyError):
        names = {"model.safetensors"}
    is_whole = all(_WEIGHTS.fullmatch(name) and (folder / name).is_file() for name in names)
    return sorted(folder / name for name in names) if is_whole else []


def _local_folder(folder: Path, revision: str) -> tuple[Path, str]:
    """Check a user's folder, and return it with its revision, which is a hash of the end of its weights."""
    if not ((folder / _CONFIG).is_file() and (weights := _weights(folder))):
        raise LexiscopeError(
            "“{path}” has no config.json with weights as safetensors. Other formats can run code, so they aren't "
            "loaded. Choose a folder that has both.",
            path=str(folder),
        )
    with weights[-1].open("rb") as file:
        file.seek(max(0, weights[-1].stat().st_size - (1 << 20)))
        found = hashlib.sha256(file.read()).hexdigest()[:16]
    if revision not in ("", found):
        raise LexiscopeError(
            "The model in “{path}” has changed since this run was made. Add it again, as a new run.", path=str(folder)
        )
    return folder, found


def download_model(source: str, revision: str, reporter: Reporter) -> None:
    """Download the description and the tokeniser first, so that an unusable model is refused before its weights."""
    import huggingface_hub as hub

    from explorer.models.pretrained.network import load_tokenizer, read_config

    hub.constants.HF_HUB_DISABLE_XET = True  # that way of downloading can't be stopped
    hub.logging.set_verbosity_error()
    reporter.post(Progress(Message("Connecting")))
    try:
        files = [
            each.rfilename for each in hub.model_info(source, revision=revision or None, timeout=20).siblings or ()
        ]
        if not (_CONFIG in files and (weights := list(filter(_WEIGHTS.fullmatch, files)))):
            raise LexiscopeError(
                "“{name}” has no weights as safetensors. Other formats can run code, so they aren't loaded. "
                "Choose another model.",
                name=source,
            )
        how: dict[str, Any] = {"revision": revision or None, "tqdm_class": _meter(reporter)}
        folder = Path(hub.hf_hub_download(source, _CONFIG, **how)).parent
        read_config(folder)
        for name in filter(_DATA.fullmatch, files):
            reporter.check()
            hub.hf_hub_download(source, name, **how)
        load_tokenizer(folder)
        for name in weights:
            reporter.check()
            hub.hf_hub_download(source, name, **how)
    except hub.errors.HfHubHTTPError as error:
        raise LexiscopeError(
            "Hugging Face doesn't give out “{name}” ({status}). Check the name, and that the model is public.",
            name=source,
            status=error.response.status_code,
        ) from error
    except (hub.errors.HTTPError, hub.errors.LocalEntryNotFoundError, ConnectionError) as error:
        raise LexiscopeError(
            "“{name}” couldn't be downloaded: this computer seems to be offline, or can't reach Hugging Face. "
            "Connect and try again, or set HF_ENDPOINT to a mirror.",
            name=source,
        ) from error
    except hub.errors.HFValidationError as error:
        raise LexiscopeError(
            "“{name}” isn't a model's name. A name looks like openai-community/gpt2.", name=source
        ) from error
    except OSError as error:
        raise unwritable(Path(hub.constants.HF_HUB_CACHE), error) from error


def _meter(reporter: Reporter) -> type:
    from tqdm import tqdm

    class Meter(tqdm):  # type: ignore[misc]
        """It stands where the library expects a progress bar."""

        def __init__(self, *, total: int | None = None, initial: int = 0, **_: Any) -> None:
            super().__init__(total=total, initial=initial, disable=True)

        def update(self, count: float = 1) -> None:
            reporter.check()
            self.n += count
            stage = Message("Downloading, {done}", done=format_bytes(self.n))
            reporter.post(Progress(stage, min(1.0, self.n / self.total) if self.total else None))

    return Meter
