// Drawing dice and cups.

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
      cx: 12.5 + 11.5 * (place % 3),
      cy: 11.5 + 11.5 * Math.floor(place / 3),
      r: face === 1 ? 7.5 : 4.6,
    }),
  );
  return svg(
    "svg",
    { viewBox: "0 0 48 48", class: `die face-${face} ${kind}`, part: "die", ...naming },
    svg("rect", { class: "side", width: 48, height: 48, rx: 11 }),
    svg("rect", { x: 1, y: 0.5, width: 46, height: 44.5, rx: 10 }),
    pips,
  );
}

export function drawnBid({ quantity, face, zhai }, zhaiTerm) {
  const kind = zhai ? ` ${zhaiTerm}` : "";
  return html(
    "span",
    { class: "bid", role: "img", "aria-label": `${quantity} × ${face}${kind}` },
    String(quantity),
    html("i", {}, " ×"),
    die(face),
    zhai && html("small", {}, kind),
  );
}

export function tumbledDice(faces) {
  return html(
    "div",
    { class: "dice tumbled" },
    faces.map((face) => die(face)),
  );
}

/** A leather cup, upside down. Its shading is flat shapes, as a gradient would need an id. */
export function cup() {
  const shape = (kind, d) => svg("path", { class: kind, d });
  return svg(
    "svg",
    { viewBox: "0 0 100 100", class: "cup", part: "cup", "aria-hidden": "true" },
    svg("ellipse", { class: "shade", cx: 53, cy: 88, rx: 45, ry: 11 }),
    shape("", "M24 14 11 82a39 12 0 0 0 78 0L76 14Z"),
    shape("shade", "M60 14l8 79q21-4 21-11L76 14ZM24 14 11 82q1 4 7 7l10-75Z"),
    shape("shade", "M70 14l11 75q8-3 8-7L76 14ZM13 71l-2 11a39 12 0 0 0 78 0l-2-11a37 11 0 0 1-74 0"),
    shape("shine", "M35 14l-8 66 17 2 2-68Z"),
    shape("", "M24 14a26 7.5 0 0 0 52 0 26 7.5 0 0 0-52 0"),
    shape("shine", "M24 14a26 7.5 0 0 0 52 0 26 7.5 0 0 0-52 0"),
    shape("stitch", "M14.5 65a35.5 11 0 0 0 71 0M22 26a28 8 0 0 0 56 0"),
  );
}
