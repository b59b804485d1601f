// The screen that a review opens on: the accuracy, the graph, the advice and the turning points.

import { button, heading, html } from "../shared/dom.js";
import { drawnMove } from "../shared/felt.js";
import { graph } from "./graph.js";
import { movesOf, nextFault, placeOf } from "./places.js";

export function overviewScreen({ review, words }, actions) {
  const { moves, rounds, advice, summary, turning_points: turning } = review;
  const turningPoint = (graded, number) => {
    const place = placeOf(review, graded);
    return button(
      `turning-point-${number}`,
      { class: `turning-point ${graded.grade}`, part: "button" },
      () => actions.go(place),
      html("span", {}, words.round(graded.round)),
      " ",
      drawnMove(movesOf(rounds[place.round])[place.at], words),
      " ",
      html("span", { class: "grade" }, words.grade(graded.grade)),
    );
  };
  const points = moves.filter(({ move_index: index }) => turning.includes(index));
  const hasFaults = Boolean(nextFault(review));
  // Any line of the summary between the accuracy and the advice says how much was reviewed.
  const lines = summary.split("\n");
  const scope = lines.slice(moves.length ? 1 : 0, lines.length - advice.length - points.length);
  const [main, other] = [{ class: "primary", part: "button primary-button" }, { class: "other", part: "button" }];
  return {
    kind: "overview",
    parts: [
      html(
        "div",
        { id: "score", class: "score" },
        html(
          "div",
          { class: "row" },
          heading(words.yourGame),
          moves.length > 0 && html("p", { id: "accuracy", class: "accuracy" }, html("small", {}, words.accuracy), " ", String(review.accuracy)),
        ),
        graph(review, undefined, words, actions.toRound),
        rounds.length > 0 && html("small", { "aria-hidden": "true" }, words.winningChances),
      ),
      html(
        "div",
        { id: "findings", class: "findings scrolls" },
        scope.map((text) => html("p", {}, text)),
        html("ul", { id: "advice", part: "advice" }, advice.map(({ text }) => html("li", {}, text))),
        points.length > 0 && [html("h3", {}, words.turningPoints), points.map(turningPoint)],
      ),
      html(
        "div",
        { id: "steps", class: "row steps" },
        rounds.length > 0 && button("step-through", hasFaults ? other : main, () => actions.step(1), words.stepThrough),
        hasFaults && button("next-fault", main, actions.toNextFault, words.firstFault),
      ),
    ],
  };
}
