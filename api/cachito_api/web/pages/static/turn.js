// One player's dice, and their choice of a bid or a call.

import { bid, call, change, FACES, oddsOf, totalDice } from "./actions.js";
import { die, drawnBid } from "./dice.js";
import { button, heading, html } from "./dom.js";
import { session } from "./store.js";
import { CALLS, table } from "./table.js";
import { nameOf, percent, words } from "./words.js";

export function turnScreen(game) {
  const { seat, bid: chosen } = session.peek;
  const calls = CALLS.filter((action) => game.turn[`${action}_seats`].includes(seat));
  return [
    table(game),
    html(
      "section",
      { class: "card" },
      html(
        "div",
        { class: "row spread" },
        heading(words().cupOf(nameOf(seat))),
        button("cover", "link", () => change(() => (session.peek = null)), words().cover),
      ),
      html(
        "div",
        { class: "cup own" },
        game.cups[seat].map((face) => die(face, words().face(face))),
      ),
    ),
    html(
      "section",
      { class: "card" },
      chosen ? picker(game, chosen) : html("p", {}, words().noRaise),
    ),
    calls.length > 0 &&
      html(
        "div",
        { class: "row" },
        calls.map((action) => callButton(action, game)),
      ),
  ];
}

/** Illegal bids can be picked too: it is the service that refuses them, in its own words. */
function picker({ state, turn }, chosen) {
  const { at_least: chance } = oddsOf(chosen, session.peek.odds);
  const stepper = (id, sign, by) => {
    const quantity = chosen.quantity + by;
    const possible = quantity >= 1 && quantity <= totalDice(state);
    const control = button(
      id,
      "round",
      () => possible && change(() => (chosen.quantity = quantity)),
      sign,
    );
    control.setAttribute("aria-label", words()[id]);
    control.setAttribute("aria-disabled", String(!possible));
    return control;
  };
  return [
    html(
      "div",
      { class: "faces", role: "radiogroup", "aria-label": words().pickFace },
      FACES.map((face) =>
        faceChoice(
          face,
          turn.raises.find((each) => each.face === face),
          chosen,
        ),
      ),
    ),
    html(
      "div",
      { class: "row spread" },
      stepper("fewer", "−", -1),
      html(
        "div",
        { class: "chosen" },
        drawnBid(chosen),
        html("meter", { value: chance, low: 0.25, high: 0.5, optimum: 1, "aria-hidden": "true" }),
        html("small", { id: "chance" }, words().chanceTrue(percent(chance))),
      ),
      stepper("more", "+", 1),
    ),
    session.refusal && html("p", { id: "refusal", class: "refusal" }, session.refusal),
    button("bid", "primary", bid, words().placeBid(words().bid(chosen.quantity, chosen.face))),
  ];
}

function faceChoice(face, offer, chosen) {
  const faces = words().faces(face);
  const pick = () =>
    Object.assign(chosen, { face, quantity: offer?.minimum_quantity ?? chosen.quantity });
  return html(
    "label",
    { class: offer ? "" : "closed" },
    html("input", {
      id: `face-${face}`,
      type: "radio",
      name: "face",
      checked: face === chosen.face,
      "aria-label": offer
        ? words().faceFrom(faces, offer.minimum_quantity)
        : words().faceClosed(faces),
      onchange: () => change(pick),
    }),
    die(face),
    html("small", { "aria-hidden": "true" }, offer ? `${offer.minimum_quantity}+` : "–"),
  );
}

function callButton(action, { state }) {
  const { seat, odds } = session.peek;
  const { at_least, exactly } = oddsOf(state.last_bid.bid, odds);
  const chance = percent(action === "dudo" ? 1 - at_least : exactly);
  const hint = html("small", {}, words().callOdds[action](chance));
  return button(
    action,
    `call ${action}`,
    () => call(action, seat),
    words().call[action],
    " ",
    hint,
  );
}

/** What a screen reader should say after a change to the picker. */
export function turnAnnouncement() {
  const { bid: chosen, odds } = session.peek;
  if (session.refusal || !chosen) return session.refusal ?? "";
  const chance = words().chanceTrue(percent(oddsOf(chosen, odds).at_least));
  return `${words().bid(chosen.quantity, chosen.face)}, ${chance}`;
}
