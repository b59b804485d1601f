// One move of one round, on the same table as the game: as it was played, or to be tried again.

import { die } from "../shared/dice.js";
import { button, heading, html } from "../shared/dom.js";
import { drawnMove, facts, felt, ownDice, shownDice, standing, toldMove } from "../shared/felt.js";
import { liftedTable } from "../shared/lifted.js";
import { graph } from "./graph.js";
import { gradedAt, movesOf, nextFault, stepFrom } from "./places.js";

// As in chess. They also tell the grades apart without their colours.
const SIGNS = { good: "✓", doubtful: "?!", mistake: "?", blunder: "??" };
const BUTTON = { part: "button" };

export function boardScreen({ review, words, place }, actions) {
  const round = review.rounds[place.round];
  const [moves, graded] = [movesOf(round), gradedAt(review, place)];
  const isLifted = round.resolution && place.at === round.history.length;
  // The seat's own cup is the one that it held at its next move, before any new roll.
  const next = review.moves.find((each) => each.round === round.round && each.history_index >= place.at);
  const cups = round.resolution?.cups.map((cup, seat) => (seat === review.seat && next?.cup) || cup);
  const chip = (move, at) => {
    const grade = gradedAt(review, { ...place, at })?.grade;
    const mark = round.stand_ins.includes(at)
      ? html("small", {}, words.computerMark)
      : grade && html("b", { class: "grade", role: "img", "aria-label": words.grade(grade) }, SIGNS[grade] ?? "");
    const attributes = { class: `chip ${grade ?? ""}`, "aria-current": at === place.at && "true" };
    return html("li", {}, button(`move-${at}`, attributes, () => actions.go({ ...place, at }), toldMove(move, review.seat, words), mark));
  };
  const arrow = (id, sign, by) => {
    const isLast = stepFrom(review, place, by) === place;
    return button(id, { ...BUTTON, class: "step", "aria-label": words[id], "aria-disabled": String(isLast) }, () => actions.step(by), sign);
  };
  return {
    kind: "board",
    parts: [
      html(
        "div",
        { id: "bar", class: "bar", part: "bar" },
        facts({ round: round.round, counts: round.dice_counts, wild: graded?.wild_faces }, words),
        button("overview", "menu-button", () => actions.go(undefined), words.overview),
      ),
      graph(review, place, words, actions.toRound),
      isLifted ? liftedTable(round.resolution, review.seat, words) : tableAfter(moves.slice(0, place.at + 1), round, cups, review.seat, words),
      html(
        "div",
        { id: "dock", class: "dock", part: "dock" },
        html("ol", { id: "trail", class: "trail" }, moves.map(chip)),
        html(
          "div",
          { id: "verdict", class: "notes verdict scrolls" },
          graded?.text ? fault(graded, moves[place.at], words) : remarks(round, place.at, graded, review.seat, words),
          cups && moves.slice(place.at + 1).some(({ show, seat }) => show && seat !== review.seat) && html("p", {}, words.rolledLater),
        ),
        html(
          "div",
          { id: "steps", class: "row" },
          arrow("back", "‹", -1),
          graded?.choices && button("try-again", { ...BUTTON, class: "other" }, actions.tryAgain, words.tryAgain),
          nextFault(review)
            ? button("next-fault", { class: "primary", part: "button primary-button" }, actions.toNextFault, words.nextFault)
            : html("span", { class: "other" }),
          arrow("forward", "›", 1),
        ),
      ),
    ],
  };
}

