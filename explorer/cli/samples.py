"""The commands that list and download samples."""

from argparse import Namespace

from explorer.base.limits import format_bytes
from explorer.cli.console import Console
from explorer.formats.printout import columns
from explorer.runs.adopting import download
from explorer.sources.files import SAMPLE_PREFIX
from explorer.sources.samples.catalogue import SAMPLES


def listing(options: Namespace, console: Console) -> None:
    data = [
        {"name": each.name, "title": each.title, "kind": each.kind, "ready": each.ready, "credit": each.credit}
        for each in SAMPLES.values()
    ]
    rows = (
        (
            SAMPLE_PREFIX + each.name,
            "ready" if each.ready else f"{format_bytes(each.size)} to download",
            each.title,
            each.credit,
        )
        for each in SAMPLES.values()
    )
    console.result(data, columns(rows))


def fetch(options: Namespace, console: Console) -> None:
    name = options.sample.removeprefix(SAMPLE_PREFIX)
    download(name, reporter=console.reporter)
    console.result({"name": name}, [f"It is ready, as {SAMPLE_PREFIX}{name}." if name in SAMPLES else "It is ready."])
