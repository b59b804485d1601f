// <cachito-review>: a review goes in, and the player steps through their game. It makes no request.

import { boardScreen, retryScreen } from "./review/board.js";
import { overviewScreen } from "./review/overview.js";
import { gradedAt, nextFault, shuffled, stepFrom } from "./review/places.js";
import { REVIEW_STYLES } from "./review/review.css.js";
import en from "./review/words/en.js";
import es from "./review/words/es.js";
import fr from "./review/words/fr.js";
import zh from "./review/words/zh.js";
import { ScreenElement } from "./shared/element.js";
import { FELT_STYLES } from "./shared/felt.css.js";
import { FRAME_STYLES } from "./shared/frame.css.js";
import { guardTaps } from "./shared/taps.js";
import { THEME } from "./shared/theme.css.js";
import { wordsFor } from "./shared/words.js";

export const WORDS = { en, es, fr, zh };
// The graph and the coach's words take this much of the height that the felt has in a game.
const HEIGHT_BESIDE_THE_FELT = 130;

export class CachitoReview extends ScreenElement {
  static properties = ["review"];
  static styles = [THEME, FRAME_STYLES, FELT_STYLES, REVIEW_STYLES];

  // Which of the review's rounds is on show and which move in it, or undefined for the overview.
  #place;
  // While a turn is tried again: the `choices` in their mixed order, and any that was `picked`.
  #retry;
  #noteScene = guardTaps(this.shadowRoot, ({ target }) => target.closest(".guarded"));

  constructor() {
    super();
    this.shadowRoot.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** The same game again, as in another language or with more rounds, keeps the player's place. */
  accepts(_, review) {
    const opening = (each) => JSON.stringify([each?.seat, each?.rounds[0]?.history, each?.rounds[0]?.resolution?.cups]);
    if (opening(review) !== opening(this.review) || !review?.rounds[this.#place?.round]) this.#place = undefined;
    this.#retry = undefined;
    return true;
  }

  #actions = {
    go: (place) => {
      [this.#place, this.#retry] = [place, undefined];
      this.draw();
      this.announce(this.byId("verdict")?.textContent ?? "");
    },
    step: (by) => this.#actions.go(stepFrom(this.review, this.#place, by)),
    toRound: (round) => {
      const { rounds, moves } = this.review;
      if (!rounds[round]) return;
      const fault = moves.find((each) => each.round === rounds[round].round && each.text);
      this.#actions.go({ round, at: fault?.history_index ?? rounds[round].history.length });
    },
    toNextFault: () => this.#actions.go(nextFault(this.review, this.#place) ?? this.#place),
    tryAgain: () => {
      this.#retry = { choices: shuffled(gradedAt(this.review, this.#place).choices) };
      this.announce("");
      this.draw();
      this.focus();
    },
    pick: (picked) => {
      this.#retry = { ...this.#retry, picked };
      this.draw();
      this.announce(this.byId("verdict").textContent);
    },
  };

  #onKey(event) {
    if (!this.review || event.altKey || event.ctrlKey || event.metaKey) return;
    const { go, step, toRound, toNextFault } = this.#actions;
    const round = this.#place?.round ?? -1;
    // The graph is a slider of rounds.
    const by = event.target.id === "graph" ? (sign) => toRound(round + sign) : step;
    const keys = this.#retry
      ? { Escape: () => go(this.#place) }
      : {
          ArrowRight: () => by(1),
          ArrowLeft: () => by(-1),
          PageDown: () => toRound(round + 1),
          PageUp: () => toRound(round - 1),
          Home: () => go(undefined),
          End: () => toRound(this.review.rounds.length - 1),
          m: toNextFault,
        };
    if (!Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  }

  render() {
    const { review } = this;
    if (!review) return { kind: "empty" };
    const usual = wordsFor(review, WORDS);
    const words = {
      ...usual,
      grade: (grade) => usual.grades[grade] ?? grade,
      term: (code) => (code === "forfeit" ? usual.left : usual.term(code)),
    };
    const screenFor = this.#retry ? retryScreen : this.#place ? boardScreen : overviewScreen;
    const { kind, parts } = screenFor({ review, words, place: this.#place, retry: this.#retry }, this.#actions);
    const layout = this.layoutFor(review.seats.length, this.#retry ? 0 : HEIGHT_BESIDE_THE_FELT);
    return { kind: `${kind} ${layout}`, language: words.language, parts };
  }

  drawn() {
    this.#noteScene(Boolean(this.#retry));
    const [trail, current] = [this.byId("trail"), this.shadowRoot.querySelector(".chip[aria-current]")];
    if (current) trail.scrollLeft = current.offsetLeft - trail.offsetLeft - (trail.clientWidth - current.clientWidth) / 2;
  }
}

CachitoReview.define("cachito-review");
