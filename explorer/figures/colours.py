"""The light and the dark colours.

`categories` are Paul Tol's colour-blind-safe sets, the ramp follows viridis, and benchmarks/palette.py makes `classes`.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    raised: str  # hovered things, and table headers
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    tint: str  # a wash of the accent
    contrast: str  # the second colour of a plot
    danger: str
    danger_tint: str
    categories: tuple[str, ...]  # of a chart's series and a map's regions
    classes: tuple[str, ...]  # of a column's 20 categories. The first eight are colour-blind-safe
    other: str  # the grey of its further categories
    missing: str  # the grey of the rows that have no value
    surprise: tuple[str, ...]  # backgrounds, from an expected token to a surprising one
    ramp: tuple[str, ...]  # from little to much

    @property
    def faint(self) -> str:
        return mixed(self.muted, self.surface, 0.4)

    def on_ramp(self, share: float) -> str:
        """Find the colour that is `share` of the way along the ramp."""
        position = share * (len(self.ramp) - 1)
        below = min(int(position), len(self.ramp) - 2)
        return mixed(self.ramp[below], self.ramp[below + 1], position - below)


def mixed(first: str, second: str, share: float) -> str:
    """Find the colour that is `share` of the way from one #rrggbb to another."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + share * (b - a)) for a, b in pairs).hex()


LIGHT = Colours(
    window="#f3f4f7",
    surface="#ffffff",
    raised="#e9ebf0",
    border="#d5d9e1",
    text="#1b2130",
    muted="#5d667a",
    accent="#2f5fd0",
    on_accent="#ffffff",
    tint="#dfe8fc",
    contrast="#d9620f",
    danger="#a3261b",
    danger_tint="#fdeae7",
    categories=("#4477aa", "#ee6677", "#228833", "#b8a52c", "#33aadd", "#aa3377", "#ee7733", "#009988"),
    classes=(
        *("#2b59c8", "#8d1c11", "#b6d431", "#c57eda", "#673477", "#66a70c", "#27e3bd", "#be4d77"),
        *("#165d1b", "#de9d16", "#3cbbe1", "#835a20", "#894abf", "#0d5279", "#1c8cda", "#de9495"),
        *("#1a9064", "#a28218", "#db5612", "#8fb981"),
    ),
    other="#909090",
    missing="#2e2e2e",
    surprise=("#b7d4f5", "#e6eff9", "#fdf3d8", "#fbcf9c", "#f39b7f"),
    ramp=("#e3cf3c", "#a0cf42", "#55bd6b", "#22a085", "#277f8e", "#365c8d", "#46327e", "#440154"),
)
DARK = Colours(
    window="#171a21",
    surface="#20242e",
    raised="#2d3340",
    border="#3a4150",
    text="#e7eaf1",
    muted="#9aa3b6",
    accent="#7aa2ff",
    on_accent="#0f1526",
    tint="#2b3a5e",
    contrast="#f5a053",
    danger="#ffb0a5",
    danger_tint="#4a2523",
    categories=("#77aadd", "#ffaabb", "#66c266", "#eedd88", "#99ddff", "#cc88dd", "#ee8866", "#44bb99"),
    classes=(
        *("#4677e9", "#af3e30", "#cfef54", "#e199f7", "#855095", "#81c43a", "#53fed6", "#de6a92"),
        *("#377a39", "#fab840", "#5dd7fd", "#a0763e", "#a667df", "#316f97", "#42a9f9", "#faaeaf"),
        *("#42ac7f", "#bf9e3d", "#fb7439", "#a9d49b"),
    ),
    other="#9c9c9c",
    missing="#f2f2f2",
    surprise=("#24507f", "#2c3d55", "#4a452f", "#74491f", "#8f3524"),
    ramp=("#54479a", "#4a6aa8", "#3a88a0", "#27a495", "#3cbf7e", "#7ad151", "#bddf26", "#fde725"),
)


@dataclass(frozen=True)
class Look:
    """Holds what a figure needs of a theme. The defaults suit paper."""

    colours: Colours = LIGHT
    weight: float = 1.0  # what the width of every line is multiplied by
    zoom: float = 1.0  # the size of type, against the usual
