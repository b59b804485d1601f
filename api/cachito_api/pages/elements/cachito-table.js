// <cachito-table>: a view goes in, and a move comes out. It makes no request and holds no rule.

import { html } from "./shared/dom.js";
import { ScreenElement } from "./shared/element.js";
import { FELT_STYLES } from "./shared/felt.css.js";
import { FRAME_STYLES } from "./shared/frame.css.js";
import { guardTaps } from "./shared/taps.js";
import { THEME } from "./shared/theme.css.js";
import { wordsFor } from "./shared/words.js";
import { timeAfter } from "./table/clock.js";
import { animate, COUNTING_MS, cuesOn, wantsMotion } from "./table/cues.js";
import { menuButton, menuPanel } from "./table/menu.js";
import { firstPick, moveOf } from "./table/picker.js";
import { revealScreen, standingsScreen } from "./table/reveal.js";
import { isViewersTurn, roundScreen } from "./table/round.js";
import { TABLE_STYLES } from "./table/table.css.js";
import { cameTooLate, historyOf, isSameGame, wholeView } from "./table/view.js";

// Odds that come later than this do not change the bid on offer, as a finger may be on its way.
const LATE_ODDS_MS = 600;
const USUAL_REVEAL_SECONDS = 6;
const SHORTEST_REVEAL_SECONDS = 2;

const momentOf = (view) => `${view?.seat} ${view?.turn?.id} ${Boolean(view?.cup)}`;

export class CachitoTable extends ScreenElement {
  static properties = ["view", "odds", "sending", "preview"];
  static styles = [THEME, FRAME_STYLES, FELT_STYLES, TABLE_STYLES];

  #view;
  #viewCameAt = 0;
  #turnBeganAt = 0;
  // What the player has done.
  #pick;
  #hasPicked = false;
  #sent;
  #readRound;
  #menu = false;
  // What outlasts the view that told it: an answer for its turn, and a round for the menu.
  #answer;
  #lastResolution;

  #screen;
  #news;
  #cues = new Map();
  #tick;
  #closing;
  #noteScene = guardTaps(this.shadowRoot, ({ target }) => target.closest(".guarded")?.getRootNode() === this.shadowRoot);

