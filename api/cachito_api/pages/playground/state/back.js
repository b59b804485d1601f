// The browser's history has an entry for each thing that is open, so that Back closes the latest.

import { goTo } from "./flow.js";
import { saved, session } from "./store.js";

let isGoingBack = false;

/** What closes each of them, latest first. The game stays as it is, and can be continued. */
function closings() {
  const isPlaying = saved.game && !session.isAwayFromGame;
  const covered = { peek: null, isCovered: true };
  return [
    session.sheet && { sheet: null },
    session.isRecapping && { isRecapping: false },
    session.lookingAt && { lookingAt: null },
    isPlaying && { isAwayFromGame: true, isSettingUp: false, ...covered },
    !isPlaying && session.isSettingUp && { isSettingUp: false },
  ].filter(Boolean);
}

export function keepHistoryInStep() {
  const wanted = closings().length;
  let depth = history.state?.depth ?? 0;
  if (isGoingBack) return;
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  if (depth === wanted) return;
  isGoingBack = true;
  history.go(wanted - depth);
}

addEventListener("popstate", () => {
  const isByTheReader = !isGoingBack;
  isGoingBack = false;
  if (isByTheReader && (history.state?.depth ?? 0) < closings().length) goTo(closings()[0]);
  else keepHistoryInStep();
});
