// The search, and the card with its neighbours. Labels and cells enter the document only as text.

const MOST_MATCHES = 30;
const search = byId("search"), results = byId("results");
const folded = words.map((word) => word.toLowerCase());

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function filled(className, background) {
  const made = element("div", className);
  made.style.background = background;
  return made;
}

function entry({ place, cosine }) {
  const button = element("button", "", element("span", "name", words[place]));
  button.title = words[place];
  if (cosine !== undefined) {
    const bar = filled("bar", `linear-gradient(to right, var(--accent) ${100 * cosine}%, var(--border) 0)`);
    button.append(element("span", "cosine", cosine.toFixed(2)), bar);
  }
  button.addEventListener("click", () => {
    goTo(place);
    results.querySelector("button")?.focus({ preventScroll: true }); // the one that had the focus has gone
  });
  return element("li", "", button);
}

function showPanel(parts, entries) {
  for (const id of ["hint", "nothing", "word", "card", "nearest"]) byId(id).hidden = !parts.includes(id);
  results.replaceChildren(...entries.map(entry));
  byId("answer").scrollTop = 0;
}

function fillCard(place) {
  const cells = columns.map(({ name, cells, codes }) => [name, cells[codes[place]]]);
  if (rows) cells.unshift([byId("card").dataset.row, String(rows[place])]);
  byId("card").replaceChildren(...cells.flatMap(([name, cell]) => [element("dt", "", name), element("dd", "", cell)]));
}

function select(place) {
  view.selected = place;
  search.value = "";
  byId("word").textContent = words[place] ?? "";
  if (place !== null) fillCard(place);
  if (place === null) showPanel(["hint"], []);
  else showPanel(["word", "card", "nearest"], neighboursOf(place));
  redraw();
}

// Close enough to tell apart the nearer half of its neighbours.
function goTo(place) {
  select(place);
  const [x, y] = positionOf(place);
  const apart = neighboursOf(place).map((each) => positionOf(each.place))
    .map(([otherX, otherY]) => Math.max(Math.abs(otherX - x) * data.stretch, Math.abs(otherY - y)))
    .sort((a, b) => a - b);
  const reach = Math.max(apart[apart.length >> 1] ?? 1, 1e-6);
  const [least, most] = data.regions.length ? [2.4, 40] : [1, 10];
  const zoom = 0.25 * Math.min(view.width, view.height) / reach / (currentScale() / view.zoom);
  glideTo({ x, y, zoom: Math.min(most, Math.max(least, zoom)) });
}

// The word as typed, then in another case, then those that begin so, then the rest. Frequent ones come first.
// Last come the rows that have it in another cell. Only what the legend shows is searched.
function matches() {
  const typed = search.value.trim(), wanted = typed.toLowerCase(), groups = [[], [], [], [], []];
  const fitting = rows ? columns.map(({ cells }) => cells.map((cell) => cell.toLowerCase().includes(wanted))) : [];
  folded.forEach((word, place) => {
    if (!isShown(place)) return;
    const at = word.indexOf(wanted);
    if (at >= 0) groups[words[place] === typed ? 0 : word === wanted ? 1 : at === 0 ? 2 : 3].push(place);
    else if (fitting.some((fits, column) => fits[columns[column].codes[place]])) groups[4].push(place);
  });
  return typed ? groups.flat().slice(0, MOST_MATCHES) : [];
}

search.addEventListener("input", () => {
  const found = matches();
  if (search.value.trim()) showPanel(found.length ? [] : ["nothing"], found.map((place) => ({ place })));
  else if (!search.value) select(view.selected);
});

byId("finding").addEventListener("submit", (event) => {
  event.preventDefault();
  const [first] = matches();
  if (first !== undefined) goTo(first);
});

document.querySelector("aside").addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key], stops = [search, ...results.querySelectorAll("button")];
  if (!step || event.isComposing) return;
  event.preventDefault();
  stops[stops.indexOf(document.activeElement) + step]?.focus();
});
