"""Fetching a sample that the user has asked for."""

import logging
from dataclasses import dataclass

from explorer.base.errors import LexiscopeError, unwritable
from explorer.base.limits import format_bytes
from explorer.base.messages import Message
from explorer.base.reporter import Progress, Reporter
from explorer.sources.files import SAMPLE_PREFIX
from explorer.sources.samples.catalogue import Sample, find_sample

_PATIENCE = 10  # seconds of silence from the server


@dataclass
class _Meter:
    """Stands where pooch expects a progress bar."""

    _sample: Sample
    _reporter: Reporter
    _count: int = 0
    _finishing: bool = False
    total: int = 0

    def update(self, count: int) -> None:
        self._reporter.check()
        self._count += 0 if self._finishing else count
        if self._count > 10 * self._sample.size + 1e6:
            raise ValueError("it is far too long")
        stage = Message("Downloading, {done}", done=format_bytes(self._count))
        self._reporter.post(Progress(stage, min(1.0, self._count / self._sample.size)))

    def reset(self) -> None:
        self._finishing = True  # pooch now counts the whole file a second time

    def close(self) -> None:
        self._finishing = False


def _cause(error: OSError) -> Message:
    import requests

    if isinstance(error, requests.exceptions.ProxyError):
        return Message("The proxy doesn't let the connection through.")
    if isinstance(error, requests.exceptions.SSLError):
        return Message("The secure connection failed, as it does where a network blocks or inspects the server.")
    if isinstance(error, requests.Timeout):
        return Message("The server didn't answer in time. This network may block it.")
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return Message("The connection broke part of the way through.")
    return Message("The server can't be reached: this computer is offline, or its network blocks the server.")


def download_sample(name: str, *, reporter: Reporter | None = None) -> None:
    """Fetch a sample, unless it is here already. A file is kept only once its checksum is right."""
    import pooch
    import requests

    sample = find_sample(name.removeprefix(SAMPLE_PREFIX))
    reporter = reporter or Reporter()
    pooch.get_logger().setLevel(logging.ERROR)
    reporter.post(Progress(Message("Connecting")))
    responses: list[requests.Response] = []  # pooch leaves one open when it fails
    hooks = {"response": lambda response, **_: responses.append(response)}
    meter = _Meter(sample, reporter)
    downloader = pooch.HTTPDownloader(progressbar=meter, chunk_size=1 << 15, timeout=_PATIENCE, hooks=hooks)
    for remote in sample.remotes:
        try:
            pooch.retrieve(remote.address, remote.checksum, remote.path.name, remote.path.parent, downloader=downloader)
        except requests.HTTPError as error:
            raise LexiscopeError(
                "The server no longer gives out “{title}” ({status}). Try again later, or look for it at {address}",
                title=Message(sample.title),
                status=getattr(error.response, "status_code", 0),
                address=remote.address,
            ) from error
        except requests.RequestException as error:
            raise LexiscopeError(
                "“{title}” couldn't be downloaded. {cause} Try again, or fetch {address} in another way, "
                "and put it in the folder {folder}",
                title=Message(sample.title),
                cause=_cause(error),
                address=remote.address,
                folder=str(remote.path.parent),
            ) from error
        except OSError as error:
            raise unwritable(remote.path, error) from error
        except ValueError as error:
            raise LexiscopeError(
                "What arrived isn't “{title}”: its checksum is wrong, so it was thrown away. If this network has a "
                "sign-in page, sign in and try again.",
                title=Message(sample.title),
            ) from error
        finally:
            for response in responses:
                response.close()