  constructor() {
    super();
    this.shadowRoot.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#menu) return;
      event.preventDefault();
      this.#actions.showMenu(false);
      this.byId("menu-button").focus();
    });
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.#tick);
    clearTimeout(this.#closing?.timer);
    this.#closing = undefined;
  }

  accepts(name, given) {
    if (name !== "view") return true;
    const before = this.#view;
    if (given && isSameGame(given, before) && given.revision < before?.revision) return false;
    const view = (this.#view = given ? wholeView(given, before) : undefined);
    this.#viewCameAt = performance.now();
    if (!view || !before || !isSameGame(view, before) || view.state.round < before.state.round) {
      this.#sent = this.#readRound = this.#lastResolution = undefined;
    }
    if (momentOf(view) !== momentOf(before)) {
      [this.#pick, this.#hasPicked, this.#answer, this.#turnBeganAt] = [undefined, false, undefined, this.#viewCameAt];
    }
    if (!view?.last_round) this.#readRound = undefined;
    else this.#lastResolution = view.last_round.resolution;
    const latest = (view?.events ?? []).filter(
      ({ move_number: at = view.moves_played, already_played: isRepeat }) => at === view.moves_played && !isRepeat,
    );
    const answers = latest.filter(({ kind }) => kind === "answer").map(({ text }) => text);
    if (answers.length) this.#answer = answers.join("\n");
    const news = latest.map(({ text }) => text).join(" ");
    // An app may set a copy of the same view, as when the odds arrive.
    const isNews = news && (news !== this.#news || momentOf(view) !== momentOf(before));
    if (isNews || !view) this.announce(news);
    this.#news = news;
    return true;
  }

  #actions = {
    play: (move) => {
      if (this.sending) return;
      const view = this.#view;
      // These two hold whenever they arrive.
      const isForAnyTurn = move.action === "forfeit" || move.action === "resume";
      const made = isForAnyTurn ? move : { ...move, turn_id: view.turn.id };
      if (!isForAnyTurn) this.#sent = { move: made, seat: view.seat, round: view.state.round, at: historyOf(view).length };
      [this.#menu, this.#answer] = [false, undefined];
      this.draw();
      this.emit("move", made);
    },
    change: (changes) => {
      if (this.sending) return;
      [this.#pick, this.#hasPicked, this.#answer] = [{ ...this.#pick, ...changes }, true, undefined];
      if (this.#sent?.move.turn_id !== this.#view.turn.id) this.#sent = undefined;
      this.announce(`${this.#pick.quantity} × ${this.#pick.face}`);
      this.draw();
      this.emit("pick", moveOf(this.#view, this.#pick));
    },
    showMenu: (menu) => {
      this.#menu = menu;
      this.draw();
    },
    closeReveal: () => {
      const { resolution } = this.#view.last_round;
      this.#readRound = resolution.round;
      this.draw();
      this.emit("read", resolution);
    },
  };

  get #time() {
    return timeAfter(this.#view?.clock, (performance.now() - this.#viewCameAt) / 1000);
  }

  get #isRevealing() {
    const view = this.#view;
    const hasMoved = historyOf(view).some(({ seat }) => seat === view.seat);
    return view.last_round && view.last_round.resolution.round !== this.#readRound && !hasMoved;
  }

  render() {
    const view = this.#view;
    const children = html("div", { id: "children", class: "children scrolls" }, html("slot"));
    this.#screen = undefined;
    if (!view) return { kind: "empty", parts: html("div", { id: "dock", class: "dock" }, children) };

    if (!this.#hasPicked && (!this.#pick || performance.now() - this.#turnBeganAt < LATE_ODDS_MS)) {
      this.#pick = isViewersTurn(view) && view.actions.includes("bid") ? firstPick(view, this.odds) : undefined;
    }
    const words = wordsFor(view);
    const isLate = this.#sent && cameTooLate(this.#sent, view);
    const given = {
      view,
      words,
      odds: this.odds,
      sending: this.sending,
      preview: this.preview,
      pick: isViewersTurn(view) ? this.#pick : undefined,
      time: this.#time,
      answer: this.#answer ?? (isLate && words.tooLate),
      menu: this.#menu,
      lastResolution: this.#lastResolution,
    };
    const screenFor = this.#isRevealing ? revealScreen : view.turn ? roundScreen : standingsScreen;
    const { kind, facts, table, dock } = screenFor(given, this.#actions);
    this.#screen = kind;
    return {
      kind: `${kind} ${this.layoutFor(view.state.dice_counts.length)}`,
      language: words.language,
      parts: [
        html("div", { id: "bar", class: "bar", part: "bar" }, facts, menuButton(this.#menu, words, this.#actions.showMenu)),
        menuPanel(given, this.#actions),
        table,
        html("div", { id: "dock", class: "dock", part: "dock" }, dock, children),
      ],
    };
  }

  drawn() {
    const view = this.#view;
    this.#noteScene(`${this.#screen} ${momentOf(view)} ${this.#menu} ${this.#sent?.move.turn_id}`);
    clearTimeout(this.#tick);
    if (!this.isConnected) return;
    if (view?.clock) {
      const left = view.clock.seconds_left * 1000 - (performance.now() - this.#viewCameAt);
      if (left > 0) this.#tick = setTimeout(() => this.draw(), (left % 1000) + 1);
    }
    this.#closeRevealInTime();

    const heard = this.#cues;
    this.#cues = view ? cuesOn(this.#screen, view, this.#time) : new Map();
    for (const [name, cue] of this.#cues) if (!heard.has(name)) this.#cue(cue);
  }

  /** At a table with a clock, and for whoever only watches, nobody need tap. */
  #closeRevealInTime() {
    const view = this.#view;
    const round = this.#screen === "reveal" && `${view.state.game_id} ${view.last_round.resolution.round}`;
    if (this.#closing?.round === round) return;
    clearTimeout(this.#closing?.timer);
    this.#closing = { round };
    if (!round) return;
    const isWatching = view.seat === undefined ? "seal" in view : !view.state.dice_counts[view.seat];
    const { clock, reveal_seconds: whole = isWatching ? USUAL_REVEAL_SECONDS : undefined } = view;
    const seconds = clock ? clock.seconds_left - clock.turn_seconds : whole;
    if (seconds === undefined) return;
    const close = () => this.#view?.last_round && this.#actions.closeReveal();
    this.#closing.timer = setTimeout(close, 1000 * Math.max(seconds, SHORTEST_REVEAL_SECONDS));
  }

  #cue(cue) {
    if (wantsMotion()) animate(this.shadowRoot, cue);
    if (cue.kind === "bid" || cue.kind === "roll") this.#showTheSeatToMove();
    if (cue.kind === "loss" && wantsMotion()) setTimeout(() => this.emit("cue", cue), COUNTING_MS);
    else this.emit("cue", cue);
  }

  #showTheSeatToMove() {
    const [seats, seat] = [this.byId("seats"), this.shadowRoot.querySelector(".seat[aria-current]")];
    if (seat) seats.scrollTop = seat.offsetTop - seats.offsetTop - (seats.clientHeight - seat.clientHeight) / 2;
  }
}

CachitoTable.define("cachito-table");
