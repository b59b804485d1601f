// A drop-in `fetch` that answers on the device. index.d.ts describes it.

import { Engine } from "./engine.js";

const DEFAULTS = { serverFirst: false, timeout: 3000, retryAfter: 30_000 };
const OPTIONS = [...Object.keys(DEFAULTS), "engineUrl", "onProgress"];
// Whatever comes before the route is a gateway's prefix.
const ROUTE = /^.*(\/v1\/.*|\/healthz\/?)$/;

export function createFetch(options = {}) {
  const settings = checked(options);
  const engine = new Engine(settings);
  // Taken now, so that the result may replace the global one.
  const network = globalThis.fetch;
  let failedAt = -Infinity;

  async function dropIn(input, init) {
    const base = globalThis.location?.href ?? "http://localhost/";
    const request = new Request(input instanceof Request ? input : new URL(input, base), init);
    request.signal.throwIfAborted();
    if (settings.serverFirst && performance.now() - failedAt >= settings.retryAfter) {
      const response = await fromServer(network, request.clone(), settings.timeout);
      request.signal.throwIfAborted();
      if (response) return response;
      failedAt = performance.now();
    }
    return unlessAborted(fromDevice(engine, request), request);
  }

  return Object.assign(dropIn, { start: () => engine.start(), stop: () => engine.stop() });
}

export const offlineFetch = createFetch();
export { offlineFetch as fetch };

function checked(options) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    if (!OPTIONS.includes(name)) {
      throw new TypeError(`There is no option ${name}. The options are ${OPTIONS.join(", ")}.`);
    }
    if (typeof DEFAULTS[name] === "number" && !(typeof value === "number" && value >= 0)) {
      throw new TypeError(`${name} must be a number of milliseconds, not ${value}.`);
    }
  }
  return { ...DEFAULTS, ...Object.fromEntries(given) };
}

/** The referee's reply, or null. A hotel's Wi-Fi or a gateway may answer in its place. */
async function fromServer(network, request, timeout) {
  const limit = new AbortController();
  const stop = () => limit.abort();
  // A timer set for longer would fire at once.
  const timer = setTimeout(stop, Math.min(timeout, 2 ** 31 - 1));
  request.signal.addEventListener("abort", stop);
  try {
    const response = await network(request, { signal: limit.signal });
    await response.clone().arrayBuffer();
    const { status, headers } = response;
    const isJson = /[/+]json\b/.test(headers.get("Content-Type"));
    const isBusy = status === 408 || status === 429 || status >= 500;
    return (isJson && !isBusy) || status === 304 ? response : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    request.signal.removeEventListener("abort", stop);
  }
}

async function fromDevice(engine, request) {
  const { pathname, search } = new URL(request.url);
  // A browser would have sent these by itself.
  const usualLanguages = globalThis.location ? navigator.languages.join(",") : "";
  const { status, headers, body } = await engine.answer({
    method: request.method,
    path: pathname.replace(ROUTE, "$1") + search,
    body: new Uint8Array(await request.arrayBuffer()),
    acceptLanguage: request.headers.get("Accept-Language") ?? usualLanguages,
    contentType: request.headers.get("Content-Type") ?? "",
  });
  return new Response(body, { status, headers: { ...headers, "Cachito-Offline": "true" } });
}

/** It holds the request, as Node.js stops passing an abort on to one that has been collected. */
function unlessAborted(work, request) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(request.signal.reason);
    request.signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => request.signal.removeEventListener("abort", abort));
  });
}
