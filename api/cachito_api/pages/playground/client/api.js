// Calling the service. It is stateless, so any call can be sent again.

const TIMEOUT_MS = 8000;
const PAUSES_BEFORE_RETRIES_MS = [300, 1200];
const NOTICEABLE_MS = 600;
const CALLS_KEPT = 20;
// A gateway may answer 200 with JSON of its own. Each of the service's replies has one of these.
const OWN_FIELDS = ["state", "move", "raises", "sections", "summary", "rulesets", "openapi"];

/** The offline app sets `root` and `fetch`. `onSlow` hears when a wait begins and ends. */
export const line = {
  root: new URL("../..", import.meta.url),
  fetch: (url, request) => fetch(url, request),
  onSlow: () => {},
};

/** The latest calls, newest first. */
export let calls = [];
let callsMade = 0;
let slowCalls = 0;

/** With no `status`, nothing answered. */
export class Failure extends Error {
  constructor(status) {
    super(`HTTP ${status}`);
    this.status = status;
    this.mayPass = !status || status === 408 || status === 429 || status >= 500;
  }
}

/** `secretOf` is the seat whose dice the call gives away. */
export function post(path, body, { language, secretOf, signal }) {
  const headers = { "Content-Type": "application/json", "Accept-Language": language };
  return send(path, { method: "POST", headers, body: JSON.stringify(body) }, signal, secretOf);
}

export function get(path, { language, signal }) {
  return send(path, { method: "GET", headers: { "Accept-Language": language } }, signal);
}

export async function pause(milliseconds, signal) {
  await new Promise((resume) => setTimeout(resume, milliseconds));
  signal.throwIfAborted();
}

/** Once `signal` is aborted this never returns, so a late reply can change nothing. */
async function send(path, request, signal, secretOf) {
  const endWait = showIfSlow(signal);
  try {
    for (let tries = 0; ; tries++) {
      const url = new URL(path, line.root);
      const { status, reply } = await attempt(url, request, signal);
      signal.throwIfAborted();
      if (path.startsWith("v1/")) {
        const call = { id: ++callsMade, path, url, request, status, reply, secretOf };
        calls = [call, ...calls].slice(0, CALLS_KEPT);
      }
      if (status === 200 && OWN_FIELDS.some((name) => reply[name])) return reply;
      const failure = new Failure(status);
      if (!failure.mayPass || tries === PAUSES_BEFORE_RETRIES_MS.length) throw failure;
      await pause(PAUSES_BEFORE_RETRIES_MS[tries], signal);
    }
  } finally {
    endWait();
  }
}

async function attempt(url, request, signal) {
  const limit = new AbortController();
  const stop = () => limit.abort();
  const timer = setTimeout(stop, TIMEOUT_MS);
  signal.addEventListener("abort", stop);
  try {
    const response = await line.fetch(url, { ...request, signal: limit.signal });
    return { status: response.status, reply: parsed(await response.text()) };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
  }
}

/** A gateway or a hotel's Wi-Fi may answer with a page of its own. */
function parsed(text) {
  try {
    return JSON.parse(text) ?? text;
  } catch {
    return text;
  }
}

function showIfSlow(signal) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    line.onSlow(++slowCalls > 0);
  }, NOTICEABLE_MS);
  const end = () => {
    clearTimeout(timer);
    if (isSlow) line.onSlow(--slowCalls > 0);
    isSlow = false;
  };
  signal.addEventListener("abort", end);
  return end;
}

/** Once the cups are lifted, nothing in the calls so far is secret. */
export function releaseSecrets() {
  for (const call of calls) call.secretOf = undefined;
}

/** For a round whose cups will never be lifted. */
export function dropSecrets() {
  calls = calls.filter((call) => call.secretOf === undefined);
}
