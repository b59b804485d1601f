// A game's screens. Each gives the table screen a view, and adds what one shared phone needs.

import { closeReveal, endGame, play, playAgain, skipToTheEnd } from "../state/actions.js";
import { button, disclosure, heading, html } from "../dom.js";
import { cancel, change, goTo, isMoving, view as show } from "../state/flow.js";
import { eventsIn, terms, textOf } from "../state/narration.js";
import { holdButton } from "../state/presses.js";
import { explanation, notes, odds, tryShowing } from "../state/questions.js";
import { reviewButtons } from "./review.js";
import { audience, nameAt, openSeat, peopleLeft, who } from "../state/seats.js";
import { saved, session } from "../state/store.js";
import { news } from "../state/undoing.js";
import { language, words } from "../state/words.js";
import { drawnBid } from "../../embed/shared/dice.js";

const CALLS = ["dudo", "calza", "double"];
const title = (text, ...more) => html("div", { id: "in-title", slot: "title", class: "row spread" }, heading(text), more);

export function listenTo(table) {
  table.addEventListener("move", ({ detail }) => play({ ...detail, seat: table.view.seat }));
  table.addEventListener("pick", ({ detail }) => show({ pick: detail, refusal: null }));
  table.addEventListener("read", closeReveal);
}

/** What everyone may see, in the fields that a table would give. A lone person keeps their seat. */
function publicView(game) {
  const { state, turn, winner, seats, opening, latest } = game;
  const refusal = session.refusal && { kind: "answer", text: session.refusal };
  const told = [...eventsIn(opening, "round", "winner"), ...eventsIn(latest, "bid", "paso", "double")];
  return {
    state,
    turn,
    winner,
    seat: audience(seats).viewer,
    seats: seats.map(({ level }, seat) => ({ name: nameAt(seats, seat), computer: level ?? undefined })),
    events: [...told, refusal].filter(Boolean),
    language: language(),
    terms: terms(),
    // The saved game says what is to be drawn, so no view of it is older than another.
    revision: 0,
  };
}

function seatView(game, seat) {
  return { ...publicView(game), seat, cup: game.cups[seat] };
}

function newsAndRecap(game) {
  const { recap, opening, turn } = game;
  const left = textOf(opening, "forfeit");
  const kinds = left ? ["forfeit", "round"] : turn ? ["out", "finished"] : ["forfeit"];
  const { round, next_round: next } = recap?.resolution ?? {};
  const reopen = () => show({ isRecapping: true, peek: null, isCovered: true });
  return [
    news(game, textOf(opening, ...kinds)),
    recap && button("recap", { class: "quiet", slot: "menu" }, reopen, next ? words().revealOf(round) : words().finalRound),
  ];
}

function watching(game) {
  const people = peopleLeft(game);
  const open = openSeat(game);
  const isCovered = people.length === 1 && open === null;
  return {
    view: open === null ? publicView(game) : seatView(game, open),
    children: [
      title(words().thinks(who(game.turn.seat)), open !== null && coverButton()),
      isCovered && !who(people[0]).isYou && html("p", {}, words().passTo(who(people[0]))),
      isCovered && peekButton(people[0]),
      !people.length && !session.isSkipping && button("skip", "quiet", skipToTheEnd, words().skip),
      outOfTurnCalls(game),
      newsAndRecap(game),
    ],
  };
}

function handover(game) {
  const { seat } = game.turn;
  const text = who(seat).isYou ? words().yourTurn(who(seat)) : words().passTo(who(seat));
  return {
    view: publicView(game),
    children: [title(text), peekButton(seat), outOfTurnCalls(game), newsAndRecap(game)],
  };
}

/** The new dice appear above the buttons, and so not under the finger that holds one. */
function rolled(game) {
  const seat = game.rolledFor;
  const passOn = () =>
    change(() => {
      saved.game = { ...game, rolledFor: undefined };
      session.peek = null;
    });
  const isOpen = openSeat(game) === seat;
  return {
    view: isOpen ? seatView(game, seat) : publicView(game),
    children: [
      title(words().newDice(who(seat))),
      button("pass-on", "quiet", passOn, words().passOn),
      !isOpen && peekButton(seat),
    ],
  };
}

