// Calls to cachito.html in a web view that the system may kill. It needs nothing of React Native.

export interface Reply {
  status: number;
  headers: Record<string, string>;
  /** JSON text. */
  body: string;
}

export interface WebViewHost {
  run(script: string): void;
  /** Load cachito.html afresh, in a new web view. */
  restart(): void;
}

interface Waiting {
  script: string;
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

// So that a device with no room for the engine gets an error, and not a loop.
const MOST_DEATHS = 3;
const START_DEADLINE_MS = 60_000;

export class Referee {
  private waiting = new Map<number, Waiting>();
  private state: "starting" | "ready" | "stopped" = "starting";
  private lastId = 0;
  private deaths = 0;
  private deadline?: ReturnType<typeof setTimeout>;

  constructor(
    private host: WebViewHost,
    private startDeadlineMs = START_DEADLINE_MS,
  ) {}

  /** Waits for the engine, and outlasts its web view. Any status is a reply. */
  request(method: string, path: string, body?: unknown, acceptLanguage?: string): Promise<Reply> {
    const call = { id: ++this.lastId, method, path, body: JSON.stringify(body), acceptLanguage };
    const script = `void window.cachito.request(${JSON.stringify(call)}); true`;
    return new Promise((resolve, reject) => {
      this.waiting.set(call.id, { script, resolve, reject });
      if (this.state === "ready") this.host.run(script);
      else if (this.state === "stopped") this.restart();
      else if (!this.deadline) this.setDeadline();
    });
  }

  /** Give it each message from the page. */
  hear(text: string): void {
    const { id, ready, failed, ...reply } = JSON.parse(text);
    if (ready) {
      this.state = "ready";
      this.clearDeadline();
      // The referee keeps nothing, so a call is always safe to send again.
      for (const { script } of this.waiting.values()) this.host.run(script);
    } else if (id === undefined) {
      this.stop(failed);
    } else {
      this.deaths = 0;
      if (failed) this.waiting.get(id)?.reject(new Error(failed));
      else this.waiting.get(id)?.resolve(reply);
      this.waiting.delete(id);
    }
  }

  /** Call it when the web view's process has gone. */
  died(): void {
    if (this.waiting.size && ++this.deaths < MOST_DEATHS) this.restart();
    else this.stop("The system keeps closing the referee's web view.");
  }

  /** Fails the calls that wait. The next call starts the engine again. */
  stop(cause: string): void {
    this.state = "stopped";
    this.clearDeadline();
    this.deaths = 0;
    for (const { reject } of this.waiting.values()) reject(new Error(cause));
    this.waiting.clear();
  }

  private restart(): void {
    this.state = "starting";
    this.setDeadline();
    this.host.restart();
  }

  private setDeadline(): void {
    this.clearDeadline();
    const giveUp = () => this.stop("The referee did not start in time.");
    this.deadline = setTimeout(giveUp, this.startDeadlineMs);
  }

  private clearDeadline(): void {
    if (this.deadline) clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
