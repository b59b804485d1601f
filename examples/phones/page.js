// One player's phone. The table screen draws the game, and this keeps the link to the host.

import "/embed/cachito-table.js";

const POLL_MS = 400;
const WORDS = {
  en: {
    story: "Story", send: "Send", close: "Close", rematch: "Play again", back: "I’m back",
    type: "Type a move, or “help”", waiting: "Waiting for", offline: "No connection. Trying again…",
    dead: "This link no longer works. Ask the host for a new one.", away: "A computer is playing for you.",
  },
  es: {
    story: "Relato", send: "Enviar", close: "Cerrar", rematch: "Jugar otra vez", back: "Ya volví",
    type: "Escribe una jugada, o «ayuda»", waiting: "Esperando a", offline: "Sin conexión. Reintentando…",
    dead: "Este enlace ya no sirve. Pide otro al anfitrión.", away: "La computadora juega por ti.",
  },
  fr: {
    story: "Récit", send: "Envoyer", close: "Fermer", rematch: "Rejouer", back: "Me revoilà",
    type: "Tape un coup, ou « aide »", waiting: "On attend", offline: "Pas de connexion. Nouvel essai…",
    dead: "Ce lien ne marche plus. Demandes-en un autre à l’hôte.", away: "L’ordinateur joue pour toi.",
  },
  zh: {
    story: "记录", send: "发送", close: "关闭", rematch: "再来一局", back: "我回来了",
    type: "输入叫法，或“帮助”", waiting: "等待", offline: "连不上，正在重试…",
    dead: "这个链接已失效，请向房主要一个新的。", away: "电脑正在替你玩。",
  },
};
const $ = (id) => document.getElementById(id);
const table = document.querySelector("cachito-table");
// A message stays here until the host has answered it. Its turn_id makes sending it twice safe.
const outbox = [];
let words = WORDS[navigator.language.split("-")[0]] ?? WORDS.en;
let [seen, wake] = [{}, () => {}];

function send(message) {
  outbox.push({ ...message, seal: seen.seal });
  table.sending ||= Boolean(message.move);
  wake();
}

function draw({ view, seconds, away, waiting, review }) {
  words = WORDS[view.language];
  document.documentElement.lang = view.language;
  if (view.seal !== seen.seal) $("story").replaceChildren();
  for (const { kind, text } of view.events) {
    $("story").append(Object.assign(document.createElement("p"), { className: kind, textContent: text }));
    $("story").scrollTop = $("story").scrollHeight;
  }
  seen = { seal: view.seal, since: view.told_to };
  table.view = away ? { ...view, actions: [] } : view;
  const labels = { "open-story": words.story, send: words.send, rematch: words.rematch, back: words.back };
  for (const [id, label] of Object.entries({ ...labels, review: view.terms.review })) $(id).textContent = label;
  for (const each of document.querySelectorAll(".close")) each.textContent = words.close;
  $("text").placeholder = $("text").ariaLabel = words.type;
  $("open-story").hidden = false;
  $("back").hidden = !(away && view.turn);
  $("review").hidden = Boolean(view.turn);
  $("rematch").hidden = Boolean(view.turn || waiting.length);
  $("clock").textContent = seconds === null ? "" : `${Math.ceil(seconds)} s`;
  if (waiting.length) say(`${words.waiting} ${waiting.join(", ")}`);
  else say(away && view.turn ? words.away : "");
  if (review) {
    $("review-text").textContent = review;
    $("review-sheet").showModal();
  }
}

function say(text) {
  if ($("status").textContent !== text) $("status").textContent = text;
}

/** One call at a time, so that an old view never replaces a newer one. False once the link is dead. */
async function exchange() {
  const [message] = outbox;
  const body = JSON.stringify({ ...seen, ...message });
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const reply = await fetch("", { ...request, signal: AbortSignal.timeout(5000) });
  if (reply.status === 404) return false;
  if (reply.status >= 500) throw new Error(`HTTP ${reply.status}`);
  if (reply.ok) draw(withoutRepeats(await reply.json()));
  if (message) outbox.shift();
  table.sending = outbox.some(({ move }) => move);
  return true;
}

/** Until the first move, every reply tells the opening. */
function withoutRepeats({ view, ...rest }) {
  const isRepeat = (event) => view.seal === seen.seal && !event.move_number && ["round", "cup"].includes(event.kind);
  return { ...rest, view: { ...view, events: view.events.filter((event) => !isRepeat(event)) } };
}

table.addEventListener("move", ({ detail }) => send({ move: detail }));
for (const id of ["back", "rematch", "review"]) $(id).onclick = () => send({ [id]: true });
$("open-story").onclick = () => $("story-sheet").showModal();
$("chat").onsubmit = (event) => {
  event.preventDefault();
  send({ text: $("text").value, turn_id: table.view.turn?.id });
  $("text").value = "";
};

const offline = () => (say(words.offline), "offline");
for (let link; (link = await exchange().catch(offline)); ) {
  if (outbox.length && link !== "offline") continue;
  await new Promise((resume) => setTimeout((wake = resume), POLL_MS));
}
table.hidden = $("open-story").hidden = true;
$("clock").textContent = "";
say(words.dead);
