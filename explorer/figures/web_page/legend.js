// The legend, whose keys and steps filter the map.

const keyButtons = new Map(); // by shade

// A click keeps one shade alone, or all again if it was. With Shift or Ctrl it adds the shade or takes it away.
function chooseShade(shade, adding) {
  const wasAlone = chosenShades.size === 1 && chosenShades.has(shade);
  if (!adding) chosenShades.clear();
  if (!chosenShades.delete(shade) && !wasAlone) chosenShades.add(shade);
  for (const [each, button] of keyButtons) {
    button.setAttribute("aria-pressed", chosenShades.has(each));
    button.classList.toggle("off", chosenShades.size > 0 && !chosenShades.has(each));
  }
  if (view.selected !== null && !isShown(view.selected)) select(null);
  redraw();
}

function keyButton(shade, ...children) {
  const button = element("button", "", ...children);
  button.setAttribute("aria-pressed", false);
  button.addEventListener("click", (event) => chooseShade(shade, event.shiftKey || event.ctrlKey || event.metaKey));
  keyButtons.set(shade, button);
  return button;
}

function rampStep(shade, ends) {
  const button = keyButton(shade);
  button.style.background = `var(--shade${shade})`;
  button.setAttribute("aria-label", `${ends.join(" – ")}: ${shade + 1}/${data.hues}`);
  return button;
}

function showLegend({ title, ends, keys }) {
  const legend = byId("legend"), counts = new Uint32Array(data.none + 1);
  for (const shade of shades) counts[shade]++;
  legend.hidden = !title;
  legend.append(element("p", "", title));
  if (ends) {
    legend.append(
      element("div", "ramp", ...Array.from({ length: data.hues }, (_, shade) => rampStep(shade, ends))),
      element("p", "ends", ...ends.map((end) => element("span", "", end))));
  }
  for (const [shade, name] of keys.slice(0, data.none)) {
    const swatch = filled("swatch", `var(--shade${shade})`);
    legend.append(keyButton(shade, swatch, element("span", "name", name), element("span", "cosine", counts[shade])));
  }
}

showLegend(data.legend);
