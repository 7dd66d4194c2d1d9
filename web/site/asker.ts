// Asking the engine. It cannot be interrupted, so work is stopped by ending its worker.
import type { Bytes, Format } from "../src/index.js";
import type { CommandName, Options, Question, Report } from "./worker.js";

/** Most work is done sooner than a new worker could start, so what is no longer wanted may go on this long. */
const GRACE_MS = 250;

/** A worker never gives memory back, so one that has worked longer is not kept. */
const LONG_WORK_MS = 5000;

/** The engine's words on bad input. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly option?: string,
  ) {
    super(message);
  }
}

const idle: Worker[] = [];
let lastTaken: Promise<unknown> = Promise.resolve();

/** Workers start one after another, as the one before is often free again by then. */
function takeWorker(signal: AbortSignal): Promise<Worker> {
  const taken = lastTaken.then(() => {
    signal.throwIfAborted();
    return idle.pop() ?? startWorker();
  });
  lastTaken = taken.catch(() => undefined);
  return taken;
}

function startWorker(): Promise<Worker> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    function fail() {
      worker.terminate();
      reject(new Error("the engine could not be loaded; check the connection, and that the browser is up to date"));
    }
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Report>) => (data.kind === "ready" ? resolve(worker) : fail());
  });
}

/** The questions behind one answer. Once it is stopped, each of them rejects. */
export class Asker {
  /** Warnings and notes. */
  readonly remarks = new Set<string>();
  private readonly stopper = new AbortController();

  constructor(
    private readonly labels: Record<string, string> = {},
    private readonly onProgress?: (share: number) => void,
  ) {}

  get isStopped(): boolean {
    return this.stopper.signal.aborted;
  }

  stop(): void {
    this.stopper.abort();
  }

  rows<Row>(command: CommandName, options: Options): Promise<Row[]> {
    return this.ask({ command, options, labels: this.labels }) as Promise<Row[]>;
  }

  file(format: Format, command: CommandName, options: Options): Promise<Bytes> {
    return this.ask({ command, options, format, labels: this.labels }) as Promise<Bytes>;
  }

  private async ask(question: Question): Promise<unknown> {
    const { signal } = this.stopper;
    const worker = await takeWorker(signal);
    if (this.isStopped) idle.push(worker);
    signal.throwIfAborted();

    return new Promise((resolve, reject) => {
      const start = performance.now();
      let ending: number | undefined;
      function giveUp() {
        ending = setTimeout(() => release(false), GRACE_MS);
        reject(new Error("stopped"));
      }
      function release(isSound: boolean) {
        clearTimeout(ending);
        signal.removeEventListener("abort", giveUp);
        worker.onmessage = worker.onerror = null;
        if (isSound && performance.now() - start < LONG_WORK_MS) idle.push(worker);
        else worker.terminate();
      }
      signal.addEventListener("abort", giveUp);
      worker.onerror = () => {
        release(false);
        reject(new Error("the engine stopped"));
      };
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if (data.kind === "progress" && !this.isStopped) {
          this.onProgress?.(data.share);
        } else if (data.kind === "remark") {
          this.remarks.add(data.message);
        } else if (data.kind === "answer") {
          release(true);
          resolve(data.answer);
        } else if (data.kind === "error") {
          release(data.isOfInput);
          reject(data.isOfInput ? new Refusal(data.message, data.option) : new Error(data.message));
        }
      };
      worker.postMessage(question);
    });
  }
}
