// <cachito-table>: a view goes in, and a move comes out. It makes no request and holds no rule.

import { button, html, patchChildren } from "./dom.js";
import { felt, saidSoFar, standing } from "./felt.js";
import { leaving, moveButtons, smallPrint } from "./moves.js";
import { firstPick, moveOf, ownDice, picker } from "./picker.js";
import { liftedCups, outcomeOf, revealsIn, standings, textOf } from "./reveal.js";
import { DICE_STYLES } from "./styles/dice.js";
import { SCREEN_STYLES } from "./styles/screen.js";
import { guardTaps } from "./taps.js";
import { wordsFor } from "./words.js";

// Odds that come later than this do not change the bid on offer, as a finger may be on its way.
const LATE_ODDS_MS = 600;
const PROPERTIES = ["view", "odds", "sending", "preview"];

const slot = (name, ...fallback) => html("slot", { id: `slot-${name}`, name }, fallback);
const gameOf = (view) => view?.state.game_id;
const momentOf = (view) => `${view?.seat} ${view?.turn?.id} ${Boolean(view?.cup)}`;

export class CachitoTable extends HTMLElement {
  #given = {};
  #frame = html("div", { class: "frame" });
  #announcer = html("p", { id: "announcer", class: "unseen", role: "status" });
  #noteScene = guardTaps(this.#frame);
  #scene;
  // A view tells each thing once, and the screen goes on showing it.
  #told = {};
  #unread = [];
  #lastReadRound = 0;
  #pick;
  #hasPicked = false;
  #turnBegan = 0;
  #isLeaving = false;
  #movesMade = 0;

  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(this.prototype, name, {
        get() {
          return this.#given[name];
        },
        set(value) {
          if (name === "view") this.#take(value);
          this.#given[name] = value;
          this.#draw();
        },
      });
    }
  }

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [DICE_STYLES, SCREEN_STYLES];
    root.append(this.#frame, this.#announcer);
    // A page may have set these before this script arrived.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
  }

  focus() {
    const title = this.querySelector("h2") ?? this.shadowRoot.querySelector("h2");
    title?.focus({ preventScroll: true });
  }

  #take(view) {
    const last = this.view;
    if (view === last) return;
    if (!view || gameOf(view) !== gameOf(last) || view.state.round < last?.state.round) {
      [this.#told, this.#unread, this.#lastReadRound] = [{}, [], 0];
    }
    if (momentOf(view) !== momentOf(last)) {
      [this.#pick, this.#hasPicked, this.#turnBegan] = [undefined, false, performance.now()];
      Object.assign(this.#told, { news: "", answer: "" });
    }
    if (!view) return;
    if (view.state.round !== last?.state.round) this.#told.round = "";
    this.#queueReveals(view);

    const { events = [], moves_played: now } = view;
    const latest = events.filter(({ move_number: number = now }) => number === now);
    const texts = {
      round: events.findLast(({ kind }) => kind === "round")?.text,
      winner: textOf(events, "winner"),
      news: textOf(latest, "timeout", "forfeit", "seat"),
      answer: textOf(latest, "answer"),
    };
    for (const [name, text] of Object.entries(texts)) if (text) this.#told[name] = text;
    const spoken = latest.map(({ text }) => text).join(" ");
    if (spoken && spoken !== this.#told.spoken) this.#announcer.textContent = spoken;
    this.#told.spoken = spoken;
  }

  /** The one being read stays, and of those behind it only the latest. */
  #queueReveals(view) {
    const byRound = new Map(this.#unread.map((each) => [each.resolution.round, each]));
    const [reading] = byRound.keys();
    for (const each of revealsIn(view)) {
      if (each.resolution.round > this.#lastReadRound) byRound.set(each.resolution.round, each);
    }
    const latest = Math.max(...byRound.keys());
    const kept = [...byRound].filter(([round]) => round === reading || round === latest);
    this.#unread = kept.map(([, reveal]) => reveal);
  }

  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #play = (move) => {
    if (this.sending) return;
    // Leaving holds whenever it arrives.
    const guard = move.action === "forfeit" ? {} : { turn_id: this.view.turn.id };
    this.#isLeaving = false;
    this.#movesMade++;
    this.#draw();
    this.#emit("move", { ...move, ...guard });
  };

  #change = (changes) => {
    [this.#pick, this.#hasPicked, this.#told.answer] = [{ ...this.#pick, ...changes }, true, ""];
    this.#announcer.textContent = `${this.#pick.quantity} × ${this.#pick.face}`;
    this.#draw();
    this.#emit("pick", moveOf(this.view, this.#pick));
  };

  #askToLeave = (isLeaving) => {
    this.#isLeaving = isLeaving;
    this.#draw();
  };

  #readReveal = () => {
    const { resolution } = this.#unread.shift();
    this.#lastReadRound = resolution.round;
    this.#draw();
    this.#emit("read", resolution);
  };

  #draw() {
    const { view } = this;
    const [reveal] = this.#unread;
    const words = wordsFor(view ?? {});
    const hadFocus = this.shadowRoot.activeElement;
    let [kind, above, below] = ["empty"];
    if (reveal) [kind, above, below] = this.#revealScreen(reveal, words);
    else if (view?.turn) [kind, above, below] = this.#roundScreen(view, words);
    else if (view) {
      const told = standings(view, words, this.#told.winner);
      [kind, above] = ["winner", [slot("news"), told, slot("more")]];
      below = html("div", { id: "dock", class: "dock" }, html("slot", { id: "slot" }));
    }
    const table = { id: "table", class: `felt ${kind}`, tabindex: 0, role: "group" };
    const parts = view && [html("div", { ...table, "aria-label": words.table }, above), below];
    patchChildren(this.#frame, html("div", {}, parts));
    this.#frame.lang = this.#announcer.lang = words.language;

    const scene = reveal ? `reveal ${reveal.resolution.round}` : `${kind} ${momentOf(view)}`;
    if (scene !== this.#scene) this.shadowRoot.getElementById("table")?.scrollTo(0, 0);
    this.#scene = scene;
    this.#noteScene(`${scene} ${Boolean(this.sending)} ${this.#isLeaving} ${this.#movesMade}`);
    if (hadFocus && (!hadFocus.isConnected || hadFocus.matches(":disabled"))) this.focus();
  }

  #revealScreen(reveal, words) {
    const label = reveal.resolution.next_round ? words.nextRound : words.seeWinner;
    return [
      "reveal",
      liftedCups(reveal, words),
      html(
        "div",
        { id: "dock", class: "dock" },
        html("p", { id: "outcome", class: "outcome aside", tabindex: 0 }, outcomeOf(reveal)),
        button("continue", "primary", this.#readReveal, label),
      ),
    ];
  }

  #roundScreen(view, words) {
    const { state, turn, actions = [] } = view;
    const { round, news, answer } = this.#told;
    const isToMove = view.seat === turn.seat && actions.some((each) => each !== "forfeit");
    const history = state.record?.history ?? [];
    const toBeat = standing(view, words, round);
    const above = felt(
      view,
      words,
      slot("news", news && html("p", { id: "news", class: "also" }, news)),
      !isToMove && toBeat,
      history.length > 1 && saidSoFar(history, words),
      slot("more"),
      actions.includes("forfeit") && leaving(words, this.#isLeaving, this.#askToLeave, this.#play),
    );

    if (!this.#hasPicked && (!this.#pick || performance.now() - this.#turnBegan < LATE_ODDS_MS)) {
      this.#pick = actions.includes("bid") ? firstPick(view, this.odds) : undefined;
    }
    const pick = this.#pick;
    const preview = (pick?.showing.length && this.preview) || {};
    const isReady = !preview.refusal && !preview.isPending;
    const title = this.sending ? words.sending : isToMove ? words.toMove : view.prompt;
    const group = (id, ...parts) =>
      html("fieldset", { id, class: id, disabled: Boolean(this.sending), role: "none" }, parts);
    const hint = preview.refusal ?? words.tapToShow;
    const dock = html(
      "div",
      { id: "dock", class: "dock" },
      html(
        "div",
        { id: "seen", class: "seen" },
        html(
          "div",
          { class: isToMove ? "row title" : "row title waiting" },
          slot("title", title && html("h2", { id: "title", tabindex: -1 }, title)),
          slot("beside-title"),
        ),
        isToMove && toBeat,
        view.cup && group("own-dice", ownDice(view, words, pick, this.#change)),
        view.cup && pick && turn.may_show && html("small", { id: "showing", class: "note", role: "status" }, hint),
      ),
      html(
        "div",
        { id: "controls", class: "controls" },
        answer && html("p", { id: "refusal", class: "answer aside", tabindex: 0 }, answer),
        group(
          "choices",
          pick && picker(view, words, pick, this.#change, this.odds, preview.chance),
          moveButtons(view, words, this.odds, pick && moveOf(view, pick), isReady, this.#play),
          isToMove && smallPrint(view, words),
        ),
        html("slot", { id: "slot" }),
      ),
    );
    return [isToMove ? "turn" : "watching", above, dock];
  }
}

if (!customElements.get("cachito-table")) customElements.define("cachito-table", CachitoTable);
