// What a finger may do to the page's own controls. Opening a cup takes a press that is held, which
// no number of taps adds up to. The table screen guards its own.

import { button, html } from "../dom.js";
import { guardTaps } from "../../embed/shared/taps.js";

const HOLD_MS = 500;
// A finger that rests wobbles by less than this.
const SLIP_PX = 12;

let press = null;

/** It acts once it has been held, if it is still for the same `subject`. */
export function holdButton(id, kind, subject, act, ...label) {
  const attributes = { class: `${kind} hold`, "data-subject": subject };
  return button(id, attributes, act, html("span", { class: "fill" }), label);
}

const isOwnTap = (click) => click.composedPath()[0].getRootNode() === document && !press?.isMadeUp;

/** Call this with each drawing, with a name that changes whenever the buttons come to mean something else. */
export const noteScreen = guardTaps(document, isOwnTap);

function begin({ target, width, pressure, button: pressed, screenX, screenY }) {
  release();
  // VoiceOver makes up a press that touches nothing.
  press = { isMadeUp: width < 1 && !pressure, screenX, screenY };
  const control = target.closest?.(".hold");
  if (!control || pressed) return;
  const { subject } = control.dataset;
  press.filling = control.querySelector(".fill").animate({ width: ["0", "100%"] }, HOLD_MS);
  const act = () => control.isConnected && control.dataset.subject === subject && control.click();
  press.timer = setTimeout(act, HOLD_MS);
}

function release() {
  press?.filling?.cancel();
  clearTimeout(press?.timer);
}

function follow({ screenX, screenY }) {
  if (press && Math.hypot(screenX - press.screenX, screenY - press.screenY) > SLIP_PX) release();
}

function ignoreATapOnAHold(click) {
  // A keyboard's click has no count, and TalkBack's comes with the button still down.
  if (!click.detail || click.buttons || press?.isMadeUp) return;
  if (click.target.closest?.(".hold")) {
    click.preventDefault();
    click.stopPropagation();
  }
}

addEventListener("pointerdown", begin, { capture: true });
addEventListener("pointermove", follow, { capture: true });
addEventListener("click", ignoreATapOnAHold, { capture: true });
for (const kind of ["pointerup", "pointercancel", "pagehide"]) addEventListener(kind, release);
document.addEventListener("visibilitychange", release);
// A long press would otherwise open the browser's own menu.
addEventListener("contextmenu", (event) => event.target.closest?.(".hold") && event.preventDefault());
