"""Mends Qt's SVG, so that other programs show it as Qt would."""

import re
from typing import Any

from lxml import etree

from explorer.figures.export.print_size import PrintSize

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NUMBER = r"-?[0-9.]+(?:e[-+]?[0-9]+)?"
_POINT = re.compile(f"({_NUMBER}),({_NUMBER})")
_FALLBACK_FONTS = "Verdana, 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif"


def mended(svg: bytes, asked_font: str, real_font: str, paper: PrintSize | None = None) -> bytes:
    """Qt names the font that was asked for, such as "Sans Serif", which means nothing to other programs."""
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
        elif any(shape.get("vector-effect") == "non-scaling-stroke" for shape in group):
            _flatten(group)
    for text in root.iter("{*}text"):
        family = text.get("font-family")
        text.set("font-family", f"'{real_font if family == asked_font else family}', {_FALLBACK_FONTS}")
        text.set("font-size", str(round(float(text.get("font-size")))))  # as Qt did when it laid the text out
    return bytes(etree.tostring(root, encoding="utf-8", xml_declaration=True))


def _flatten(group: Any) -> None:
    """Move the group's transform into its lines' coordinates.

    A curve comes in the units of its data, with a stroke that is marked as not to be scaled. Many programs ignore
    that mark, and would fill the plot with the stroke.
    """
    transform = group.attrib.pop("transform", "matrix(1,0,0,1,0,0)")
    a, b, c, d, e, f = map(float, re.findall(_NUMBER, transform))

    def moved(point: re.Match[str]) -> str:
        x = float(point[1])
        y = float(point[2])
        return f"{a * x + c * y + e:.2f},{b * x + d * y + f:.2f}"

    for shape in group:
        if shape.attrib.pop("vector-effect", "") != "non-scaling-stroke":
            shape.set("transform", transform)
            continue
        if shape.tag.endswith(("rect", "circle", "ellipse")):
            _as_path(shape)
        name = "d" if "d" in shape.attrib else "points"
        shape.set(name, _POINT.sub(moved, shape.get(name)))


def _as_path(shape: Any) -> None:
    if shape.tag.endswith("rect"):
        x, y, width, height = (float(shape.attrib.pop(name)) for name in ("x", "y", "width", "height"))
        path = f"M{x},{y} L{x + width},{y} L{x + width},{y + height} L{x},{y + height} Z"
    else:
        radius = shape.attrib.pop("r", 0)
        x, y, across, down = (float(shape.attrib.pop(name, radius)) for name in ("cx", "cy", "rx", "ry"))
        path = f"M{x + across},{y}"
        for quarter in range(4):  # 0.5523 makes a cubic curve follow a quarter of a circle
            controls = (1j**quarter * each for each in (1 + 0.5523j, 0.5523 + 1j, 1j))
            path += " C" + " ".join(f"{x + across * each.real},{y + down * each.imag}" for each in controls)
    shape.tag = etree.QName(etree.QName(shape).namespace, "path").text
    shape.set("d", path)
