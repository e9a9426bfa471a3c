"""Makes the 20 colours of a column's categories, which `explorer/figures/colours.py` holds.

A candidate is a hue, a chroma and a rank of lightness in Oklab, so it is recognisably the same in both themes. The
colours are picked one by one, each as far as possible from those before it and from the greys, in whichever theme it
is closer. Then each in turn is swapped for a better one until none can be. The first eight are picked first, by their
least distance in normal vision and in the three dichromacies, as Machado, Oliveira and Fernandes (2009) simulate them.
"""

import itertools

import numpy as np

from explorer.base.arrays import Array
from explorer.figures.colours import DARK, LIGHT

SAFE, COLOURS = 8, 20
LIGHTNESS = (0.42, 0.82), (0.52, 0.90)  # on the light surface, and on the dark one
VISIONS = {  # each acts on linear RGB
    "normal": np.eye(3),
    "protanopia": np.array([[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    "deuteranopia": np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    "tritanopia": np.array([[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
}
_TO_CONES = np.array([[0.41222, 0.53633, 0.05145], [0.21190, 0.68070, 0.10740], [0.08830, 0.28172, 0.62998]])
_TO_OKLAB = np.array([[0.21045, 0.79362, -0.00407], [1.97800, -2.42859, 0.45059], [0.02590, 0.78277, -0.80868]])


def linear_rgb(names: tuple[str, ...]) -> Array:
    encoded = np.array([list(bytes.fromhex(name[1:])) for name in names]) / 255
    return np.where(encoded > 0.04045, ((encoded + 0.055) / 1.055) ** 2.4, encoded / 12.92)


def oklab(linear: Array, vision: str = "normal") -> Array:
    seen = np.clip(linear @ VISIONS[vision].T, 0, 1)
    return np.asarray(np.cbrt(seen @ _TO_CONES.T) @ _TO_OKLAB.T)


def _name(linear: Array) -> str:
    encoded = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
    return "#" + bytes(round(255 * each) for each in encoded).hex()


def _candidates() -> Array:
    """Give the linear RGB, (themes, candidates, 3), of the colours that a screen can show in both themes."""
    grid = itertools.product(np.linspace(0, 1, 11), (0.09, 0.12, 0.15, 0.18), np.radians(np.arange(0, 360, 6)))
    rank, chroma, hue = np.array(list(grid)).T
    themes = []
    for darkest, lightest in LIGHTNESS:
        lab = np.column_stack([darkest + rank * (lightest - darkest), chroma * np.cos(hue), chroma * np.sin(hue)])
        themes.append((lab @ np.linalg.inv(_TO_OKLAB).T) ** 3 @ np.linalg.inv(_TO_CONES).T)
    linear = np.array(themes)
    return np.asarray(linear[:, ((linear >= 0) & (linear <= 1)).all((0, 2))])


def _distances(first: Array, second: Array, visions: list[str]) -> Array:
    """Give the least distance of each pair of colours, over the themes and these kinds of vision."""
    differences = (oklab(first, vision)[:, :, None] - oklab(second, vision)[:, None] for vision in visions)
    return np.asarray(np.min([np.linalg.norm(each, axis=3).min(0) for each in differences], 0))


def _extended(chosen: list[int], count: int, distances: Array, from_greys: Array) -> list[int]:
    def farthest(others: list[int]) -> int:
        return int(np.vstack([distances[others], from_greys]).min(0).argmax())

    fixed = len(chosen)
    chosen = list(chosen)
    while len(chosen) < count:
        chosen.append(farthest(chosen))
    for place in list(range(fixed, count)) * 20:
        chosen[place] = farthest(chosen[:place] + chosen[place + 1 :])
    return chosen


def main() -> None:
    candidates = _candidates()
    greys = np.array([linear_rgb((theme.other, theme.missing, theme.surface)) for theme in (LIGHT, DARK)])
    from_greys = _distances(greys, candidates, ["normal"])
    distances = _distances(candidates, candidates, list(VISIONS))
    blue = int(_distances(np.array([linear_rgb((LIGHT.accent,))]), candidates[:1], ["normal"]).argmin())
    chosen = _extended([blue], SAFE, distances, from_greys)
    chosen = _extended(chosen, COLOURS, _distances(candidates, candidates, ["normal"]), from_greys)
    for theme in candidates[:, chosen]:
        print(" ".join(map(_name, theme)))


if __name__ == "__main__":
    main()
