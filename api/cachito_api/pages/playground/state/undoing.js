// Leaving a game and putting one away take a single tap, so both can be undone.

import * as api from "../client/api.js";
import { button, html } from "../dom.js";
import { cancel, change, goTo } from "./flow.js";
import { holdButton } from "./presses.js";
import { nameAt, who } from "./seats.js";
import { saved, session } from "./store.js";
import { words } from "./words.js";

const canGoOn = (game) => Boolean(game.turn || game.beforeLeaving);

/** Within a change: `game` takes the place of the one on show, with its cups covered. */
function putOnShow(game) {
  cancel();
  api.dropSecrets();
  saved.game = game;
  const nothingOpen = { peek: null, pick: null, sheet: null, lookingAt: null, isCovered: true };
  Object.assign(session, nothingOpen, { trouble: null, sent: null, isSkipping: false, isRecapping: false });
  session.isAwayFromGame = false;
}

/** The same, but the game on show is put away, unless nobody has played or looked in it. */
export function replaceGame(game) {
  const leaving = saved.game && !saved.game.isUntouched ? [saved.game] : [];
  const all = [...leaving, ...saved.putAway.filter((each) => each !== game)];
  const lastFinished = all.find((each) => !each.turn);
  saved.putAway = all.filter((each) => canGoOn(each) || each === lastFinished);
  putOnShow(game);
}

export function wayBackToTheGame() {
  const resume = () => goTo({ isAwayFromGame: false, isSettingUp: false });
  return session.isAwayFromGame && saved.game && button("resume", "primary", resume, words().resume);
}

function titleOf({ state, seats }) {
  return `${words().round(state.round)} · ${seats.map((_, seat) => nameAt(seats, seat)).join(", ")}`;
}

function discard(game) {
  change(() => {
    session.discarded.push({ game, at: saved.putAway.indexOf(game) });
    saved.putAway = saved.putAway.filter((each) => each !== game);
  });
  document.getElementById("undo-discard")?.focus({ preventScroll: true });
}

function undoDiscarding() {
  const last = session.discarded.at(-1);
  const putBack = () => change(() => saved.putAway.splice(last.at, 0, session.discarded.pop().game));
  return (
    last &&
    html(
      "div",
      { class: "row spread" },
      html("p", { id: "discarded" }, words().discarded(titleOf(last.game))),
      button("undo-discard", { class: "link", "aria-describedby": "discarded" }, putBack, words().undo),
    )
  );
}

/** Only holding a button drops a game that can go on. Looking at standings changes nothing. */
export function earlierGames() {
  const offer = (game, at) => {
    const title = titleOf(game);
    const label = at ? title : [words().backToLastGame, " ", html("small", {}, title)];
    const discarding = [words().holdTo(words().discard), html("span", { class: "unseen" }, ` ${title}`)];
    return html(
      "div",
      { class: "row earlier" },
      button(at ? `last-game-${at}` : "last-game", "quiet", () => change(() => replaceGame(game)), label),
      holdButton(`discard-${at}`, "link", JSON.stringify(game.cups), () => discard(game), discarding),
    );
  };
  const finished = saved.putAway.find((each) => !each.turn);
  const look = () => goTo({ lookingAt: finished, sheet: null, peek: null, isCovered: true });
  return [
    saved.putAway.filter(canGoOn).map(offer),
    undoDiscarding(),
    finished && button("last-standings", "quiet", look, words().lastStandings),
  ];
}

/** What has just happened. If someone left, that can be undone until a person moves. */
export function news({ beforeLeaving, earlier, log }, text) {
  const undo = () => {
    const { logged, ...game } = beforeLeaving;
    const moves = log.moves.slice(0, logged);
    change(() => putOnShow({ ...game, earlier, log: { ...log, moves } }));
  };
  return (
    (text || beforeLeaving) &&
    html(
      "div",
      { class: "row spread" },
      html("p", { id: "news" }, text || words().hasLeft(who(log.moves[beforeLeaving.logged].seat))),
      beforeLeaving && !session.lookingAt && button("undo", "link", undo, words().undo),
    )
  );
}
