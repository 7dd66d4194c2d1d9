export type { Command, Format } from "./command.js";
export { InputError, type Bytes, type HistoryFile, type Listener } from "./engine.js";
export { history, holdem, icm, omaha, shortDeck } from "./poker.js";
export { countdown, twentyFour } from "./puzzles.js";
export type * from "./types.js";
