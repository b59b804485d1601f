// The script of table.html, through which a native app shows the elements in a web view.

import "../../api/cachito_api/pages/elements/cachito-review.js";
import "../../api/cachito_api/pages/elements/cachito-table.js";
import "../one-file/bridge.js";

const { tell } = window.cachitoWebView;
const table = document.querySelector("cachito-table");
const board = document.querySelector("cachito-review");

window.cachito = {
  show({ view, odds, sending, review, theme = {} }) {
    for (const [name, colour] of Object.entries(theme)) document.body.style.setProperty(`--cachito-${name}`, colour);
    if (view) Object.assign(table, { view, odds, sending });
    if (review) board.review = review;
    if (view || review) [table.hidden, board.hidden] = [Boolean(review), !review];
  },
};

table.addEventListener("move", ({ detail }) => tell({ move: detail }));
table.addEventListener("cue", ({ detail }) => tell({ cue: detail }));
// A web view may add its bridge only as the page finishes loading.
addEventListener("load", () => tell({ ready: true }));
