// Counting down the time that a view gave.

import { html } from "../shared/dom.js";

const MOST_HURRIED_SECONDS = 10;

/** The time of the seat to move, so many `seconds` after its view came. A reveal is not counted. */
export function timeAfter(clock, seconds) {
  if (!clock) return undefined;
  const left = Math.ceil(Math.max(0, Math.min(clock.turn_seconds, clock.seconds_left - seconds)));
  const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
  const twoDigits = (number) => String(number).padStart(2, "0");
  return {
    text: `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(left % 60)}`,
    share: left / clock.turn_seconds,
    isShort: left <= Math.min(MOST_HURRIED_SECONDS, clock.turn_seconds / 3),
  };
}

export function clockFace(time, words) {
  const attributes = { id: "clock", part: "clock", role: "timer", "aria-label": words.timeLeft };
  return time && html("span", { ...attributes, class: time.isShort ? "clock hurry" : "clock" }, time.text);
}

export function timeBar(time) {
  return time && html("progress", { value: time.share, class: time.isShort && "hurry", "aria-hidden": "true" });
}
