// What both elements are: a function of their properties, drawn once for all that are set together.

import { html, patchChildren, styleSheet } from "./dom.js";

// So that a server can import the elements, though it has no DOM.
const Base = globalThis.HTMLElement ?? class {};
// The height that a ring of cups needs, upright and on its side, for up to so many rivals.
const RINGS = [
  [3, 500, 300],
  [5, 660, 430],
  [7, 780, 540],
];

export class ScreenElement extends Base {
  #given = {};
  #frame = html("div", { class: "frame", part: "frame" });
  #announcer = html("p", { id: "announcer", class: "unseen", role: "status" });
  #sizes = globalThis.ResizeObserver && new ResizeObserver(() => this.#resized());
  #size = [390, 844];
  #isStale = false;

  /** A subclass has `properties`, `styles` and `render()`, and may have `accepts()` and `drawn()`. */
  static define(tag) {
    for (const name of this.properties) {
      Object.defineProperty(this.prototype, name, {
        get() {
          return this.#given[name];
        },
        set(value) {
          if (value === this.#given[name] || this.accepts?.(name, value) === false) return;
          this.#given[name] = value;
          this.#drawSoon();
        },
      });
    }
    if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, this);
  }

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    // jsdom, in which apps test their own code, has no such sheets.
    if (root.adoptedStyleSheets) root.adoptedStyleSheets = this.constructor.styles.map(styleSheet);
    root.append(html("div", { class: "box" }, this.#frame), this.#announcer);
    root.addEventListener("scroll", () => this.#markWhatScrolls(), { capture: true });
    root.addEventListener("slotchange", () => this.#markWhatScrolls());
  }

  connectedCallback() {
    // A page may have set these before this script arrived.
    for (const name of this.constructor.properties.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
    this.#sizes?.observe(this);
    this.#drawSoon();
  }

  disconnectedCallback() {
    this.#sizes?.disconnect();
  }

  focus() {
    if (this.#isStale) this.draw();
    const titles = [this.querySelector("[slot=title] [tabindex]"), this.shadowRoot.querySelector("h2"), this.byId("table")];
    for (const title of titles) {
      title?.focus({ preventScroll: true });
      if (title && title.getRootNode().activeElement === title) return;
    }
  }

  byId(id) {
    return this.shadowRoot.getElementById(id);
  }

  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  announce(text) {
    if (this.#announcer.textContent !== text) this.#announcer.textContent = text;
  }

  /** The classes that lay a table out. `reserved` is height that this screen uses for other things. */
  layoutFor(seats, reserved = 0) {
    const [width, height] = [this.#size[0], this.#size[1] - reserved];
    const isWide = width >= 500 && width > 1.15 * this.#size[1];
    const needed = RINGS.find(([rivals]) => seats - 1 <= rivals)?.[isWide ? 2 : 1];
    const isShort = height < (isWide ? 430 : 680);
    const seating = height >= needed ? (seats > 4 ? "ring crowded" : "ring") : "grid";
    return `${isWide ? "wide" : "upright"} ${seating} ${isShort ? "short" : "tall"}`;
  }

  draw() {
    this.#isStale = false;
    if (this.clientHeight) this.#size = [this.clientWidth, this.clientHeight];
    const hadFocus = this.shadowRoot.activeElement;
    const { kind = "", language = "en", parts } = this.render() ?? {};
    this.#frame.className = `frame ${kind}`;
    this.#frame.lang = this.#announcer.lang = language;
    patchChildren(this.#frame, html("div", {}, parts));
    this.#markWhatScrolls();
    if (hadFocus && (!hadFocus.isConnected || hadFocus.matches(":disabled"))) this.focus();
    this.drawn?.();
  }

  #drawSoon() {
    this.#isStale = true;
    queueMicrotask(() => this.#isStale && this.draw());
  }

  #resized() {
    if (this.clientWidth !== this.#size[0] || this.clientHeight !== this.#size[1]) this.draw();
  }

  /** A part with more in it than fits shows that, and a keyboard can scroll it. */
  #markWhatScrolls() {
    for (const part of this.shadowRoot.querySelectorAll(".scrolls")) {
      const hidden = part.scrollHeight - part.clientHeight;
      part.toggleAttribute("data-more", hidden - part.scrollTop > 3);
      if (hidden > 0) part.tabIndex = 0;
    }
  }
}
