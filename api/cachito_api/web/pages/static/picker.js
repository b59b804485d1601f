// Picking one of the bids that the service offers.

import { FACES, play } from "./actions.js";
import { die, drawnBid } from "./dice.js";
import { button, html } from "./dom.js";
import { view } from "./flow.js";
import { session } from "./store.js";
import { percent, words } from "./words.js";

function chanceOf({ quantity, face }, chances) {
  return chances?.raises.find(({ bid }) => bid.quantity === quantity && bid.face === face)
    ?.at_least;
}

/**
 * What the player has picked, or else the likeliest of the least bids. Odds that come late do not
 * change it, as a finger may be on its way to the button.
 */
export function chosenBid({ turn }, chances) {
  const least = turn.raises.map(({ minimum_quantity, face }) => ({
    quantity: minimum_quantity,
    face,
  }));
  const likelihood = (bid) => chanceOf(bid, chances) ?? 0;
  const likeliest = least.sort((one, other) => likelihood(other) - likelihood(one))[0];
  if (session.isSlow && !chances) session.pick ??= likeliest;
  return session.pick ?? likeliest;
}

export function bidButton(seat, { quantity, face, reverse }) {
  const bid = () => play({ action: "bid", seat, bid: { quantity, face }, reverse });
  return button("bid", "primary", bid, words().placeBid(words().bid(quantity, face)));
}

export function picker({ turn }, chosen, chances) {
  const offerOn = (face) => turn.raises.find((each) => each.face === face);
  const pick = (changes) => view({ pick: { ...chosen, ...changes }, refusal: null });
  const chance = chanceOf(chosen, chances);
  const stepper = (id, sign, quantity) => {
    const { minimum_quantity: least, maximum_quantity: most } = offerOn(chosen.face);
    const isLegal = quantity >= least && quantity <= most;
    const attributes = {
      class: "round",
      "aria-label": words()[id],
      "aria-disabled": String(!isLegal),
    };
    return button(id, attributes, () => isLegal && pick({ quantity }), sign);
  };
  const reverse = ({ target }) => pick({ reverse: target.checked || undefined });
  return [
    html(
      "div",
      { id: "faces", class: "faces", role: "radiogroup", "aria-label": words().pickFace },
      FACES.map((face) => faceChoice(face, offerOn(face), chosen, pick)),
    ),
    html(
      "div",
      { id: "quantity", class: "row spread" },
      stepper("fewer", "−", chosen.quantity - 1),
      html(
        "div",
        { class: "chosen" },
        drawnBid(chosen),
        html("meter", {
          value: chance ?? 0,
          low: 0.25,
          high: 0.5,
          optimum: 1,
          "aria-hidden": "true",
        }),
        html(
          "small",
          { id: "chance" },
          chance === undefined ? " " : words().chanceTrue(percent(chance)),
        ),
      ),
      stepper("more", "+", chosen.quantity + 1),
    ),
    turn.may_reverse &&
      html(
        "label",
        { class: "row switch" },
        html("input", {
          id: "reverse",
          type: "checkbox",
          checked: Boolean(chosen.reverse),
          onchange: reverse,
        }),
        words().reverse,
      ),
  ];
}

function faceChoice(face, offer, chosen, pick) {
  const faces = words().faces(face);
  return html(
    "label",
    { class: offer ? "" : "closed" },
    html("input", {
      id: `face-${face}`,
      type: "radio",
      name: "face",
      checked: face === chosen.face,
      disabled: !offer,
      "aria-label": offer
        ? words().faceFrom(faces, offer.minimum_quantity)
        : words().faceClosed(faces),
      onchange: () => pick({ face, quantity: offer.minimum_quantity }),
    }),
    die(face),
    html("small", { "aria-hidden": "true" }, offer ? `${offer.minimum_quantity}+` : "–"),
  );
}
