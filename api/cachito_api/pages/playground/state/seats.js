// Who sits where, what they are called, and whose cup may be on show.

import { session, shownGame } from "./store.js";
import { words } from "./words.js";

const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

export function nameAt(seats, seat) {
  const { name, level } = seats[seat];
  if (VISIBLE.test(name)) return name.trim();
  if (!level) return words().player(seat + 1);
  return words().computer(seats.slice(0, seat + 1).filter((each) => each.level).length);
}

/** For the words, which speak to the only person at a table as "you". */
export function who(seat) {
  const { seats } = shownGame();
  const isYou = !seats[seat].level && seats.filter((each) => !each.level).length === 1;
  return { isYou, name: isYou ? words().you : nameAt(seats, seat) };
}

/** How the service is asked to tell a game to these seats. */
export function audience(seats) {
  const people = [...seats.keys()].filter((seat) => !seats[seat].level);
  const names = seats.map((_, seat) => nameAt(seats, seat).replace(/[\p{Cc}\p{Cs}]/gu, " "));
  return { names, viewer: people.length === 1 ? people[0] : undefined };
}

export function seatsWithDice({ state }) {
  return [...state.dice_counts.keys()].filter((seat) => state.dice_counts[seat]);
}

export function peopleLeft(game) {
  return seatsWithDice(game).filter((seat) => !game.seats[seat].level);
}

/** The seat whose dice are on show, or null. With one person left the phone is not passed. */
export function openSeat(game) {
  if (!game?.turn || game.reveal) return null;
  const people = peopleLeft(game);
  if (people.length === 1) return session.isCovered ? null : people[0];
  return session.peek === (game.rolledFor ?? game.turn.seat) ? session.peek : null;
}
