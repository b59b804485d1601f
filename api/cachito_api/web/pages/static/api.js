// Calling the service. It is stateless, so any call can be sent again.

const ROOT = new URL("..", import.meta.url);
const TIMEOUT_MS = 8000;
const PAUSES_BEFORE_RETRIES_MS = [300, 1200];
const CALLS_KEPT = 12;

/** The latest calls, newest first. */
export const calls = [];
let callsMade = 0;

/** The service understood the request and refused it, so sending it again would not help. */
export class Problem extends Error {}

/** `secretOf` is the seat whose dice the call gives away. */
export async function post(path, body, { language, secretOf }) {
  const headers = { "Content-Type": "application/json", "Accept-Language": language };
  return send(path, { method: "POST", headers, body: JSON.stringify(body) }, secretOf);
}

export async function get(path) {
  return send(path, { method: "GET" });
}

async function send(path, request, secretOf) {
  const url = new URL(path, ROOT);
  const { status, reply } = await withRetries(url, request);
  if (path.startsWith("v1/")) {
    calls.unshift({ id: ++callsMade, path, url, request, status, reply, secretOf });
    calls.splice(CALLS_KEPT);
  }
  if (status !== 200) throw new Problem(reply.detail);
  return reply;
}

async function withRetries(url, request) {
  for (const pause of PAUSES_BEFORE_RETRIES_MS) {
    try {
      return await attempt(url, request);
    } catch {
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return attempt(url, request);
}

async function attempt(url, request) {
  const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT_MS) });
  const { status } = response;
  if (status === 408 || status === 429 || status >= 500) throw new Error(`HTTP ${status}`);
  return { status, reply: await response.json() };
}

/** Once the cups are lifted, nothing in the calls so far is secret. */
export function releaseSecrets() {
  for (const call of calls) call.secretOf = undefined;
}
