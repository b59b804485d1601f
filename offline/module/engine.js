// The worker that runs the referee, as the calling thread sees it.

// Neither is written the usual way, which a bundler would try to follow.
const HERE = import.meta.url;
const nodeThreads = () => !globalThis.Worker && process.getBuiltinModule("worker_threads");
// How long a start may go with no news: while its files arrive, and once they have.
const STALL_MS = { downloading: 20_000, starting: 120_000 };
const ADVICE =
  "Serve the package's engine folder from the page's own origin, over HTTP, and name it in " +
  "engineUrl if your bundler leaves it behind. From file://, use cachito.html.";

export class Engine {
  #settings;
  #worker = null;
  #waiting = new Map();
  #lastId = 0;
  #stall;

  constructor(settings) {
    this.#settings = settings;
  }

  async start() {
    await this.answer({ method: "GET", path: "/healthz" });
  }

  stop(cause = "it was stopped") {
    clearTimeout(this.#stall);
    this.#worker?.terminate();
    this.#worker = null;
    // As for a network that fails, which is what callers of `fetch` expect.
    const error = new TypeError(`The offline referee gave no answer: ${cause}`);
    for (const { reject } of this.#waiting.values()) reject(error);
    this.#waiting.clear();
  }

  answer(request) {
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#lastId, { resolve, reject });
      try {
        this.#worker ??= this.#spawn();
      } catch (error) {
        return this.stop(`${error.message} ${ADVICE}`);
      }
      this.#worker.ref?.();
      this.#worker.postMessage({ id: this.#lastId, ...request });
    });
  }

  #spawn() {
    const { engineUrl } = this.#settings;
    const folder = engineUrl
      ? new URL(String(engineUrl).replace(/\/?$/, "/"), globalThis.location?.href ?? "file:")
      : new URL("engine/", HERE);
    const url = new URL("worker.js", folder);
    const threads = nodeThreads();
    let worker;
    if (threads) worker = new threads.Worker(url, { execArgv: [] });
    else if (engineUrl) worker = new Worker(url, { type: "module" });
    // Written out in full, which is how a bundler knows to bring the worker and its files.
    else worker = new Worker(new URL("./engine/worker.js", import.meta.url), { type: "module" });
    const hear = (message) => worker === this.#worker && this.#hear(message);
    const fail = ({ message = `${url} could not be loaded` }) =>
      hear({ failure: `${message}. ${ADVICE}` });
    if (threads) worker.on("message", hear).on("error", fail);
    else Object.assign(worker, { onmessage: ({ data }) => hear(data), onerror: fail });
    this.#expectNews(0);
    return worker;
  }

  #expectNews(progress) {
    clearTimeout(this.#stall);
    if (progress === 1) return;
    // In Node.js the files are local, so a silence is a busy machine and not a dead network.
    const patience = progress < 0.95 && !nodeThreads() ? STALL_MS.downloading : STALL_MS.starting;
    this.#stall = setTimeout(() => this.stop("its files stopped arriving"), patience);
  }

  #hear({ id, reply, progress, failure }) {
    if (failure) return this.stop(failure);
    if (!reply) this.#expectNews(progress);
    if (!reply) return this.#settings.onProgress?.(progress);
    this.#waiting.get(id).resolve(reply);
    this.#waiting.delete(id);
    // An idle engine must not keep Node.js from exiting.
    if (!this.#waiting.size) this.#worker.unref?.();
  }
}
