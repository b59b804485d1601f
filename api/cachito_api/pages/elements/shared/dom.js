// Building elements, and bringing the page into line with them. Strings always stay text.

const HANDLERS = ["onclick", "oninput", "onchange", "onkeydown"];

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter(Boolean);
}

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Every control needs an id: it is how a redraw and the focus know it again. */
export function button(id, attributes, onclick, ...children) {
  const more = typeof attributes === "string" ? { class: attributes } : attributes;
  return html("button", { id, type: "button", onclick, ...more }, children);
}

export function heading(...children) {
  return html("h2", { id: "heading", part: "title", tabindex: -1 }, children);
}

/** Elements are kept where they can be, so that a redraw disturbs no typing, tap or open menu. */
export function patchChildren(live, wanted) {
  const spare = [...live.childNodes];
  const nodes = [...wanted.childNodes].map((node) => {
    const at = spare.findIndex((old) => old.nodeName === node.nodeName && old.id === node.id);
    return at < 0 ? node : patch(spare.splice(at, 1)[0], node);
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, at) => {
    if (live.childNodes[at] !== node) live.insertBefore(node, live.childNodes[at] ?? null);
  });
}

function patch(live, wanted) {
  if (live.nodeType === Node.TEXT_NODE) {
    if (live.data !== wanted.data) live.data = wanted.data;
    return live;
  }
  for (const name of live.getAttributeNames()) {
    // Whether a disclosure is open is the reader's choice.
    if (name !== "open" && !wanted.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  for (const name of HANDLERS) live[name] = wanted[name];
  const { value, checked } = wanted;
  patchChildren(live, wanted);
  if (live.matches("input, select") && live.value !== value) live.value = value;
  if (live.matches("input")) live.checked = checked;
  return live;
}

const sheets = new Map();

/** A sheet, unlike a <style>, is allowed under a strict Content-Security-Policy. */
export function styleSheet(css) {
  if (!sheets.has(css)) sheets.set(css, new CSSStyleSheet()).get(css).replaceSync(css);
  return sheets.get(css);
}
