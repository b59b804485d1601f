// The screen while a round is on.

import { button, html } from "../shared/dom.js";
import { facts, felt, standing, toldMove, withRedoubles } from "../shared/felt.js";
import { clockFace, timeBar } from "./clock.js";
import { callButtons, smallPrint } from "./moves.js";
import { diceInHand, moveOf, picker, zhaiSwitch } from "./picker.js";
import { historyOf, newsIn } from "./view.js";

const BIDS_IN_THE_TRAIL = 3;

export const isAway = ({ actions = [] }) => actions.includes("resume");

export function isViewersTurn(view) {
  const { turn, seat, actions = [] } = view;
  return Boolean(turn) && seat === turn.seat && !isAway(view) && actions.some((each) => each !== "forfeit");
}

export function whoseTurn(view, words) {
  const { seat } = view.turn;
  if (isAway(view)) return words.youAreAway;
  if (seat === view.seat) return words.toMove;
  return (words.seats[seat]?.away ? words.isAway : words.thinking)(words.nameOf(seat));
}

export function resumeButton(view, words, play) {
  const attributes = { class: "primary guarded", part: "button primary-button" };
  return isAway(view) && button("resume", attributes, () => play({ action: "resume" }), words.resume);
}

export function roundScreen({ view, words, pick, odds, sending, time, answer, ...given }, actions) {
  const { state, turn } = view;
  const isToMove = isViewersTurn(view);
  const history = withRedoubles(historyOf(view));
  const preview = (pick?.showing.length && given.preview) || {};
  const bid = () => actions.play(moveOf(view, pick));
  const news = newsIn(view);
  const hint = view.cup && pick && turn.may_show && (preview.refusal ?? words.tapToShow);
  const trail = history.slice(-BIDS_IN_THE_TRAIL).map((move) => html("li", {}, toldMove(move, view.seat, words)));
  return {
    kind: isToMove ? "turn" : "watching",
    facts: facts({ round: state.round, counts: state.dice_counts, wild: state.last_bid?.bid.zhai ? [] : turn.wild_faces }, words),
    table: tableInPlay(view, words, history, time, view.cup && diceInHand(view, words, pick, actions.change)),
    dock: [
      html(
        "div",
        { id: "title-row", class: "row title" },
        html("slot", { name: "title" }, html("h2", { id: "title", part: "title", tabindex: -1 }, sending ? words.sending : whoseTurn(view, words))),
        pick && zhaiSwitch(view, words, pick, actions.change, Boolean(sending)),
        isToMove && clockFace(time, words),
      ),
      isToMove && timeBar(time),
      html(
        "div",
        { id: "notes", class: "notes scrolls" },
        answer && html("p", { id: "refusal", class: "answer" }, answer),
        news && html("small", { id: "news" }, news),
        hint && html("small", { id: "showing", role: "status" }, hint),
        isToMove && smallPrint(view, words),
      ),
      !isToMove && html("ol", { id: "trail", class: "trail" }, trail),
      html(
        "fieldset",
        { id: "choices", class: "choices", disabled: Boolean(sending), role: "none" },
        pick && picker(view, words, pick, { ...actions, bid }, odds, preview),
        !isAway(view) && callButtons(view, words, odds, actions.play),
        resumeButton(view, words, actions.play),
      ),
    ],
  };
}

function tableInPlay({ state, turn, seat: viewer }, words, history, time, own) {
  const seats = state.dice_counts.map((count, seat) => ({
    count,
    lives: state.record?.lives?.[seat],
    place: state.record?.standings.find((each) => each.seat === seat)?.place,
    said: history.findLast((move) => move.seat === seat),
    shown: turn.shown?.[seat],
    isToMove: seat === turn.seat,
    time: seat === turn.seat && seat !== viewer && time?.text,
  }));
  const opening = turn.seat === viewer ? words.youOpen : words.opens(words.nameOf(turn.seat));
  const middle = [
    !history.length && html("p", { id: "opening", class: "caption opening" }, opening),
    standing({ history, palifico: state.palifico, stakes: turn.stakes, viewer }, words),
  ];
  return felt({ seats, viewer, middle, own }, words);
}
