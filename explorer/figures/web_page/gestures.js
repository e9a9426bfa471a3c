// Moving about by mouse, finger and keyboard.

const GLIDE = 450; // milliseconds
const STEPS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };
const pointers = new Map(); // where each one that is down was last
let glide = null, travelled = 0;

const limited = (zoom) => Math.min(5000, Math.max(0.5, zoom));

// The view's height changes evenly, which keeps the point that is zoomed into still.
function glideTo(end) {
  const start = { ...view }, started = performance.now();
  const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : GLIDE;
  glide = end;
  (function step() {
    if (glide !== end) return;
    const linear = duration ? Math.min(1, (performance.now() - started) / duration) : 1;
    const between = (from, to) => from + linear * linear * (3 - 2 * linear) * (to - from);
    view.x = between(start.x, end.x);
    view.y = between(start.y, end.y);
    view.zoom = 1 / between(1 / start.zoom, 1 / end.zoom);
    view.hovered = null;
    redraw();
    if (linear < 1) requestAnimationFrame(step);
    else glide = null;
  })();
}

function pan(across, down) {
  glide = view.hovered = null;
  view.x -= across / currentScale() / data.stretch;
  view.y -= down / currentScale();
  redraw();
}

function zoomAround(x, y, factor) {
  const across = x - view.width / 2, down = y - view.height / 2;
  pan(-across, -down);
  view.zoom = limited(view.zoom * factor);
  pan(across, down);
}

function zoomBy(factor) {
  const { x, y, zoom } = glide ?? view;
  glideTo({ x, y, zoom: limited(zoom * factor) });
}

// The middle of the fingers, and how far apart the first two are.
function grip() {
  const [a, b = a] = pointers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}

function hover(place) {
  canvas.style.cursor = place === null ? "" : "pointer";
  if (place !== view.hovered) redraw();
  view.hovered = place;
}

canvas.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  canvas.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
  travelled = pointers.size > 1 ? Infinity : 0;
});

canvas.addEventListener("pointermove", (event) => {
  if (!pointers.has(event.pointerId)) return hover(wordAt(event.offsetX, event.offsetY, 9));
  const before = grip();
  pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
  const after = grip();
  travelled += Math.hypot(after.x - before.x, after.y - before.y);
  pan(after.x - before.x, after.y - before.y);
  if (before.span && after.span) zoomAround(after.x, after.y, after.span / before.span);
});

canvas.addEventListener("pointerup", (event) => {
  const reach = event.pointerType === "touch" ? 18 : 9;
  if (pointers.delete(event.pointerId) && travelled < reach / 2) select(wordAt(event.offsetX, event.offsetY, reach));
});

canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
canvas.addEventListener("pointerleave", () => hover(null));
canvas.addEventListener("dblclick", (event) => zoomAround(event.offsetX, event.offsetY, 2));

// A pinch on a trackpad comes as small turns of the wheel with Ctrl.
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
  zoomAround(event.offsetX, event.offsetY, 1.25 ** -Math.max(-3, Math.min(3, pixels / 100)));
}, { passive: false });

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") select(null);
  else if (event.target === search) return;
  else if (event.key === "/") search.focus();
  else if (event.key === "+" || event.key === "=") zoomBy(1.6);
  else if (event.key === "-") zoomBy(1 / 1.6);
  else if (event.key === "0" || event.key === "Home") glideTo(wholeView());
  else if (event.key in STEPS && !event.defaultPrevented) pan(...STEPS[event.key]);
  else return;
  event.preventDefault();
});

byId("zoom-in").addEventListener("click", () => zoomBy(2));
byId("zoom-out").addEventListener("click", () => zoomBy(0.5));
byId("fit").addEventListener("click", () => glideTo(wholeView()));

Object.assign(view, wholeView());
paint();
