// Runs `cachito_api.offline` on Pyodide. Every file that it loads is in this folder.

import { DOWNLOAD_BYTES, LOCK_FILE } from "./build.js";
import { loadPyodide } from "./pyodide.mjs";

const BRIDGE = `
from cachito_api.offline import answer
from json import dumps

def bridge(method, path, body, accept_language, content_type):
    status, headers, content = answer(
        method, path, body.to_bytes(), accept_language, content_type=content_type
    )
    return f"{dumps([status, headers])}\\n{content.decode()}"

bridge`;

const node = globalThis.process?.getBuiltinModule;
const port = node ? node("worker_threads").parentPort : globalThis;
const fail = (error) => port.postMessage({ failure: error.message ?? String(error) });

/** Pyodide fetches its own files, so they are counted as they pass. */
function watchDownloads() {
  const network = fetch;
  let arrived = 0;
  globalThis.fetch = async (url, init) => {
    const response = await network(url, init).catch(() => null);
    if (!response?.ok) {
      // Pyodide would only log this, and wait for ever.
      fail(new Error(`${url} could not be loaded`));
      return new Promise(() => {});
    }
    const counter = new WritableStream({
      write(chunk) {
        arrived += chunk.length;
        port.postMessage({ progress: 0.95 * Math.min(1, arrived / DOWNLOAD_BYTES) });
      },
    });
    response.clone().body.pipeTo(counter).catch(fail);
    return response;
  };
}

async function start() {
  if (!node) watchDownloads();
  const folder = new URL(".", import.meta.url);
  const indexURL = node ? node("url").fileURLToPath(folder) : folder.href;
  const pyodide = await loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    stdLibURL: `${indexURL}python.zip`,
    lockFileContents: LOCK_FILE,
    // Its own way of printing fails in a Node.js worker.
    stdout: console.log,
    stderr: console.error,
  });
  const bridge = pyodide.runPython(BRIDGE);
  port.postMessage({ progress: 1 });
  return bridge;
}

const started = start();
started.catch(fail);

port.addEventListener("message", async ({ data }) => {
  const { id, method, path, body = new Uint8Array(), acceptLanguage = "", contentType = "" } = data;
  try {
    const text = (await started)(method, path, body, acceptLanguage, contentType);
    const lineEnd = text.indexOf("\n");
    const [status, headers] = JSON.parse(text.slice(0, lineEnd));
    port.postMessage({ id, reply: { status, headers, body: text.slice(lineEnd + 1) } });
  } catch (error) {
    fail(error);
  }
});
