// An app around the React Native adapter's logic. For each line in, it gives one line out: what it
// has asked of its web view since, and what its calls have come to.

import process from "node:process";
import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";

const { Referee } = await import(process.argv[2]);
const done = [];
const referee = new Referee({
  run: (script) => done.push({ run: script }),
  restart: () => done.push({ restart: true }),
}, Number(process.argv[3]) || undefined);

for await (const line of createInterface({ input: process.stdin })) {
  const [method, ...values] = JSON.parse(line);
  referee[method](...values)?.then(
    (reply) => done.push({ reply }),
    (error) => done.push({ error: error.message }),
  );
  await setImmediate();
  console.log(JSON.stringify(done.splice(0)));
}
