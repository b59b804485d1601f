// Picking one of the bids that a turn offers, and the dice to show with it.

import { die, drawnBid } from "./dice.js";
import { button, html } from "./dom.js";

const FACES = [1, 2, 3, 4, 5, 6];

function offersOf(turn) {
  return [...turn.raises, ...(turn.zhai_raises ?? []).map((each) => ({ ...each, zhai: true }))];
}

function leastOf({ minimum_quantity: quantity, face, zhai }) {
  return { quantity, face, zhai };
}

function chanceOf({ quantity, face, zhai }, odds) {
  const isIt = ({ bid }) => bid.quantity === quantity && bid.face === face && bid.zhai === zhai;
  return odds?.raises.find(isIt)?.at_least;
}

/** The likeliest of the least bids. With no odds, the one that asks least beyond the own cup. */
export function firstPick({ state, turn, cup = [] }, odds) {
  const held = (face) => cup.filter((each) => each === face).length;
  const merit = (bid) => chanceOf(bid, odds) ?? held(bid.face) - bid.quantity;
  const [best] = offersOf(turn).map(leastOf).sort((one, other) => merit(other) - merit(one));
  return best && { ...best, wantsZhai: Boolean(state.last_bid?.bid.zhai), showing: [] };
}

function hiddenDice({ cup, turn, seat }) {
  const hidden = [...cup];
  for (const face of turn.shown?.[seat] ?? []) hidden.splice(hidden.indexOf(face), 1);
  return hidden;
}

export function moveOf(view, { quantity, face, zhai, reverse, showing }) {
  const show = showing.map((at) => hiddenDice(view)[at]);
  return {
    action: "bid",
    bid: { quantity, face, ...(zhai && { zhai }) },
    ...(reverse && { reverse }),
    ...(show.length && { show }),
  };
}

/** With a `pick`, a tap on a hidden die adds it to those that the bid will show. */
export function ownDice(view, words, pick, change) {
  const choice = (face, at) => {
    const isShown = pick.showing.includes(at);
    const showing = isShown ? pick.showing.filter((each) => each !== at) : [...pick.showing, at];
    const attributes = { class: "to-show", "aria-pressed": String(isShown) };
    const drawn = die(face, words.show(words.face(face)));
    return button(`show-${at}`, attributes, () => change({ showing }), drawn);
  };
  const open = view.turn.shown?.[view.seat] ?? [];
  return html(
    "div",
    { id: "own-cup", class: "cup own", role: "group", "aria-label": words.yourDice },
    open.map((face) => die(face, words.shown(words.face(face)), "counted")),
    hiddenDice(view).map(pick && view.turn.may_show ? choice : (face) => die(face, words.face(face))),
  );
}

/** `chanceWithShow` stands in for the odds, which do not hold once dice are rolled again. */
export function picker({ turn }, words, pick, change, odds, chanceWithShow) {
  const offerOn = (face, zhai) => {
    const offers = offersOf(turn).filter((each) => each.face === face);
    return offers.find((each) => Boolean(each.zhai) === Boolean(zhai)) ?? offers[0];
  };
  const stepper = (id, sign, quantity) => {
    const { minimum_quantity: least, maximum_quantity: most } = offerOn(pick.face, pick.zhai);
    const isLegal = quantity >= least && quantity <= most;
    const attributes = { class: "round", "aria-label": words[id], "aria-disabled": String(!isLegal) };
    return button(id, attributes, () => isLegal && change({ quantity }), sign);
  };
  const toggle = (id, attributes, label) =>
    html(
      "label",
      { class: "switch" },
      html("input", { id, type: "checkbox", checked: Boolean(pick[id]), ...attributes }),
      label,
    );
  const otherKind = offerOn(pick.face, !pick.zhai);
  const chance = pick.showing.length ? chanceWithShow : chanceOf(pick, odds);
  return [
    html(
      "div",
      { id: "faces", class: "faces", role: "radiogroup", "aria-label": words.pickFace },
      // A face that can only be zhai does not make the next one so.
      FACES.map((face) => faceChoice(face, offerOn(face, pick.wantsZhai), words, pick, change)),
    ),
    html(
      "div",
      { id: "quantity", class: "row" },
      stepper("fewer", "−", pick.quantity - 1),
      html(
        "div",
        { class: "chosen" },
        drawnBid({ ...pick, zhai: false }),
        chance !== undefined && html("small", { id: "chance" }, words.chanceTrue(words.percent(chance))),
      ),
      stepper("more", "+", pick.quantity + 1),
      turn.zhai_raises &&
        toggle(
          "zhai",
          {
            disabled: otherKind.zhai === pick.zhai,
            "aria-label": `${words.term("zhai")}: ${words.nothingWild}`,
            onchange: () => change({ ...leastOf(otherKind), wantsZhai: Boolean(otherKind.zhai) }),
          },
          words.term("zhai"),
        ),
    ),
    turn.may_reverse &&
      toggle("reverse", { onchange: ({ target }) => change({ reverse: target.checked }) }, words.reverse),
  ];
}

function faceChoice(face, offer, words, pick, change) {
  const name = words.face(face);
  return html(
    "label",
    { class: offer ? "" : "closed" },
    html("input", {
      id: `face-${face}`,
      type: "radio",
      name: "face",
      checked: face === pick.face,
      disabled: !offer,
      "aria-label": offer ? words.faceFrom(name, offer.minimum_quantity) : words.faceClosed(name),
      onchange: () => change(leastOf(offer)),
    }),
    die(face),
    html("small", { "aria-hidden": "true" }, offer ? words.atLeast(offer.minimum_quantity) : "–"),
  );
}
