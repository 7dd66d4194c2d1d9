// Runs the package off the page's thread, one question at a time.
import { loaded } from "../src/engine.js";
import { countdown, history, holdem, icm, InputError, omaha, shortDeck, twentyFour } from "../src/index.js";
import type { Command, Format, HistoryFile, Listener } from "../src/index.js";

const COMMANDS = {
  "24 solve": twentyFour.solve,
  "24 puzzles": twentyFour.puzzles,
  "24 check": twentyFour.check,
  "countdown solve": countdown.solve,
  "countdown puzzles": countdown.puzzles,
  "holdem equity": holdem.equity,
  "holdem range": holdem.range,
  "holdem hits": holdem.hits,
  "holdem call": holdem.call,
  "holdem push-fold": holdem.pushFold,
  "short-deck equity": shortDeck.equity,
  "short-deck range": shortDeck.range,
  "omaha equity": omaha.equity,
  "omaha range": omaha.range,
  icm,
  history,
};

export type CommandName = keyof typeof COMMANDS;

/** Mostly text as it was typed, which the engine reads and judges. */
export type Options = Record<string, unknown> & { files?: File[] };

export interface Question {
  command: CommandName;
  options: Options;
  /** Without one, the answer is rows. */
  format?: Format;
  labels: Record<string, string>;
}

/** The first is `ready`. Each question then ends in `answer` or `error`. */
export type Report =
  | { kind: "ready" }
  | { kind: "progress"; share: number }
  | { kind: "remark"; message: string }
  | { kind: "answer"; answer: unknown }
  | { kind: "error"; message: string; isOfInput: boolean; option?: string };

const report = (report: Report) => postMessage(report);

function reportError(error: unknown) {
  const message = error instanceof Error ? error.message : String(error);
  const isOfInput = error instanceof InputError;
  report({ kind: "error", message, isOfInput, option: isOfInput ? error.option : undefined });
}

async function read(file: File): Promise<HistoryFile> {
  try {
    return { name: file.name, bytes: await file.arrayBuffer() };
  } catch {
    throw new InputError(`cannot read '${file.name}'; choose it again, or zip it if it is a folder`, "files");
  }
}

async function answer({ command, options, format, labels }: Question): Promise<unknown> {
  const remark = (message: string) => report({ kind: "remark", message });
  const listener: Listener = {
    labels,
    onWarning: remark,
    onNote: remark,
    onProgress: (share) => report({ kind: "progress", share }),
  };
  const given = { ...options, files: options.files && (await Promise.all(options.files.map(read))) };
  const call = COMMANDS[command] as unknown as Command<object, unknown>;
  return format ? call.file(format, given, listener) : call(given, listener);
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  answer(data).then((answer) => report({ kind: "answer", answer }), reportError);
});
loaded().then(() => report({ kind: "ready" }), reportError);
