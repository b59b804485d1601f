// The playground's own building blocks, beside those of the table screen.

import { html, patchChildren, styleSheet } from "../embed/shared/dom.js";
import { THEME } from "../embed/shared/theme.css.js";

export { button, heading, html, svg } from "../embed/shared/dom.js";

document.adoptedStyleSheets = [styleSheet(THEME)];

export function disclosure(id, summary, ...children) {
  return html("details", { id: `${id}-box` }, html("summary", { id }, summary), children);
}

export function menu(id, values, chosen, label, choose, attributes = {}) {
  const onchange = ({ target }) => choose(values[target.selectedIndex]);
  const option = (value) =>
    html("option", { value: String(value), selected: value === chosen }, label(value));
  return html("select", { id, onchange, ...attributes }, values.map(option));
}

/** The foot of a screen, which stays in view however long the rest is. */
export function dock(...children) {
  return html("section", { id: "dock", class: "dock" }, children);
}

export function show(id, ...children) {
  patchChildren(document.getElementById(id), html("div", {}, children));
}
