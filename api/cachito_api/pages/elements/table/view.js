// Reading a view.

import { endingOf } from "../shared/lifted.js";

export function textOf(events, ...kinds) {
  const found = events.filter(({ kind }) => kinds.includes(kind));
  return found.map(({ text }) => text).join(" ");
}

export const isSameGame = (one, other) => one?.state.game_id === other?.state.game_id;

/** A game with no record has only its last bid. */
export function historyOf({ state }) {
  return state.record?.history ?? (state.last_bid ? [{ action: "bid", ...state.last_bid }] : []);
}

/** A view from before `revision` tells each thing once, so it takes the rest from the one `before`. */
export function wholeView(view, before) {
  if (view.revision !== undefined) return view;
  const { events = [], resolutions = [], state } = view;
  const start = events.findLastIndex(({ kind }) => kind === "call");
  const told = events.filter(({ move_number: at }, index) =>
    at === undefined ? index >= start : at === events[start]?.move_number,
  );
  const kept = isSameGame(view, before) && before?.state.round === state.round ? before : {};
  const notices = events.filter(({ kind }) => ["timeout", "forfeit", "seat"].includes(kind));
  if (resolutions.length) return { ...view, last_round: { resolution: resolutions.at(-1), events: told } };
  return { ...view, last_round: kept.last_round, notices: notices.length ? notices : kept.notices };
}

/** Whether the turn for which a move was `sent` has passed, and something else was played in it. */
export function cameTooLate({ move, seat, round, at }, view) {
  if (view.seat !== seat || view.turn?.id === move.turn_id) return false;
  const ended = view.last_round?.resolution;
  const moves =
    ended?.round === round
      ? [...(ended.history ?? []), endingOf(ended)]
      : view.state.round === round && view.state.record?.history;
  const played = moves?.[at];
  const isSameBid = played?.bid?.quantity === move.bid?.quantity && played?.bid?.face === move.bid?.face;
  return Boolean(played) && !(played.seat === seat && played.action === move.action && isSameBid);
}

/** The latest notice of the last time round the table, and any that the viewer's own time ran out. */
export function newsIn({ notices = [], moves_played: now, state, seat }) {
  const recent = notices.filter(({ move_number: at }) => !(at <= now - state.dice_counts.length));
  const missed = recent.findLast((each) => each.kind === "timeout" && each.seat === seat);
  return [...new Set([missed?.text, recent.at(-1)?.text])].filter(Boolean).join(" ");
}
