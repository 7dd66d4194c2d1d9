// Loading the WebAssembly, and one call of it.
import load, * as wasm from "../wasm/engine.js";

/** Hears what a call has to say beside its result. */
export interface Listener {
  /** The result may not be what was meant. Without this, it goes to `console.warn`. */
  onWarning?: (message: string) => void;
  /** Worth knowing, and safe to miss, such as the seed that was chosen. */
  onNote?: (message: string) => void;
  /** How much of the work in hand is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** What messages should call each option, such as the label of its field. */
  labels?: Readonly<Record<string, string>>;
}

/** Bad input, or a job that is too large. */
export class InputError extends Error {
  override name = "InputError";

  /** @param option The option to mend, if it is known. */
  constructor(
    message: string,
    readonly option?: string,
  ) {
    super(message);
  }
}

/** A file of hand histories, or a zip archive of them. */
export interface HistoryFile {
  name: string;
  bytes: Uint8Array | ArrayBuffer;
}

/** A `Uint8Array`, which a `Blob` takes in every version of TypeScript. */
export type Bytes = ReturnType<Uint8Array["slice"]>;

/** A call, as the library takes it. */
export interface Job {
  command: string;
  /** JSON. */
  options: string;
  files: readonly HistoryFile[];
  format: string;
}

let loading: Promise<unknown> | undefined;

/** Loads the engine on the first call, and again if that failed. */
export async function loaded(): Promise<void> {
  loading ??= moduleBytes().then((bytes) => load({ module_or_path: bytes }));
  try {
    await loading;
  } catch (cause) {
    loading = undefined;
    throw new Error("cannot load engine_bg.wasm, which is cardsweep's engine", { cause });
  }
}

async function moduleBytes(): Promise<BufferSource> {
  // Bundlers know this form, and copy the file.
  const url = new URL("../wasm/engine_bg.wasm", import.meta.url);
  if (url.protocol !== "file:") return (await fetch(url)).arrayBuffer();
  const name = "node:fs/promises";
  const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
    readFile: (url: URL) => Promise<BufferSource>;
  };
  return files.readFile(url);
}

export function isHand(text: string): boolean {
  return wasm.isHand(text);
}

const camelCase = (option: string) => option.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Runs a job on the loaded engine. */
export function run({ command, options, files, format }: Job, listener: Listener): Bytes {
  // An exception must not pass through the engine, which would be left half way.
  const thrown: unknown[] = [];
  function tell<T>(hear: ((value: T) => void) | undefined, value: T) {
    try {
      hear?.(value);
    } catch (error) {
      thrown.push(error);
    }
  }
  const hooks = {
    nameOf: (option: string) => listener.labels?.[camelCase(option)] ?? camelCase(option),
    advance: (share: number) => tell(listener.onProgress, share),
    warn: (message: string) => tell(listener.onWarning ?? console.warn, message),
    note: (message: string) => tell(listener.onNote, message),
    refuse: (message: string, option?: string) => new InputError(message, option && camelCase(option)),
  };
  try {
    const job = new wasm.Job(command, options);
    for (const { name, bytes } of files) job.addFile(name, ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes));
    const bytes = job.run(format, Math.random(), hooks) as Bytes;
    if (thrown.length > 0) throw thrown[0];
    return bytes;
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
    throw new Error("the engine stopped, most likely for want of memory; ask for less, or use the program", { cause });
  }
}
