// Runs `cachito_api.offline` on Pyodide. Every file that it loads is in this folder.

import { DOWNLOAD_BYTES, LOCK_FILE } from "./build.js";
import { startReferee } from "./referee.js";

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
    const cutShort = () => fail(new Error(`${url} was cut short`));
    response.clone().body.pipeTo(counter).catch(cutShort);
    return response;
  };
}

async function start() {
  if (!node) watchDownloads();
  const folder = new URL(".", import.meta.url);
  const indexURL = node ? node("url").fileURLToPath(folder) : folder.href;
  const importFile = (name) => import(new URL(name, folder));
  const answer = await startReferee({ importFile, indexURL, lockFileContents: LOCK_FILE });
  port.postMessage({ progress: 1 });
  return answer;
}

const started = start();
started.catch(fail);

port.addEventListener("message", async ({ data }) => {
  try {
    port.postMessage({ id: data.id, reply: (await started)(data) });
  } catch (error) {
    fail(error);
  }
});
