// Finding one's way in a review. A place is the index of a `round`, and that of a move `at` in it.

import { withRedoubles } from "../shared/felt.js";
import { endingOf } from "../shared/lifted.js";

/** All of them, with the one that ended it. */
export function movesOf({ history, resolution, forfeited_by: leaver }) {
  return withRedoubles([...history, resolution ? endingOf(resolution) : { action: "forfeit", seat: leaver }]);
}

export function placeOf({ rounds }, graded) {
  return { round: rounds.findIndex(({ round }) => round === graded.round), at: graded.history_index };
}

export function gradedAt({ moves, rounds }, { round, at }) {
  return moves.find((each) => each.round === rounds[round].round && each.history_index === at);
}

/** One move on or back. The overview comes before the first. */
export function stepFrom({ rounds }, place, by) {
  if (!place) return by > 0 && rounds.length ? { round: 0, at: 0 } : undefined;
  const [round, at] = [place.round, place.at + by];
  if (at < 0) return round ? { round: round - 1, at: rounds[round - 1].history.length } : undefined;
  if (at <= rounds[round].history.length) return { round, at };
  return rounds[round + 1] ? { round: round + 1, at: 0 } : place;
}

/** After the last comes the first. */
export function nextFault(review, place) {
  const faults = review.moves.filter(({ text }) => text).map((each) => placeOf(review, each));
  const isLater = ({ round, at }) => place && (round - place.round || at - place.at) > 0;
  return faults.find(isLater) ?? faults[0];
}

export function shuffled(items) {
  const drawn = items.map((item) => [Math.random(), item]);
  return drawn.sort(([one], [other]) => one - other).map(([, item]) => item);
}
