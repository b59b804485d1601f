// The screens at the end of a round, and of the game.

import { tumbledDice } from "../shared/dice.js";
import { button, heading, html } from "../shared/dom.js";
import { facts } from "../shared/felt.js";
import { endingOf, liftedTable } from "../shared/lifted.js";
import { clockFace } from "./clock.js";
import { isViewersTurn, resumeButton, whoseTurn } from "./round.js";
import { newsIn, textOf } from "./view.js";

const MOST_PAYMENTS_TOLD = 3;

export function revealScreen({ view, words, time, answer }, actions) {
  const { resolution, events } = view.last_round;
  const { round, cups = [], dice_counts: counts } = resolution;
  const ending = endingOf(resolution);
  const timeout = textOf(events, "timeout");
  const call = textOf(events, "call") || `${words.nameOf(ending.seat)}: ${words.term(ending.action)}`;
  const finding = events.find(({ kind, seat }) => kind === "reveal" && seat === undefined);
  const nobodyPays = events.findLast((each) => each.kind === "reveal" && each !== finding);
  // Where many pay, the felt shows it, and the words keep to the loser and the viewer.
  const payments = events.filter(({ kind }) => ["loss", "gain", "out", "finished"].includes(kind));
  const chief = payments.filter(({ kind, seat }) => [payments[0].seat, view.seat].includes(seat) || !["loss", "gain"].includes(kind));
  const outcome = (payments.length > MOST_PAYMENTS_TOLD ? chief : payments).map(({ text }) => text).join(" ") || nobodyPays?.text;
  const isToMove = isViewersTurn(view);
  const attributes = { class: "primary guarded", part: "button primary-button" };
  return {
    kind: "reveal",
    facts: facts({ round, counts: counts.map((count, seat) => cups[seat]?.length ?? count) }, words),
    table: liftedTable(resolution, view.seat, words),
    dock: [
      html(
        "div",
        { id: "notes", class: "notes story scrolls" },
        answer && html("p", { id: "refusal", class: "answer" }, answer),
        heading(timeout ? `${timeout} ${words.playedFor(words.term(ending.action))}` : call),
        outcome && html("p", { id: "outcome", class: "outcome" }, outcome),
        html("small", { id: "finding" }, finding?.text ?? resolution.message),
      ),
      view.turn &&
        html(
          "div",
          { id: "next-row", class: "row" },
          html(
            "p",
            { id: "next", class: isToMove ? "next yours" : "next" },
            view.turn.seat === view.seat || view.state.last_bid
              ? whoseTurn(view, words)
              : words.opens(words.nameOf(view.turn.seat)),
          ),
          isToMove && clockFace(time, words),
        ),
      resumeButton(view, words, actions.play) ||
        button("continue", attributes, actions.closeReveal, view.turn ? words.nextRound : words.seeWinner),
    ],
  };
}

export function standingsScreen({ view, words, answer }) {
  const { state, winner, events = [], last_round: last } = view;
  const told = textOf(last?.events ?? [], "winner") || textOf(events, "winner");
  const news = newsIn(view);
  const row = ({ seat, place }) =>
    html(
      "li",
      { class: `${place === 1 ? "first" : ""} ${seat === view.seat ? "mine" : ""}` },
      html("strong", {}, `${place}.`),
      html("bdi", {}, words.nameOf(seat)),
    );
  return {
    kind: "winner",
    facts: html("p", { class: "facts" }, html("strong", {}, words.standings)),
    table: html(
      "div",
      { id: "table", class: "felt", part: "felt", tabindex: -1 },
      html(
        "div",
        { id: "podium", class: "podium scrolls" },
        tumbledDice([1, 1, 1, 1, 1]),
        heading(told || (winner === view.seat ? words.youWin : words.wins(words.nameOf(winner)))),
        state.record && html("ul", { id: "standings", part: "standings" }, state.record.standings.map(row)),
      ),
    ),
    dock: html(
      "div",
      { id: "notes", class: "notes scrolls" },
      answer && html("p", { id: "refusal", class: "answer" }, answer),
      news && html("small", { id: "news" }, news),
    ),
  };
}
