"""A small still of a map as SVG, for a notebook. It runs no script, and labels reach it only as escaped text."""

from html import escape

import numpy as np

from explorer.figures.colours import LIGHT
from explorer.figures.map.scene import STRETCH, label
from explorer.figures.map.style import MapStyle

_WIDTH, _HEIGHT, _MARGIN, _EM = 840, 560, 40, 12  # pixels
_MOST_DOTS = 3000


def svg_of(style: MapStyle) -> str:
    scene, positions = style.scene, style.scene.point_map.positions
    extent = np.maximum(scene.bounds[1] - scene.bounds[0], 0.2) * [STRETCH, 1]
    scale = float(min(np.array([_WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN]) / extent))
    points = (positions - scene.bounds.mean(0)) * [STRETCH * scale, -scale] + [_WIDTH / 2, _HEIGHT / 2]
    marks = []
    for (x, y), shade in zip(points[:_MOST_DOTS], style.colouring.shades, strict=False):
        marks.append(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="2" opacity="0.5" fill="{LIGHT.categories[shade]}"/>')
    for place in np.flatnonzero(style.reveal <= scale / _EM).tolist():
        x, y = points[place]
        baseline = y + 1.2 * _EM if style.below[place] else y - 0.4 * _EM
        marks.append(f'<text x="{x:.0f}" y="{baseline:.0f}">{escape(label(scene.labels[place]))}</text>')
    return (
        f'<svg class="tex2jax_ignore mathjax_ignore" xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" '
        f'viewBox="0 0 {_WIDTH} {_HEIGHT}" font-family="sans-serif" font-size="{_EM}" text-anchor="middle" '
        f'fill="{LIGHT.text}"><rect width="100%" height="100%" fill="{LIGHT.surface}"/>{"".join(marks)}</svg>'
    )
