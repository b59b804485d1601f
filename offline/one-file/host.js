// The script of cachito.html. The engine's files follow it in the page, gzipped and in base64.

const FOLDER = "https://cachito.invalid/";
const TYPES = { js: "text/javascript", wasm: "application/wasm" };

const { tell, obstacle } = window.cachitoWebView;

// Each is kept, still gzipped, in case the engine has to start again.
const gzipped = new Map();

function takenFromThePage(name) {
  const holder = document.getElementById(name);
  const text = atob(holder.textContent);
  holder.remove();
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes]);
}

async function unpacked(name) {
  if (!gzipped.has(name)) gzipped.set(name, takenFromThePage(name));
  const stream = gzipped.get(name).stream().pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": TYPES[name.split(".").pop()] ?? "application/octet-stream" };
  const content = await new Response(stream).arrayBuffer().catch((cause) => {
    throw new Error(`${name} is damaged in cachito.html.`, { cause });
  });
  return new Response(content, { headers });
}

async function importFile(name) {
  return import(URL.createObjectURL(await (await unpacked(name)).blob()));
}

async function start() {
  if (obstacle) throw new Error(obstacle);
  await new Promise((resume) => addEventListener("DOMContentLoaded", resume));
  // Pyodide would only log that one of these is damaged, so they are tried first.
  const names = ["pyodide.asm.wasm", "python.zip"];
  const ready = new Map(await Promise.all(names.map(async (name) => [name, await unpacked(name)])));
  // Pyodide fetches them, and nothing here may reach a network.
  window.fetch = async (url) => {
    const name = String(url).replace(FOLDER, "");
    const file = ready.get(name) ?? unpacked(name);
    ready.delete(name);
    return file;
  };
  const { LOCK_FILE } = await importFile("build.js");
  const { startReferee } = await importFile("referee.js");
  return startReferee({ importFile, indexURL: FOLDER, lockFileContents: LOCK_FILE });
}

const started = start();
started.then(
  () => tell({ ready: true }),
  (error) => obstacle || tell({ failed: error.message }),
);

async function answer({ id, method, path, body, acceptLanguage }) {
  const texts = { method, path, body: body ?? "", acceptLanguage: acceptLanguage ?? "" };
  for (const [name, value] of Object.entries(texts)) {
    if (typeof value !== "string") throw new TypeError(`${name} must be a string.`);
  }
  const bytes = new TextEncoder().encode(texts.body);
  const referee = await started;
  return { id, ...(await referee({ ...texts, body: bytes, contentType: "application/json" })) };
}

window.cachito = {
  async request(call) {
    try {
      const reply = await answer(call);
      tell(reply);
      return reply;
    } catch (error) {
      tell({ id: call?.id, failed: error.message });
      throw error;
    }
  },
};
