// While a sheet is open the browser's history has one more entry, so that Back closes it.

import { openSheet } from "./flow.js";
import { session } from "./store.js";

let isGoingBack = false;

export function keepHistoryInStep() {
  if (isGoingBack || Boolean(session.sheet) === Boolean(history.state?.hasSheet)) return;
  if (session.sheet) return history.pushState({ hasSheet: true }, "");
  isGoingBack = true;
  history.back();
}

// A reload closes the sheet.
history.replaceState(null, "");

addEventListener("popstate", () => {
  const isByTheReader = !isGoingBack;
  isGoingBack = false;
  if (isByTheReader) openSheet(null);
  else keepHistoryInStep();
});
