// Makes a function of a command and its signature, which gives both the types and the check of names.
import { InputError, loaded, run, type Bytes, type HistoryFile, type Listener } from "./engine.js";
import type { Row } from "./types.js";

const FORMATS = ["csv", "tsv", "json", "jsonl", "html", "pdf"] as const;

/** The extension of a file that the program would write. */
export type Format = (typeof FORMATS)[number];

/** One option of a signature. `type` is never set: it only carries the type. */
export interface Option<Type, IsNeeded extends boolean> {
  isNeeded: IsNeeded;
  type?: Type;
}

export const optional = <Type>(): Option<Type, false> => ({ isNeeded: false });
export const needed = <Type>(): Option<Type, true> => ({ isNeeded: true });
export const rowsOf = <Type>(): Type[] => [];

type Signature = Record<string, Option<unknown, boolean>>;

type OptionsOf<S extends Signature> = {
  [Name in keyof S as S[Name]["isNeeded"] extends true ? Name : never]: NonNullable<S[Name]["type"]>;
} & {
  [Name in keyof S as S[Name]["isNeeded"] extends true ? never : Name]?: S[Name]["type"] | null;
} & {
  /** Has no effect, as WebAssembly runs on one thread. */
  threads?: number | null;
};

/** None of the options that give a command other columns. */
type Usual = Partial<Record<"by" | "text" | "matrix" | "score" | "solvableOnly" | "layout", false | null>>;

type Arguments<Options> =
  Partial<Options> extends Options ? [options?: Options, listener?: Listener] : [options: Options, listener?: Listener];

/** A command of the program. It works on the calling thread, so give long work to a worker. */
export interface Command<Options, UsualRow, FileOptions = unknown> {
  /** Its rows. */
  (...given: Arguments<Options & Usual>): Promise<UsualRow[]>;
  /** Its rows, whose columns depend on an option such as `by`. Name their type if you know it. */
  <OtherRow = Row>(options: Options, listener?: Listener): Promise<OtherRow[]>;
  /** The file with that extension, as the program writes it. */
  file(format: Format, ...given: Arguments<Options & FileOptions>): Promise<Bytes>;
}

/** Options by their names in camel case. Those that are not given are absent. */
export type Given = Record<string, unknown>;

interface Definition<S, UsualRow, D> {
  /** The library's name for it. */
  name: string;
  options: S;
  rows: UsualRow[];
  /** Options that only a document takes. */
  documentOptions?: D;
  /** From the function's options to the request's. */
  shape?: (given: Given) => Given;
  /** From the request's rows to the function's. */
  finish?: (rows: Row[], given: Given) => Row[];
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- most commands make no document
export function command<S extends Signature, UsualRow, D extends Signature = {}>(
  definition: Definition<S, UsualRow, D>,
): Command<OptionsOf<S>, UsualRow, OptionsOf<D>> {
  async function bytesOf(format: string, given: Given, listener?: Listener): Promise<Bytes> {
    await loaded();
    const { files = [], ...fields } = definition.shape?.(given) ?? given;
    const job = { command: definition.name, options: asJson(fields), files: files as HistoryFile[], format };
    return run(job, listener ?? {});
  }
  async function rows(options?: Given, listener?: Listener): Promise<Row[]> {
    const given = checked(options, definition.options);
    const rows = parseRows(new TextDecoder().decode(await bytesOf("rows", given, listener)));
    return definition.finish?.(rows, given) ?? rows;
  }
  async function file(format: Format, options?: Given, listener?: Listener): Promise<Bytes> {
    if (!FORMATS.includes(format)) throw new InputError(`first give the file's format: ${FORMATS.join(", ")}`);
    const isDocument = format === "html" || format === "pdf";
    const given = checked(options, { ...definition.options, ...(isDocument ? definition.documentOptions : {}) });
    return bytesOf(format, given, listener);
  }
  return Object.assign(rows, { file }) as unknown as Command<OptionsOf<S>, UsualRow, OptionsOf<D>>;
}

export const isRecord = (value: unknown): value is Given =>
  typeof value === "object" && value !== null && !(Symbol.iterator in value);

/** The library passes over a name that it does not know, so a slip would give a plausible wrong answer. */
function checked(options: unknown = {}, signature: Signature): Given {
  const names = Object.keys(signature);
  if (!isRecord(options)) throw new InputError(`give one object, whose keys are among ${names.join(", ")}`);
  const given: Given = {};
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || value === null || name === "threads") continue;
    if (!names.includes(name)) throw new InputError(`there is no option '${name}'; use ${names.join(", ")}`, name);
    given[name] = withArrays(value);
  }
  const missing = names.find((name) => signature[name]?.isNeeded && !(name in given));
  if (missing) throw new InputError(`${missing}: a value is missing`, missing);
  return given;
}

/** With an array for a typed array, a set or any other list. */
function withArrays(value: unknown): unknown {
  if (typeof value !== "object" || value === null || isRecord(value)) return value;
  return Array.from(value as Iterable<unknown>, withArrays);
}

function asJson(fields: Given): string {
  const members = Object.entries(fields).filter(([, value]) => value !== undefined);
  const json = members.map(([name, value]) => {
    const snakeCase = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    return `"${snakeCase}":${JSON.stringify(value, (_, item: unknown) => forJson(item, name))}`;
  });
  return `{${json.join()}}`;
}

/** JSON would make null of what is no number, and so leave the option out. */
function forJson(value: unknown, option: string): unknown {
  if (typeof value === "bigint") return value.toString();
  // Half an emoji is in many a reply that was cut short, and is no text to the library.
  if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\ufffd");
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new InputError(`${option}: ${value} is not a number that can be used`, option);
  } else if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new InputError(`${option}: ${value} has lost its last digits; give a bigint`, option);
  } else if (typeof value === "function" || typeof value === "symbol") {
    throw new InputError(`${option}: a ${typeof value} is not a value that can be used`, option);
  }
  return value;
}

function parseRows(json: string): Row[] {
  // A reviver is several times as slow, and few tables need it. In a string, those quotes would be escaped.
  if (!json.includes('{"bigint":')) return JSON.parse(json) as Row[];
  const revive = (_: string, value: unknown) =>
    isRecord(value) && typeof value.bigint === "string" ? BigInt(value.bigint) : value;
  return JSON.parse(json, revive) as Row[];
}
