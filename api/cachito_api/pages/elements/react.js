// The elements as components, for React 18 and later, on a server too.

"use client";

import { createElement, forwardRef, useEffect, useImperativeHandle, useLayoutEffect, useRef } from "react";
import "./cachito-review.js";
import "./cachito-table.js";

// React 18 warns of a layout effect on a server, where neither kind runs.
const useBeforePaint = globalThis.document ? useLayoutEffect : useEffect;

/** React would turn a property into an attribute when it hydrates, and React 18 always. */
function componentFor(tag, properties, handlers) {
  return forwardRef(function Component({ className, ...props }, outerRef) {
    const ref = useRef(null);
    useImperativeHandle(outerRef, () => ref.current);
    useBeforePaint(() => {
      const [element, listening] = [ref.current, new AbortController()];
      for (const name of properties) element[name] = props[name];
      for (const [name, type] of Object.entries(handlers)) {
        element.addEventListener(type, ({ detail }) => props[name]?.(detail), { signal: listening.signal });
      }
      return () => listening.abort();
    });
    const others = Object.entries(props).filter(([name]) => !properties.includes(name) && !(name in handlers));
    return createElement(tag, { ...Object.fromEntries(others), class: className, ref });
  });
}

export const CachitoTable = componentFor("cachito-table", ["view", "odds", "sending", "preview"], {
  onMove: "move",
  onCue: "cue",
  onPick: "pick",
  onRead: "read",
});
export const CachitoReview = componentFor("cachito-review", ["review"], {});
