// The map as writing.py packed it, and the part of it that is in view. A word is known by its place in `words`.
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

function unpacked(text, Kind) {
  const characters = atob(text), bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return new Kind(bytes.buffer);
}

const words = data.words;
const positions = unpacked(data.positions, Float32Array);
const shades = unpacked(data.shades, Uint8Array);
const reveal = unpacked(data.reveal, Float32Array); // the scale, in ems, from which a word is labelled
const below = unpacked(data.below, Uint8Array);
const nearestPlaces = unpacked(data.neighbours, Int32Array);
const nearestCosines = unpacked(data.cosines, Float32Array);
const rows = data.rows && unpacked(data.rows, Int32Array); // in the table that the map was made from
const columns = data.columns.map((column) => ({ ...column, codes: unpacked(column.codes, Int32Array) }));

const chosenShades = new Set(); // by the legend. With none, all are shown
const isShown = (place) => !chosenShades.size || chosenShades.has(shades[place]);
const labelOf = (place) => data.shortened[place] ?? words[place];
const positionOf = (place) => [positions[2 * place], positions[2 * place + 1]];

function neighboursOf(place) {
  const count = nearestPlaces.length / words.length;
  return Array.from({ length: count }, (_, rank) => ({
    place: nearestPlaces[place * count + rank],
    cosine: nearestCosines[place * count + rank],
  }));
}

// (x, y) is the map's point at the middle of the view. At zoom 1 all of the map fits.
const view = { x: 0, y: 0, zoom: 1, width: 1, height: 1, selected: null, hovered: null };

function wholeView() {
  const [low, high] = data.bounds;
  return { x: (low[0] + high[0]) / 2, y: (low[1] + high[1]) / 2, zoom: 1 };
}

// Pixels for one unit of the map, downwards.
function currentScale() {
  const [low, high] = data.bounds;
  const across = Math.max(view.width - 90, 40) / data.stretch / Math.max(high[0] - low[0], 0.2);
  return view.zoom * Math.min(across, Math.max(view.height - 60, 40) / Math.max(high[1] - low[1], 0.2));
}

function toScreen([x, y]) {
  const scale = currentScale();
  return [(x - view.x) * scale * data.stretch + view.width / 2, (y - view.y) * scale + view.height / 2];
}
