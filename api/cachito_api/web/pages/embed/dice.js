// Drawing dice.

import { html, svg } from "./dom.js";

// Places on a three by three grid, counted from the top left.
const PIPS = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** With no label, the die is hidden from screen readers. */
export function die(face, label, kind = "") {
  const naming = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  const pips = PIPS[face].map((place) =>
    svg("circle", {
      cx: 13 + 11 * (place % 3),
      cy: 13 + 11 * Math.floor(place / 3),
      r: face === 1 ? 7 : 4.2,
    }),
  );
  const body = svg("rect", { x: 1, y: 1, width: 46, height: 46, rx: 10 });
  return svg(
    "svg",
    { viewBox: "0 0 48 48", class: `die face-${face} ${kind}`, ...naming },
    body,
    pips,
  );
}

export function drawnBid({ quantity, face, zhai }, zhaiTerm) {
  const kind = zhai ? ` ${zhaiTerm}` : "";
  return html(
    "span",
    { class: "bid", role: "img", "aria-label": `${quantity} × ${face}${kind}` },
    `${quantity} ×`,
    die(face),
    zhai && html("small", {}, kind),
  );
}

export function tumbledDice(faces) {
  return html(
    "div",
    { class: "cup tumbled" },
    faces.map((face) => die(face)),
  );
}
