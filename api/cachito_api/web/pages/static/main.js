// Drawing whichever screen the game calls for.

import { change, leaveGame, loadCatalogue, onChange } from "./actions.js";
import { Problem } from "./api.js";
import { button, html, show } from "./dom.js";
import { callsPanel } from "./panel.js";
import { outcome, revealScreen, winnerScreen } from "./reveal.js";
import { setupScreen } from "./setup.js";
import { saved, session } from "./store.js";
import { handoverScreen } from "./table.js";
import { turnAnnouncement, turnScreen } from "./turn.js";
import { LANGUAGES, nameOf, words } from "./words.js";

const SCREENS = {
  setup: setupScreen,
  handover: handoverScreen,
  turn: turnScreen,
  reveal: revealScreen,
  winner: winnerScreen,
};

function screenFor(game) {
  if (!game) return "setup";
  if (game.reveal) return "reveal";
  if (!game.turn) return "winner";
  return session.peek ? "turn" : "handover";
}

/** What a screen reader would miss by starting at the heading. */
function announcement(screen, game) {
  if (screen === "turn") return turnAnnouncement();
  if (screen === "reveal") return outcome(game.reveal.resolution);
  if (screen !== "handover") return "";
  const { last_bid: last, palifico, starter } = game.state;
  if (last)
    return `${words().bids(nameOf(last.seat))} ${words().bid(last.bid.quantity, last.bid.face)}`;
  return palifico ? words().palifico(nameOf(starter)) : "";
}

function menu(game) {
  const other = saved.language === "es" ? "en" : "es";
  const language = button(
    "language",
    "link",
    () => change(() => (saved.language = other)),
    LANGUAGES[other].name,
  );
  language.lang = other;
  const leave = () => confirm(words().confirmNewGame) && leaveGame();
  return [game?.turn && button("new-game", "link", leave, words().newGame), language];
}

function troubleNotice({ error, retry }) {
  const text = error instanceof Problem ? error.message : words().offline;
  return html(
    "div",
    { class: "refusal row spread" },
    text,
    button("retry", "quiet", retry, words().retry),
  );
}

function draw() {
  const { game } = saved;
  const screen = screenFor(game);
  const stage = document.getElementById("screen");
  const arrived = stage.dataset.screen && stage.dataset.screen !== screen;
  const focused = document.activeElement.id;

  document.documentElement.lang = saved.language;
  stage.dataset.screen = screen;
  stage.setAttribute("aria-busy", String(session.busy));
  show("menu", menu(game));
  show("trouble", session.trouble && troubleNotice(session.trouble));
  show("screen", SCREENS[screen](game));
  show("footer", callsPanel(), html("a", { href: "docs" }, words().reference));
  show("announcer", session.busy ? "" : announcement(screen, game));

  if (arrived) scrollTo(0, 0);
  const wanted = session.trouble ? "retry" : arrived ? "heading" : focused;
  const target = wanted && (document.getElementById(wanted) ?? document.getElementById("heading"));
  if (target) target.focus({ preventScroll: !session.trouble });
}

onChange(draw);
if (saved.game) draw();
else loadCatalogue();
