// Drawing whichever screen the game calls for.

import { moveComputer } from "./actions.js";
import { line } from "./api.js";
import { button, html, show } from "./dom.js";
import { cancel, catchUp, change, flow, isBusy, isMoving, settleLookUps, view } from "./flow.js";
import { homeScreen } from "./home.js";
import { callsPanel } from "./panel.js";
import { outcome, revealScreen, winnerScreen } from "./reveal.js";
import { openSeat } from "./seats.js";
import { setupScreen } from "./setup.js";
import { drawSheet, openSheet } from "./sheets.js";
import { saved, session } from "./store.js";
import { lastWord } from "./table.js";
import { rememberLayout } from "./taps.js";
import { handoverScreen, turnAnnouncement, turnScreen, watchingScreen } from "./turn.js";
import { language, LANGUAGES, nextLanguage, words } from "./words.js";

const SCREENS = {
  home: homeScreen,
  setup: setupScreen,
  watching: watchingScreen,
  handover: handoverScreen,
  turn: turnScreen,
  reveal: revealScreen,
  winner: winnerScreen,
};

function screenFor(game) {
  if (!game) return session.isSettingUp ? "setup" : "home";
  if (game.reveal) return "reveal";
  if (!game.turn) return "winner";
  if (game.seats[game.turn.seat].level) return "watching";
  return openSeat(game) === null ? "handover" : "turn";
}

/** What a screen reader would miss by starting at the heading. */
function announcement(screen, game) {
  if (screen === "reveal") return outcome(game.reveal).join(" ");
  if (!game?.turn) return "";
  return (screen === "turn" && turnAnnouncement()) || lastWord(game);
}

function menu(game) {
  const other = nextLanguage();
  const translate = () => change(() => (saved.language = other));
  return [
    game && button("rules", "link", () => openSheet("rules"), words().rules),
    game?.turn && button("game-menu", "link", () => openSheet("menu"), words().menu),
    button("language", { class: "link", lang: other }, translate, LANGUAGES[other].name),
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
  const { game } = saved;
  const screen = screenFor(game);
  const stage = document.getElementById("screen");
  const hasArrived = stage.dataset.screen && stage.dataset.screen !== screen;
  const [hadFocus, hadTrouble] = [document.activeElement, document.getElementById("retry")];

  if (stage.dataset.screen) rememberLayout();
  document.documentElement.lang = language();
  stage.dataset.screen = screen;
  show("menu", menu(game));
  show("screen", SCREENS[screen](game));
  show("footer", callsPanel(), referenceLink());
  show("announcer", announcement(screen, game));
  drawSheet(game);
  const failedLookUp = settleLookUps();
  const trouble = session.trouble ?? failedLookUp;
  show("waiting", session.isSlow && html("p", {}, words().waiting));
  show(
    "trouble",
    trouble && troubleNotice(trouble),
    session.cannotSave && html("p", { class: "refusal" }, words().cannotSave),
  );

  if (hasArrived) scrollTo(0, 0);
  if (trouble && !hadTrouble) document.getElementById("retry").focus();
  else if (!session.sheet && (hasArrived || !hadFocus.isConnected)) {
    document.getElementById("heading")?.focus({ preventScroll: true });
  }

  const mayMove = !(session.sheet || session.trouble || session.refusal || document.hidden);
  if (screen === "watching" && mayMove) moveComputer();
  else cancel({ onlyIfItYields: true });
  stage.setAttribute("aria-busy", String(isBusy()));
  stage.classList.toggle("moving", isMoving());
}

/** The offline app has no server, and so no reference. */
function referenceLink() {
  const href = document.documentElement.dataset.reference;
  return href && html("a", { id: "reference", href }, words().reference);
}

flow.redraw = draw;
line.onSlow = (isSlow) => queueMicrotask(() => view({ isSlow }));
addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", () => {
  // Someone else may be holding the phone when the page comes back.
  if (!catchUp()) view(document.hidden ? { peek: null, isCovered: true } : {});
});
draw();
