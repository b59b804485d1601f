// The coach's review of one person's game: the graph, the advice and the turning points.

import { die } from "../../embed/dice.js";
import { wordsFor } from "../../embed/words.js";
import { button, html, svg } from "../dom.js";
import { view } from "../state/flow.js";
import { faceName, terms } from "../client/narration.js";
import { ask } from "../client/questions.js";
import { audience, who } from "../state/seats.js";
import { session } from "../state/store.js";
import { language, percent, words } from "../locales/words.js";

const [WIDTH, HEIGHT] = [300, 100];
const MOST_NUMBERS = 12;

/** A game that an earlier release finished has no log. */
export function reviewButtons({ seats, log }) {
  const offer = (seat) => {
    const label = who(seat).isYou ? terms().review : `${who(seat).name}${words().colon}${terms().review}`;
    const open = () => view({ sheet: "review", reviewed: seat });
    return !seats[seat].level && button(`review-${seat}`, "quiet", open, label);
  };
  return log && terms().review && [...seats.keys()].map(offer);
}

export function reviewSheet(game) {
  if (!game?.log || game.turn) return null;
  const { names } = audience(game.seats);
  const review = ask("review", "v1/games/review", { ...game.log, seat: session.reviewed, names });
  if (!review) return [terms().review, html("p", { class: "loading" }, words().loading)];
  const turning = review.moves.filter((each) => review.turning_points.includes(each.move_index));
  return [
    terms().review,
    html("p", { id: "accuracy", class: "outcome" }, review.summary.split("\n")[0]),
    html("h3", {}, words().winningChances),
    graph(review.winning_chances, game.log.state.round, turning),
    html(
      "ul",
      { id: "advice", class: "changes" },
      review.advice.map(({ text }) => html("li", {}, text)),
    ),
    turning.length > 0 && html("h3", {}, words().turningPoints),
    turning.map((each) => turningPoint(each, game.log.moves)),
  ];
}

function graph(all, firstRound, turning) {
  const chances = all.includes(0) ? all.slice(0, all.indexOf(0) + 1) : all;
  const rounds = Math.max(1, chances.length - 1);
  const [x, y] = [(at) => (at * WIDTH) / rounds, (chance) => HEIGHT * (1 - chance)];
  const level = (chance) => [
    svg("line", { x1: 0, x2: WIDTH, y1: y(chance), y2: y(chance) }),
    svg("text", { x: -6, y: y(chance) + 4 }, percent(chance)),
  ];
  // A round is the stretch between two points.
  const number = (at) => svg("text", { class: "round", x: x(at + 0.5), y: HEIGHT + 16 }, String(firstRound + at));
  const mark = ({ round }) => {
    const at = round - firstRound;
    return svg("circle", { cx: x(at + 0.5), cy: y((chances[at] + chances[at + 1]) / 2), r: 5 });
  };
  const numbered = [...Array(rounds).keys()].filter((at) => at % Math.ceil(rounds / MOST_NUMBERS) === 0);
  const label = `${words().winningChances}${words().colon}${chances.map(percent).join(", ")}`;
  return svg(
    "svg",
    { id: "graph", viewBox: `-44 -8 ${WIDTH + 50} ${HEIGHT + 28}`, role: "img", "aria-label": label },
    [0, 0.5, 1].map(level),
    numbered.map(number),
    svg("polyline", { points: chances.map((chance, at) => `${x(at)},${y(chance)}`).join(" ") }),
    turning.map(mark),
  );
}

/** Each cup as it was at that move, with the dice that had been shown first. */
function turningPoint({ move_index: index, round, grade, text }, moves) {
  const endsARound = ({ cups, action }) => cups || action === "forfeit";
  const start = moves.slice(0, index).findLastIndex(endsARound) + 1;
  const end = index + moves.slice(index).findIndex(endsARound);
  const lifted = (cup, seat) => {
    const showsIn = (from, to) => moves.slice(from, to).filter((move) => move.seat === seat && move.show);
    const shown = showsIn(start, index + 1).flatMap(({ show }) => show);
    const [rolledAgain] = showsIn(index, end);
    const hidden = [...((rolledAgain ? rolledAgain.cup_before : cup) ?? shown)];
    for (const face of shown) hidden.splice(hidden.indexOf(face), 1);
    const dice = [
      shown.map((face) => die(face, wordsFor({ language: language() }).shown(faceName(face)), "counted")),
      hidden.map((face) => die(face, faceName(face))),
    ];
    return cup.length > 0 && html("li", {}, html("strong", {}, who(seat).name), html("div", { class: "cup" }, dice));
  };
  return html(
    "div",
    { class: "card turning-point" },
    html("strong", {}, `${words().round(round)} · ${words().grades[grade] ?? grade}`),
    html("p", {}, text),
    html("ul", { class: "lifted" }, moves[end].cups.map(lifted)),
  );
}
