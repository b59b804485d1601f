// Building elements. Strings always become text nodes, never markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** The id lets the focus come back to a control after a redraw. */
export function button(id, kind, onclick, ...children) {
  return html("button", { id, type: "button", class: kind, onclick }, children);
}

export function heading(...children) {
  return html("h2", { id: "heading", tabindex: -1 }, children);
}

const opened = new Set();

/** A <details> that stays open across redraws. */
export function disclosure(id, summary, ...children) {
  const onclick = () => (opened.has(id) ? opened.delete(id) : opened.add(id));
  return html(
    "details",
    { open: opened.has(id) },
    html("summary", { id, onclick }, summary),
    children,
  );
}

export function show(id, ...children) {
  document.getElementById(id).replaceChildren(...present(children));
}
