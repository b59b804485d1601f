// Starts `cachito_api.offline` on Pyodide. It imports nothing, so that cachito.html can hold it.

const BRIDGE = `
from cachito_api.offline import answer
from json import dumps

def bridge(method, path, body, accept_language, content_type):
    status, headers, content = answer(
        method, path, body.to_bytes(), accept_language, content_type=content_type
    )
    return f"{dumps([status, headers])}\\n{content.decode()}"

bridge`;

/** Pyodide would only log that its WebAssembly failed, and wait for ever. */
function failureOfWebAssembly() {
  return new Promise((_, reject) => {
    for (const name of ["instantiate", "instantiateStreaming"]) {
      const original = WebAssembly[name];
      WebAssembly[name] = (...values) =>
        original(...values).catch((error) => {
          reject(new Error(`pyodide.asm.wasm could not be started: ${error.message}`));
          throw error;
        });
    }
  });
}

/** Gives the function that answers in Python. */
async function startPython({ loadPyodide }, engine, { indexURL, lockFileContents }) {
  const failure = failureOfWebAssembly();
  const loading = loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    stdLibURL: `${indexURL}python.zip`,
    lockFileContents,
    // Its own name for this file ends in .mjs, for which some servers have no type.
    createPyodideModule: async (settings) => (await engine).default(settings),
    // Its own way of printing fails in a Node.js worker.
    stdout: console.log,
    stderr: console.error,
  });
  return (await Promise.race([loading, failure])).runPython(BRIDGE);
}

/** Gives a function from a request to its reply. `importFile` loads one of Pyodide's scripts. */
export async function startReferee({ importFile, ...files }) {
  const [loader, engine] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map(importFile));
  let python = startPython(loader, engine, files);
  await python;

  // A fault in the browser's WebAssembly ends Python for good. The referee keeps nothing, so a
  // new one can take the call. If that crashes too, the call fails, and the next has a new one.
  async function ask(values, mayRetry) {
    const asked = (python ??= startPython(loader, engine, files));
    try {
      return (await asked)(...values);
    } catch (error) {
      if (error.name === "PythonError") throw error;
      if (python === asked) python = null;
      if (!mayRetry) throw error;
      return ask(values, false);
    }
  }

  return async ({ method, path, body = new Uint8Array(), acceptLanguage = "", contentType = "" }) => {
    const text = await ask([method, path, body, acceptLanguage, contentType], true);
    const lineEnd = text.indexOf("\n");
    const [status, headers] = JSON.parse(text.slice(0, lineEnd));
    return { status, headers, body: text.slice(lineEnd + 1) };
  };
}