function turn(game) {
  const { seat, ...offered } = game.turn;
  const allowed = {
    bid: offered.raises.length || offered.zhai_raises?.length,
    paso: offered.may_paso,
    accept: offered.stakes > 1,
    concede: offered.stakes > 1,
    ...Object.fromEntries(CALLS.map((call) => [call, offered[`${call}_seats`]?.includes(seat)])),
  };
  const rule = explanation(game.state)?.changes.find(({ option }) => option === "siciliana");
  const siciliana = offered.siciliana && rule ? [{ kind: "siciliana", text: rule.text }] : [];
  const actions = Object.keys(allowed).filter((action) => allowed[action]);
  return {
    view: { ...seatView(game, seat), actions, notes: [...siciliana, ...notes(game)] },
    odds: odds(seat),
    // A show is tried first, as a refusal would come after the cup has been covered.
    preview: session.pick?.show && tryShowing({ ...session.pick, seat }),
    sending: isMoving(),
    children: [title(words().yourTurn(who(seat)), coverButton()), newsAndRecap(game)],
  };
}

/** A move that is on its way, or that failed. No cup is open, and what is shown is what is sent. */
function sending(game) {
  const { action, seat, bid } = session.sent;
  const takeBack = () => {
    cancel();
    show({ sent: null, trouble: null });
  };
  const move = bid ? drawnBid(bid, terms().zhai) : terms()[action];
  const said = action === "forfeit" ? words().leaves(who(seat)) : [who(seat).name, " ", move];
  return {
    view: publicView(game),
    children: [
      title(session.trouble ? words().notSent : words().sending),
      html("p", { id: "sent", class: "said" }, said),
      session.trouble && button("take-back", "link", takeBack, words().takeBack),
    ],
  };
}

/** It is drawn as of the moment that the cups were lifted. */
function lifted(game, told) {
  const [{ resolution }, { state, turn, ...rest }] = [told, publicView(game)];
  const events = eventsIn(told);
  const then = { ...state, last_bid: undefined, record: state.record && { ...state.record, history: [] } };
  return { view: { ...rest, state: then, turn, events, last_round: { resolution, events } } };
}

const reveal = (game) => lifted(game, game.reveal);
const recap = (game) => lifted(game, game.recap);

function winner(game) {
  const stopLooking = () => goTo({ lookingAt: null });
  return {
    view: publicView(game),
    children: [
      newsAndRecap(game),
      reviewButtons(game),
      session.lookingAt
        ? button("stop-looking", "primary", stopLooking, words().back)
        : [
            button("again", "primary", playAgain, words().playAgain),
            button("change-table", "quiet", endGame, words().anotherTable),
          ],
    ],
  };
}

export const GAME_SCREENS = { watching, handover, rolled, turn, sending, reveal, recap, winner };

function peekButton(seat) {
  const look = () =>
    change(() => {
      saved.game = { ...saved.game, isUntouched: undefined };
      Object.assign(session, { peek: seat, isCovered: false, pick: null });
    });
  return holdButton("peek", "primary", `${seat} ${saved.game.state.round}`, look, words().peek);
}

function coverButton() {
  return button("cover", "link", () => show({ peek: null, isCovered: true }), words().cover);
}

function outOfTurnCalls(game) {
  const { id, seat: toMove, ...offered } = game.turn;
  const people = peopleLeft(game).filter((seat) => seat !== toMove);
  const buttons = CALLS.flatMap((action) =>
    people
      .filter((seat) => offered[`${action}_seats`]?.includes(seat))
      .map((seat) => {
        const label = words().holdTo(`${who(seat).name}${words().colon}${terms()[action]}`);
        // A computer may bid while the finger is down, and then the press must not count.
        return holdButton(`${action}-${seat}`, "quiet", id, () => play({ action, seat, turn_id: id }), label);
      }),
  );
  if (!buttons.length) return null;
  const list = html("div", { id: "other-calls", class: "stack" }, buttons);
  return buttons.length > CALLS.length ? disclosure("out-of-turn", words().outOfTurn, list) : list;
}
