// The coach's review of one person's game: the graph, the advice and the turning points.

import { die } from "../../embed/dice.js";
import { button, html, svg } from "../dom.js";
import { view } from "../state/flow.js";
import { faceName, terms } from "../client/narration.js";
import { ask } from "../client/questions.js";
import { audience, who } from "../state/seats.js";
import { session } from "../state/store.js";
import { percent, words } from "../locales/words.js";

const [WIDTH, HEIGHT] = [300, 100];

/** A game that an earlier release finished has no log. */
export function reviewButtons({ seats, log }) {
  const offer = (seat) => {
    const label = who(seat).isYou ? terms().review : `${who(seat).name}: ${terms().review}`;
    const open = () => view({ sheet: "review", reviewed: seat });
    return !seats[seat].level && button(`review-${seat}`, "quiet", open, label);
  };
  return log && terms().review && [...seats.keys()].map(offer);
}

export function reviewSheet(game) {
  if (!game?.log || game.turn) return null;
  const { names } = audience(game.seats);
  const review = ask("review", "v1/games/review", { ...game.log, seat: session.reviewed, names });
  if (!review) return [terms().review, html("p", {}, words().loading)];
  const turning = review.moves.filter((each) => review.turning_points.includes(each.move_index));
  return [
    terms().review,
    html("p", { id: "accuracy", class: "outcome" }, review.summary.split("\n")[0]),
    html("h3", {}, words().winningChances),
    graph(review.winning_chances),
    html(
      "ul",
      { id: "advice", class: "changes" },
      review.advice.map(({ text }) => html("li", {}, text)),
    ),
    turning.length > 0 && html("h3", {}, words().turningPoints),
    turning.map((each) => turningPoint(each, game.log.moves)),
  ];
}

function graph(chances) {
  const step = WIDTH / Math.max(1, chances.length - 1);
  const points = chances.map((chance, at) => `${at * step},${HEIGHT * (1 - chance)}`).join(" ");
  const label = `${words().winningChances}: ${chances.map(percent).join(", ")}`;
  const mark = (chance) => {
    const y = HEIGHT * (1 - chance);
    return [
      svg("line", { x1: 0, x2: WIDTH, y1: y, y2: y }),
      svg("text", { x: -6, y: y + 4 }, percent(chance)),
    ];
  };
  const viewBox = `-44 -8 ${WIDTH + 50} ${HEIGHT + 16}`;
  return svg(
    "svg",
    { id: "graph", viewBox, role: "img", "aria-label": label },
    [0, 0.5, 1].map(mark),
    svg("polyline", { points }),
  );
}

function turningPoint({ move_index: at, round, grade, text }, moves) {
  const { cups } = moves.slice(at).find((move) => move.cups);
  const lifted = (cup, seat) =>
    cup.length > 0 &&
    html(
      "li",
      {},
      html("strong", {}, who(seat).name),
      html(
        "div",
        { class: "cup" },
        cup.map((face) => die(face, faceName(face))),
      ),
    );
  return html(
    "div",
    { class: "card turning-point" },
    html("strong", {}, `${words().round(round)} · ${words().grades[grade] ?? grade}`),
    html("p", {}, text),
    html("ul", { class: "lifted" }, cups.map(lifted)),
  );
}
