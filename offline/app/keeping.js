// Has the app's files kept for when there is no network, says how that stands, and tries again.

import { html } from "./static/dom.js";
import { words } from "./static/words.js";

const RETRY_MS = 15_000;
const notice = html("p", { id: "kept", class: "kept", role: "status" });
let standing = "beingKept";

function say(now = standing) {
  standing = now;
  notice.textContent = words()[standing];
}

async function isKept() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resume) => (worker.onstatechange = resume));
  }
  return worker?.state === "activated";
}

export async function keepForOffline() {
  document.querySelector("main").append(notice);
  new MutationObserver(() => say()).observe(document.documentElement, { attributes: true });
  if (!navigator.serviceWorker) return say("cannotBeKept");
  say();
  while (!(await isKept().catch(console.warn))) {
    say("notKeptYet");
    await new Promise((resume) => {
      addEventListener("online", resume, { once: true });
      setTimeout(resume, RETRY_MS);
    });
  }
  say("kept");
}
