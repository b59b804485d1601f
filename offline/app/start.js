// Starts the playground on the device's own referee, and has its files kept for next time.

import { createFetch } from "./cachito-offline/index.js";
import { line } from "./static/api.js";
import { html, show } from "./static/dom.js";
import { language, words } from "./static/words.js";

const bar = html("progress", { id: "loading", "aria-label": words().loadingReferee });
const referee = createFetch({ onProgress: (share) => (bar.value = share) });

// The API panel's commands are then ones that a local server would answer.
line.root = "http://127.0.0.1:8000/";
line.fetch = (url, request) =>
  url.pathname === "/openapi.json"
    ? fetch(new URL("openapi.json", import.meta.url), request)
    : referee(url, request);

document.documentElement.lang = language();
show("screen", html("div", { class: "card stack" }, words().loadingReferee, bar));
try {
  await referee.start();
  await import("./static/main.js");
  // Only now, so that it finds the engine in the browser's cache rather than fetch it twice.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
} catch (error) {
  console.warn(error);
  show("screen");
  show("trouble", html("p", { class: "refusal" }, words().refereeFailed));
}
