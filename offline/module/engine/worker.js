// Runs `cachito_api.offline` on Pyodide. Every file that it loads is in this folder.

import { DOWNLOAD_BYTES, LOCK_FILE } from "./build.js";
import { startReferee } from "./referee.js";

const node = globalThis.process?.getBuiltinModule;
const port = node ? node("worker_threads").parentPort : globalThis;
const fail = (error) => port.postMessage({ failure: error.message ?? String(error) });

// Each is written out in full, so that a bundler brings it, under whatever name.
const FILES = {
  "pyodide.js": new URL("./pyodide.js", import.meta.url),
  "pyodide.asm.js": new URL("./pyodide.asm.js", import.meta.url),
  "pyodide.asm.wasm": new URL("./pyodide.asm.wasm", import.meta.url),
  "python.zip": new URL("./python.zip", import.meta.url),
  "LICENSES.txt": new URL("./LICENSES.txt", import.meta.url),
};

// The download counts as done only with both scripts, or a wait for one would pass for the start.
let [arrived, scripts] = [0, 0];
const report = () =>
  port.postMessage({ progress: 0.9 * Math.min(1, arrived / DOWNLOAD_BYTES) + 0.025 * scripts });

async function importFile(name) {
  const loaded = await import(/* @vite-ignore */ /* webpackIgnore: true */ FILES[name].href);
  scripts++;
  report();
  return loaded;
}

/** Pyodide fetches its own files, so they are counted as they pass. */
function watchDownloads() {
  const network = fetch;
  globalThis.fetch = async (asked, init) => {
    const url = FILES[String(asked).split("/").pop()] ?? asked;
    const response = await network(url, init).catch(() => null);
    if (!response?.ok) {
      // Pyodide would only log this, and wait for ever.
      fail(new Error(`${url} could not be loaded`));
      return new Promise(() => {});
    }
    const counter = new WritableStream({
      write(chunk) {
        arrived += chunk.length;
        report();
      },
    });
    const cutShort = () => fail(new Error(`${url} was cut short`));
    response.clone().body.pipeTo(counter).catch(cutShort);
    return response;
  };
}

async function start() {
  if (!node) watchDownloads();
  const folder = new URL(".", FILES["python.zip"]);
  const indexURL = node ? node("url").fileURLToPath(folder) : folder.href;
  const answer = await startReferee({ importFile, indexURL, lockFileContents: LOCK_FILE });
  port.postMessage({ progress: 1 });
  return answer;
}

const started = start();
started.catch(fail);

port.addEventListener("message", async ({ data }) => {
  try {
    port.postMessage({ id: data.id, reply: await (await started)(data) });
  } catch (error) {
    fail(error);
  }
});