/** Until the player has picked, nothing here depends on the other cups or on any later move. */
export function retryScreen({ review, words, place, retry: { choices, picked } }, actions) {
  const [round, graded] = [review.rounds[place.round], gradedAt(review, place)];
  const said = movesOf(round).slice(0, place.at);
  const cups = round.dice_counts.map((_, seat) => (seat === review.seat ? graded.cup : undefined));
  const isRedouble = said.at(-1)?.action.endsWith("double");
  const choice = (each, at) => {
    const attributes = { ...BUTTON, class: `choice guarded ${each === picked ? each.grade : ""}`, "aria-pressed": String(each === picked) };
    const move = isRedouble && each.move.action === "double" ? { action: "redouble" } : each.move;
    return button(`choice-${at}`, attributes, () => actions.pick(each), wholeMove(move, words));
  };
  return {
    kind: "retry",
    parts: [
      html(
        "div",
        { id: "bar", class: "bar", part: "bar" },
        facts({ round: round.round, counts: round.dice_counts, wild: said.findLast(({ bid }) => bid)?.bid.zhai ? [] : graded.wild_faces }, words),
        button("stop-trying", "menu-button", () => actions.go(place), words.backToReview),
      ),
      tableAfter(said, round, cups, review.seat, words, review.seat),
      html(
        "div",
        { id: "dock", class: "dock", part: "dock" },
        heading(words.whatNow),
        html("div", { id: "choices", class: "options" }, choices.map(choice)),
        html(
          "p",
          { id: "verdict", class: `answer ${picked?.grade ?? ""}` },
          picked && [html("b", { class: "grade" }, words.grade(picked.grade)), " · ", chanceOf(picked, words)],
        ),
      ),
    ],
  };
}

/** A seat with none of the `cups` is covered, and shows only the dice that it has laid open. */
function tableAfter(said, round, cups = [], viewer, words, toMove) {
  const dice = (seat) => cups[seat]?.map((face) => die(face, words.face(face)));
  const seats = round.dice_counts.map((count, seat) => {
    const own = said.filter((move) => move.seat === seat);
    const shown = own.flatMap(({ show }) => show ?? []);
    return { count, lives: round.lives?.[seat], said: own.at(-1), shown, lifted: dice(seat), isToMove: seat === toMove };
  });
  const stakes = 2 ** said.filter(({ action }) => action.endsWith("double")).length;
  const middle = [
    !said.length && html("p", { class: "caption opening" }, words.youOpen),
    standing({ history: said, palifico: round.palifico, stakes, viewer }, words),
  ];
  return felt({ seats, viewer, middle, own: cups[viewer]?.length > 0 && ownDice(dice(viewer), words) }, words);
}

function wholeMove(move, words) {
  return [
    drawnMove(move, words),
    move.reverse && html("small", {}, words.reversed),
    move.show && html("span", { class: "dice shown" }, shownDice(move.show, words)),
  ];
}

function chanceOf({ move, chance }, words) {
  return (move.bid || move.action === "paso" ? words.toBeTrue : words.toBeRight)(words.percent(chance));
}

function fault(graded, played, words) {
  const { grade, better, text } = graded;
  const card = (id, kind, title, move, chance) =>
    html(
      "div",
      { id, class: `card ${kind}` },
      html("small", { class: "grade" }, title),
      " ",
      html("p", {}, move ? wholeMove(move, words) : words.stayOut),
      " ",
      move && html("small", {}, chanceOf({ move, chance }, words)),
      " ",
    );
  return [
    html(
      "div",
      { class: "pair" },
      card("played", grade, words.youPlayed(words.grade(grade)), played, graded.chance),
      card("better", "good", words.better, better, graded.better_chance),
    ),
    html("p", { id: "reason" }, text),
  ];
}

function remarks(round, at, graded, viewer, words) {
  const { history, resolution, stand_ins: standIns } = round;
  const move = movesOf(round)[at];
  const { was_true: wasTrue, count } = resolution?.hindsight?.[at] ?? {};
  const isClaim = move.action === "bid" || move.action === "paso";
  return [
    html("p", { class: "told" }, toldMove(move, viewer, words), " "),
    graded && html("p", { class: "good" }, html("b", { class: "grade" }, words.grade("good")), " · ", chanceOf(graded, words), " "),
    standIns.includes(at) && html("p", { id: "stand-in" }, words.standIn, " "),
    isClaim && wasTrue !== undefined && html("p", { id: "hindsight" }, wasTrue ? words.wasTrue : words.wasFalse, count !== undefined && ` · ${words.theCount(count)}`),
    !resolution && html("p", { id: "voided" }, words.voided(words.nameOf(round.forfeited_by))),
    resolution && at === history.length && html("p", { id: "finding" }, resolution.message),
  ];
}
