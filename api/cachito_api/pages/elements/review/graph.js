// The chance of winning. A round is the stretch between two points, and a tap goes to it.

import { html, svg } from "../shared/dom.js";
import { placeOf } from "./places.js";

export function graph(review, place, words, toRound) {
  const { winning_chances: chances, rounds, moves, turning_points: turning } = review;
  if (!rounds.length) return undefined;
  const highest = Math.max(0.5, ...chances);
  const [x, y] = [(at) => (100 * at) / rounds.length, (chance) => 94 - (88 * chance) / highest];
  const line = chances.map((chance, at) => `${x(at)},${y(chance)}`).join(" ");
  const mark = (graded) => {
    const { round } = placeOf(review, graded);
    const middle = (chances[round] + chances[round + 1]) / 2;
    return svg("circle", { cx: `${x(round + 0.5)}%`, cy: `${y(middle)}%`, r: 5 });
  };
  const goToTheTap = ({ clientX, currentTarget, detail }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const round = detail ? Math.floor(((clientX - left) / width) * rounds.length) : shown;
    toRound(Math.max(0, Math.min(round, rounds.length - 1)));
  };
  const shown = place?.round ?? 0;
  const [from, to] = [shown, shown + 1].map((at) => words.percent(chances[at]));
  return html(
    "div",
    {
      id: "graph",
      class: "graph",
      part: "graph",
      role: "slider",
      tabindex: 0,
      "aria-label": words.winningChances,
      "aria-valuemin": rounds[0].round,
      "aria-valuemax": rounds.at(-1).round,
      "aria-valuenow": rounds[shown].round,
      "aria-valuetext": words.fromTo(words.round(rounds[shown].round), from, to),
      onclick: goToTheTap,
    },
    svg(
      "svg",
      { "aria-hidden": "true" },
      place && svg("rect", { x: `${x(shown)}%`, width: `${Math.max(x(1), 1)}%`, height: "100%", rx: 3 }),
      svg("line", { x1: 0, x2: "100%", y1: `${y(0.5)}%`, y2: `${y(0.5)}%` }),
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svg("polygon", { points: `0,94 ${line} 100,94` }),
        svg("polyline", { points: line }),
      ),
      !place && svg("text", { y: `${y(0.5)}%`, dy: 13 }, words.percent(0.5)),
      moves.filter(({ move_index: index }) => turning.includes(index)).map(mark),
    ),
  );
}
