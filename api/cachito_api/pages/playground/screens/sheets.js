// The dialogs: how to play, a review, and leaving or putting away a game.

import { endGame, FIRST_TABLE, leave, tableBeingSet } from "../state/actions.js";
import { button, html, show } from "../dom.js";
import { openSheet } from "../state/flow.js";
import { changeList } from "./house-rules.js";
import { explanation, realChanges, rulesets } from "../state/questions.js";
import { reviewSheet } from "./review.js";
import { seatsWithDice, who } from "../state/seats.js";
import { session } from "../state/store.js";
import { earlierGames } from "../state/undoing.js";
import { words } from "../state/words.js";

const dialog = document.getElementById("sheet");
const SHEETS = { rules: howToPlay, menu, leave: leaving, review: reviewSheet };

// Escape closes a dialog by itself.
dialog.addEventListener("close", () => dialog.open || (session.sheet && openSheet(null)));

export function sheetFor(game) {
  // Another tab may have ended the game that a dialog was about.
  return session.sheet && SHEETS[session.sheet](game);
}

export function drawSheet(sheet, trouble) {
  if (!sheet) {
    session.sheet = null;
    dialog.close();
    return show("sheet");
  }
  const [title, ...content] = sheet;
  const isNew = dialog.dataset.sheet !== session.sheet || !dialog.open;
  dialog.dataset.sheet = session.sheet;
  show(
    "sheet",
    html(
      "div",
      { class: "row spread top" },
      html("h2", { id: "sheet-title", tabindex: -1 }, title),
      button("close", "link", () => openSheet(null), words().close),
    ),
    html("div", { id: "sheet-trouble", role: "alert" }, trouble),
    html(
      "div",
      {
        id: `sheet-${session.sheet}`,
        class: "stack content",
        tabindex: 0,
        role: "group",
        "aria-labelledby": "sheet-title",
      },
      content,
    ),
  );
  if (!dialog.open) dialog.showModal();
  if (isNew) document.getElementById("sheet-title").focus();
}

function howToPlay(game) {
  const rules = game?.state ?? (session.isSettingUp ? tableBeingSet() : FIRST_TABLE);
  const named = rulesets()?.find(({ name }) => name === rules.ruleset);
  const title = named ? words().howToPlayAt(named.title) : words().howToPlay;
  const told = explanation(rules);
  if (!told) return [title, html("p", { class: "loading" }, words().loading)];
  const changes = realChanges(told);
  return [
    title,
    changes.length > 0 &&
      html(
        "div",
        { class: "card" },
        html("h3", {}, words().houseRules(changes.length)),
        changeList(changes),
      ),
    told.sections.map((section) => [html("h3", {}, section.title), html("p", {}, section.text)]),
  ];
}

function menu(game) {
  return (
    game?.turn && [
      words().menu,
      button("forfeit", "quiet", () => openSheet("leave"), words().someoneLeaves),
      button("new-game", "quiet", endGame, words().newGame),
      earlierGames(),
    ]
  );
}

function leaving(game) {
  const choice = (seat) =>
    button(`leave-${seat}`, "quiet", () => leave(seat), words().leaves(who(seat)));
  return (
    game?.turn && [
      words().whoLeaves,
      html("p", {}, words().afterLeaving),
      seatsWithDice(game).map(choice),
    ]
  );
}
