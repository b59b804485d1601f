// One player's phone. The elements draw the game and its review, and this keeps the link to the host.

import "/embed/cachito-review.js";
import "/embed/cachito-table.js";
import { WORDS } from "./words.js";

const RETRY_MS = 1000;
// The host says something every few seconds, so a longer silence means that the network has gone.
const SILENCE_MS = 10_000;

const $ = (id) => document.getElementById(id);
const element = (tag, textContent, className = "") => Object.assign(document.createElement(tag), { textContent, className });
const table = document.querySelector("cachito-table");
let words = WORDS[navigator.language.split("-")[0]] ?? WORDS.en;

// From the host: views, and who wants a rematch.

let stream;
let silence;

function listen() {
  stream?.close();
  stream = new EventSource("views");
  stream.onmessage = ({ data }) => {
    const { view, isWholeStory, rematch } = JSON.parse(data);
    expectMore();
    say("");
    if (view) show(view, isWholeStory);
    if (rematch) showTheRematch(rematch);
  };
  stream.onerror = async () => {
    say(words.offline);
    // A stream does not say why it failed.
    const isDead = (await fetch("rules").catch(() => undefined))?.status === 404;
    if (!isDead) return;
    stream.close();
    clearTimeout(silence);
    table.hidden = $("open-rules").hidden = $("open-story").hidden = true;
    say(words.dead);
  };
  expectMore();
}

function expectMore() {
  clearTimeout(silence);
  silence = setTimeout(() => {
    say(words.offline);
    listen();
  }, SILENCE_MS);
}

function say(text) {
  if ($("status").textContent !== text) $("status").textContent = text;
}

function show(view, isWholeStory) {
  table.view = view;
  $("after-the-game").hidden = Boolean(view.turn);
  if (isWholeStory) {
    $("story").replaceChildren();
    speak(view);
  }
  $("story").append(...view.events.map(({ kind, text }) => element("p", text, kind)));
  $("story").scrollTop = $("story").scrollHeight;
}

function speak({ language, terms }) {
  words = WORDS[language];
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-words]")) each.textContent = words[each.dataset.words];
  $("text").placeholder = $("text").ariaLabel = words.type;
  $("open-review").textContent = terms.review;
  $("open-rules").hidden = $("open-story").hidden = false;
}

function showTheRematch({ isOn, names, hasAsked }) {
  const listed = new Intl.ListFormat(document.documentElement.lang).format(names);
  $("rematch-news").textContent = names.length ? (isOn ? words.playing : words.asking)(listed) : "";
  $("rematch").textContent = isOn ? words.join : words.rematch;
  $("rematch").disabled = hasAsked;
}

// To the host. A move has its turn's id, so it is safe to send again until the host has answered.

async function ask(path, message) {
  const posting = message && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(message) };
  for (;;) {
    try {
      const reply = await fetch(path, { ...posting, signal: AbortSignal.timeout(SILENCE_MS) });
      if (reply.status < 500) return reply.ok ? await reply.json() : {};
    } catch {
      say(words.offline);
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

const act = (said) => ask("act", { ...said, seal: table.view.seal });

table.addEventListener("move", async ({ detail }) => {
  table.sending = true;
  await act({ move: detail });
  table.sending = false;
});

$("chat").onsubmit = async (event) => {
  event.preventDefault();
  const text = $("text").value;
  const { outcome } = await act({ text, turn_id: table.view.turn?.id });
  $("not-understood").textContent = outcome === "ignored" ? words.notUnderstood : "";
  if ($("text").value !== text) return;
  // What was not understood stays to be mended, and is selected so that typing replaces it.
  if (outcome === "played" || outcome === "answered") $("text").value = "";
  else $("text").select();
};

$("rematch").onclick = () => ask("rematch", {});

$("open-story").onclick = () => {
  $("story-sheet").showModal();
  $("story").scrollTop = $("story").scrollHeight;
};

$("open-rules").onclick = async () => {
  const { sections = [] } = await ask("rules");
  $("rules").replaceChildren(...sections.flatMap(({ title, text }) => [element("h2", title), element("p", text)]));
  $("rules-sheet").showModal();
};

$("open-review").onclick = async () => {
  const review = await ask("review");
  if (!review.rounds) return;
  document.querySelector("cachito-review").review = review;
  $("review-sheet").showModal();
};

listen();
