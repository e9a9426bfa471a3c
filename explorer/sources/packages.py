"""A zip of XML parts, as Word files, Excel files and e-books are."""

import posixpath
from typing import Any
from urllib.parse import unquote

from explorer.base.lazy import etree
from explorer.sources.files import DAMAGE, File, damaged, open_zip


class Package:
    def __init__(self, file: File) -> None:
        self.file = file
        self._zip = open_zip(file, file.whole())
        # Office finds a part whatever the case of its name, and whichever way its slashes lean.
        self._members = {member.filename.replace("\\", "/").lower(): member for member in self._zip.infolist()}

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._members

    def size(self, part: str) -> int:
        return self._members[part.lower()].file_size

    def read(self, part: str) -> bytes:
        try:
            return self._zip.read(self._members[part.lower()])
        except (*DAMAGE, KeyError, ValueError) as error:
            raise damaged(self.file.label) from error

    def xml(self, part: str) -> Any:
        parser = etree.XMLParser(recover=True, resolve_entities=False, no_network=True)
        root = etree.fromstring(self.read(part).strip() or b" ", parser)
        if root is None:
            raise damaged(self.file.label)
        return root

    def related(self, part: str, kind: str) -> dict[str, str]:
        """Find the parts of one kind that an Office file's `part` points to, by their ids. "" is the file."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = self.xml(listing).iter("{*}Relationship") if listing in self else ()
        of_kind = (link for link in links if link.get("Type", "").endswith(f"/{kind}"))
        targets = {link.get("Id"): resolved(part, link.get("Target", "")) for link in of_kind}
        return {key: target for key, target in targets.items() if target in self}

    @property
    def main_part(self) -> str:
        """Find an Office file's main part. Word Online, for one, doesn't give it the usual name."""
        return next(iter(self.related("", "officeDocument").values()), "")


def resolved(part: str, link: str) -> str:
    """Find the part that a link in `part` leads to."""
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(part), unquote(link))).lstrip("/")
