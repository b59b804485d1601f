// Drawing whichever screen the game calls for.

import { moveComputer } from "./state/actions.js";
import { line } from "./client/api.js";
import { keepHistoryInStep } from "./state/back.js";
import { button, html, menu as choiceOf, show } from "./dom.js";
import {
  cancel,
  catchUp,
  change,
  flow,
  isBusy,
  openSheet,
  settleLookUps,
  view,
  wayOut,
} from "./state/flow.js";
import { homeScreen } from "./screens/home.js";
import { GAME_SCREENS, listenTo } from "./screens/game.js";
import { callsPanel } from "./screens/panel.js";
import { noteScreen } from "./state/presses.js";
import { openSeat, peopleLeft } from "./state/seats.js";
import { setupScreen } from "./screens/setup.js";
import { drawSheet, sheetFor } from "./screens/sheets.js";
import { saved, session, shownGame } from "./state/store.js";
import { language, LANGUAGES, words } from "./state/words.js";
import "../embed/cachito-table.js";

const SCREENS = { home: homeScreen, setup: setupScreen };
const table = document.getElementById("board");

function screenFor(game) {
  if (!game) return session.isSettingUp ? "setup" : "home";
  if (session.isRecapping && game.recap) return "recap";
  if (session.lookingAt) return "winner";
  // For a lone player, a quick reply is not worth a change of screen.
  const isNoticed = session.isSlow || session.trouble || peopleLeft(game).length > 1;
  if (session.sent && isNoticed) return "sending";
  if (game.reveal) return "reveal";
  if (!game.turn) return "winner";
  if (game.rolledFor !== undefined) return "rolled";
  if (game.seats[game.turn.seat].level) return "watching";
  return openSeat(game) === null ? "handover" : "turn";
}

function drawScreen(screen, game) {
  const { children, view: seen, odds, preview, sending } = GAME_SCREENS[screen]?.(game) ?? {};
  show("stage", SCREENS[screen]?.());
  show("board", children);
  table.hidden = !seen;
  Object.assign(table, { view: seen, odds, preview, sending });
}

function menu(game) {
  const translate = (tag) => change(() => (saved.language = tag));
  const nameOf = (tag) => LANGUAGES[tag].name;
  return [
    game && button("rules", "link", () => openSheet("rules"), words().rules),
    game?.turn && button("game-menu", "link", () => openSheet("menu"), words().menu),
    choiceOf("language", Object.keys(LANGUAGES), language(), nameOf, translate, {
      "aria-label": words().language,
    }),
  ];
}

function troubleNotice({ error, retry }) {
  const cause = error.status ? words().refused(error.status) : words().unreachable;
  const isKept = saved.game && !session.cannotSave;
  return html(
    "div",
    { class: "refusal row spread" },
    isKept ? `${cause} ${words().gameIsKept}` : cause,
    button("retry", "quiet", retry, words().retry),
  );
}

function draw() {
  const game = shownGame();
  const screen = screenFor(game);
  const stage = document.getElementById("screen");
  const hasArrived = stage.dataset.screen && stage.dataset.screen !== screen;
  const [hadFocus, hadTrouble] = [document.activeElement, document.getElementById("retry")];

  noteScreen(`${screen} ${session.sheet} ${game?.turn?.id}`);
  document.documentElement.lang = language();
  stage.dataset.screen = screen;
  show("menu", menu(game));
  drawScreen(screen, game);
  show("footer", callsPanel(), referenceLink());
  const sheet = sheetFor(game);
  const failedLookUp = settleLookUps();
  const trouble = session.trouble ?? failedLookUp;
  const notice = trouble && troubleNotice(trouble);
  drawSheet(sheet, notice);
  keepHistoryInStep();
  const stop = wayOut() && button("stop-waiting", "link", wayOut(), words().stopWaiting);
  show("waiting", session.isSlow && html("div", {}, html("p", {}, words().waiting), stop));
  show(
    "trouble",
    !sheet && notice,
    session.cannotSave && html("p", { class: "refusal" }, words().cannotSave),
  );

  if (hasArrived) scrollTo(0, 0);
  if (trouble && !hadTrouble) document.getElementById("retry").focus();
  else if (!session.sheet && (hasArrived || !hadFocus.isConnected)) {
    (table.hidden ? document.getElementById("heading") : table)?.focus({ preventScroll: true });
  }

  const mayMove = !(session.sheet || session.trouble || session.refusal || document.hidden);
  if (screen === "watching" && mayMove) moveComputer();
  else cancel({ onlyIfItYields: true });
  stage.setAttribute("aria-busy", String(isBusy()));
}

/** The offline app has no server, and so no reference. */
function referenceLink() {
  const href = document.documentElement.dataset.reference;
  return href && html("a", { id: "reference", href }, words().reference);
}

listenTo(table);
flow.redraw = draw;
line.onSlow = (isSlow) => queueMicrotask(() => view({ isSlow }));
addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", () => {
  // Someone else may be holding the phone when the page comes back.
  if (!catchUp()) view(document.hidden ? { peek: null, isCovered: true } : {});
});
draw();
