"""Mends Qt's SVG, so that other programs show it as Qt would."""

import re

from explorer.base.lazy import etree
from explorer.figures.export.print_size import PrintSize

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FALLBACK_FONTS = "Verdana, 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif"


def mended(svg: bytes, asked_font: str, real_font: str, paper: PrintSize | None = None) -> bytes:
    """Set the size, and name the real font where Qt names the one that was asked for, such as "Sans Serif"."""
    root = etree.fromstring(
        _NOT_XML.sub("\ufffd", svg.decode(errors="replace")).encode(), etree.XMLParser(huge_tree=True)
    )
    etree.strip_elements(root, "{*}title", "{*}desc")  # Qt's own advertisement
    root.attrib.update(zip(("width", "height"), root.get("viewBox").split()[2:], strict=True))  # pixels, not mm
    if paper:
        root.attrib.update({"width": f"{paper.width:g}cm", "height": f"{paper.height:g}cm"})
    for group in list(root.iter("{*}g")):
        for name in ("font-family", "font-size"):  # each text has its own
            group.attrib.pop(name, None)
        if not len(group):
            group.getparent().remove(group)
    for unstroked in (*root.iterfind(".//{*}clipPath/*"), *root.iterfind(".//{*}g[@stroke='none']/*")):
        unstroked.attrib.pop("vector-effect", None)  # many programs lack this feature, and these shapes don't need it
    for text in root.iter("{*}text"):
        family = text.get("font-family")
        text.set("font-family", f"'{real_font if family == asked_font else family}', {_FALLBACK_FONTS}")
        text.set("font-size", str(round(float(text.get("font-size")))))  # as Qt did when it laid the text out
    return bytes(etree.tostring(root, encoding="utf-8", xml_declaration=True))
