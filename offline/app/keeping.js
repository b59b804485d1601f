// Has the app's files kept for when there is no network, says how that stands, and tries again.

import { html } from "./static/dom.js";
import { words } from "./static/state/words.js";

const RETRY_MS = 15_000;
const PATIENCE_MS = 30_000;
const notice = html("p", { id: "kept", class: "kept", role: "status" });
let standing = "beingKept";

function say(now = standing) {
  standing = now;
  notice.textContent = words()[standing];
}

async function isKept() {
  const { serviceWorker } = navigator;
  const found = await serviceWorker.getRegistration();
  const isOurs = found?.active && found.scope === new URL(".", location).href;
  const registration = isOurs ? found : await serviceWorker.register("service-worker.js");
  const worker = registration.active ?? registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resume) => (worker.onstatechange = resume));
  }
  if (worker?.state !== "activated") return false;
  // It answers true, or else false while it fetches what is missing, and then true or null.
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("confirm", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => (data === false ? say("beingKept") : resolve(data));
    setTimeout(resolve, RETRY_MS);
  });
}

export async function keepForOffline() {
  document.querySelector("main").append(notice);
  new MutationObserver(() => say()).observe(document.documentElement, { attributes: true });
  if (!navigator.serviceWorker) return say("cannotBeKept");
  say();
  // The files can go at any time, so even a yes is asked again.
  for (;;) {
    // A network that goes silent ends neither the worker's registration nor its saving.
    const silence = new Promise((resume) => setTimeout(resume, PATIENCE_MS));
    say((await Promise.race([isKept().catch(console.warn), silence])) ? "kept" : "notKeptYet");
    await new Promise((resume) => {
      window.ononline = document.onvisibilitychange = resume;
      setTimeout(resume, RETRY_MS);
    });
  }
}
