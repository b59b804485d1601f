// Starts the playground on the device's own referee, and has its files kept for next time.

import { createFetch } from "./cachito-offline/index.js";
import { keepForOffline } from "./keeping.js";
import { line } from "./static/client/api.js";
import { button, html, show } from "./static/dom.js";
import { language, words } from "./static/state/words.js";

const bar = html("progress", { id: "loading", "aria-label": words().loadingReferee });
const referee = createFetch({ onProgress: (share) => (bar.value = share) });

// The API panel's commands are then ones that a local server would answer.
line.root = "http://127.0.0.1:8000/";
line.fetch = (url, request) =>
  url.pathname === "/openapi.json"
    ? fetch(new URL("openapi.json", import.meta.url), request)
    : referee(url, request);

document.documentElement.lang = language();

const SILENCE_MS = 20_000;

/** A browser waits for a script for ever, if the network says nothing. */
function silence() {
  const error = new TypeError("The app's scripts stopped arriving.");
  return new Promise((_, reject) => setTimeout(reject, SILENCE_MS, error));
}

async function load() {
  show("trouble");
  show("stage", html("div", { class: "card stack" }, words().loadingReferee, bar));
  let retry = load;
  try {
    await referee.start();
    // A browser does not ask twice for a script that failed.
    retry = () => location.reload();
    await Promise.race([import("./static/main.js"), silence()]);
    // Only now, so that it finds the engine in the browser's cache rather than fetch it twice.
    keepForOffline();
  } catch (error) {
    console.warn(error);
    show("stage");
    const again = button("retry", "quiet", retry, words().retry);
    show("trouble", html("div", { class: "refusal row spread" }, words().refereeFailed, again));
  }
}

load();
