// Usage: node calls.mjs MODULE OPTIONS. Sends each line of stdin through the drop-in fetch.

import { createInterface } from "node:readline";

const { createFetch } = await import(process.argv[2]);
const referee = createFetch(JSON.parse(process.argv[3]));

for await (const line of createInterface({ input: process.stdin })) {
  const { url, method, headers, base64, abortAfter, stopFirst } = JSON.parse(line);
  if (stopFirst) referee.stop();
  const body = base64 ? Buffer.from(base64, "base64") : undefined;
  const signal = abortAfter === undefined ? undefined : AbortSignal.timeout(abortAfter);
  try {
    const response = await referee(url, { method, headers, body, signal });
    const offline = response.headers.has("Cachito-Offline");
    console.log(JSON.stringify({ status: response.status, text: await response.text(), offline }));
  } catch ({ name, message }) {
    console.log(JSON.stringify({ name, message }));
  }
}
