// Plays a game through the manual's host, on a made-up time, and prints what the players saw.
// Usage: node manual_host.mjs HOST_FILE SERVICE

import process from "node:process";

const [hostFile, service] = process.argv.slice(2);
const timers = new Map();
let now = 1_800_000_000_000;
globalThis.madeUpTime = {
  Date: { now: () => now },
  setTimeout(run, ms) {
    const timer = { run, at: now + ms };
    timers.set(timer, timer);
    return timer;
  },
  clearTimeout: (timer) => timers.delete(timer),
};
const { hostTable } = await import(hostFile);

let stored;
const store = { load: async () => stored, save: async (table) => void (stored = table) };
const views = [];
const heard = [];
let mostTimers = 0;

function send(seat, view) {
  views[seat] = view;
  if (seat === 0 && view.told_to === undefined) heard.push(...view.events.map(({ text }) => text));
  mostTimers = Math.max(mostTimers, timers.size);
}

async function waitForTheTimer() {
  const [timer] = timers.keys();
  timers.delete(timer);
  now = Math.max(now, timer.at);
  await timer.run();
}

function moveFor({ actions, turn }) {
  if (actions.includes("dudo")) return { action: "dudo", turn_id: turn.id };
  const [{ face, minimum_quantity: quantity }] = turn.raises;
  return { action: "bid", bid: { quantity, face }, turn_id: turn.id };
}

let call = hostTable(service, store, send);
const seats = [{ name: "North" }, { name: "East", away: true }, { name: "South", computer: "easy" }];
await call("open", { seats, clock: { turn_seconds: 30 }, secret: "a secret for tests, of 32 or more characters" });
await waitForTheTimer();

// The process dies with its timer, and is down for an hour.
timers.clear();
now += 3_600_000;
call = hostTable(service, store, send);
await call("view");

let refused = 0;
while (views[0].turn) {
  if (views[0].turn.seat === 0) {
    // A bad request and a double tap, all sent at once.
    const move = moveFor(views[0]);
    const sent = [{ action: "jump" }, move, move].map((each) => call("act", { seat: 0, move: each }));
    refused += (await Promise.allSettled(sent)).filter(({ status }) => status === "rejected").length;
  } else {
    await waitForTheTimer();
  }
}
console.log(JSON.stringify({ heard, refused, mostTimers, timersLeft: timers.size, view: views[1] }));
