// When things change: at once, after a reply, or not at all because something newer came first.

import * as api from "../client/api.js";
import { follow, save, session } from "./store.js";

export const flow = { redraw: () => {} };

let pending = null;
const lookups = new Map();

export function isBusy() {
  const isLoading = [...lookups.values()].some((each) => each.isLoading);
  return Boolean(pending) || isLoading;
}

export function isMoving() {
  return Boolean(pending && !pending.yields);
}

export function cancel({ onlyIfItYields = false } = {}) {
  if (!pending || (onlyIfItYields && !pending.yields)) return;
  pending.controller.abort();
  pending = null;
}

/** The way out of a wait for a step, if there is one. It then counts as failed. */
export function wayOut() {
  const trouble = pending && { error: new api.Failure(), retry: pending.retry };
  return trouble && (() => (cancel(), view({ trouble })));
}

/** If another tab has moved on, drop what this one was doing and show that instead. */
export function catchUp() {
  if (!follow()) return false;
  cancel();
  api.dropSecrets();
  Object.assign(session, { peek: null, pick: null, refusal: null, trouble: null, sent: null });
  Object.assign(session, { isCovered: true, isRecapping: false });
  flow.redraw();
  return true;
}

/** Change only what this tab shows. It never waits, and is never refused. */
export function view(changes) {
  Object.assign(session, changes);
  flow.redraw();
}

/** Go to another screen. A game that was being started, or that failed to, is no longer wanted. */
export function goTo(changes) {
  if (!session.sent) {
    cancel();
    session.trouble = null;
  }
  view(changes);
}

export const openSheet = (sheet) => view({ sheet });

/** Change what is saved, unless the change was aimed at a game that is out of date. */
export function change(edit) {
  if (catchUp()) return;
  session.refusal = null;
  edit();
  save();
  flow.redraw();
}

/**
 * Run `work`, which calls the service and returns the change to make. Nothing changes until then,
 * so it can be retried or cancelled. A step that `yields` gives way to any other.
 */
export async function step(work, { yields = false } = {}) {
  if (!yields) cancel({ onlyIfItYields: true });
  if (pending || catchUp()) return;
  const controller = new AbortController();
  const retry = () => step(work, { yields });
  pending = { controller, yields, retry };
  view({ refusal: null, trouble: null });
  let edit = null;
  try {
    edit = await work(controller.signal);
  } catch (error) {
    if (controller.signal.aborted) return;
    if (!(error instanceof api.Failure)) reportError(error);
    session.trouble = { error, retry };
  }
  if (controller.signal.aborted) return;
  pending = null;
  if (edit) change(edit);
  else flow.redraw();
}

/**
 * Something to show that the service knows, such as odds. This gives what it has for `question`,
 * or undefined, and redraws when the answer comes. `orLast` accepts the answer before meanwhile.
 */
export function lookUp(name, question, ask, { orLast = false } = {}) {
  const key = JSON.stringify(question);
  let entry = lookups.get(name);
  if (entry?.key !== key) {
    entry?.controller.abort();
    const last = entry?.answer ?? entry?.last;
    entry = { key, last, isLoading: true, controller: new AbortController() };
    lookups.set(name, entry);
    ask(entry.controller.signal)
      .then(
        (answer) => (entry.answer = answer),
        (error) => (entry.error = error),
      )
      .then(() => {
        entry.isLoading = false;
        if (!entry.controller.signal.aborted) flow.redraw();
      });
  }
  entry.isWanted = true;
  return entry.answer ?? (orLast ? entry.last : undefined);
}

/** After a draw: stop asking for what it did not need, and give the first failure of the rest. */
export function settleLookUps() {
  let trouble = null;
  for (const [name, entry] of lookups) {
    if (!entry.isWanted && !entry.answer) {
      entry.controller.abort();
      lookups.delete(name);
    } else if (entry.error) trouble ??= { error: entry.error, retry: retryLookUps };
    entry.isWanted = false;
  }
  return trouble;
}

function retryLookUps() {
  for (const [name, entry] of lookups) if (entry.error) lookups.delete(name);
  flow.redraw();
}
