// One input, with its label and the place for its errors.
import { div, el, fill } from "./dom.js";
import type { Options } from "./worker.js";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface Look {
  /** What it holds when the page opens. */
  example?: string;
  /** What an empty one means. Without this, it must be filled in. */
  ifEmpty?: string;
  hint?: string;
  /** It has a line to itself. */
  isWide?: boolean;
}

let fieldCount = 0;

export class Field {
  readonly element: HTMLElement;
  /** The engine's name for it: the last part of a `name` such as `sheet.count`. */
  readonly option: string;
  readonly example: string;
  readonly isNeeded: boolean;
  /** When the visitor last changed it. */
  editedAt = 0;
  private readonly errorBox = el("div", { role: "alert" });
  /** By whoever found them. */
  private readonly errors = new Map<object, string>();

  constructor(
    /** Its name in the address. */
    readonly name: string,
    readonly label: string,
    readonly control: Control,
    { example = "", ifEmpty, hint, isWide }: Look = {},
  ) {
    this.option = name.split(".").at(-1) ?? name;
    this.example = example;
    this.isNeeded = ifEmpty === undefined;
    this.value = example;

    const id = `field-${++fieldCount}`;
    const about = el(
      "div",
      { id: `${id}-about` },
      this.errorBox,
      hint !== undefined && el("p", { class: "note" }, hint),
    );
    Object.assign(control, { id, name });
    control.setAttribute("aria-describedby", about.id);
    if (ifEmpty) control.setAttribute("placeholder", ifEmpty);
    control.addEventListener("input", () => (this.editedAt = performance.now()));
    const labelled = this.checkbox ? [el("label", {}, control, label)] : [el("label", { for: id }, label), control];
    this.element = div(isWide ? "field wide" : "field", ...labelled, about);
  }

  private get checkbox(): HTMLInputElement | undefined {
    return this.control instanceof HTMLInputElement && this.control.type === "checkbox" ? this.control : undefined;
  }

  /** A checkbox has `on`, or nothing. */
  get value(): string {
    return this.checkbox?.checked === false ? "" : this.control.value;
  }

  set value(text: string) {
    if (this.checkbox) this.checkbox.checked = text === "on";
    else if (this.control.type !== "file") this.control.value = text;
    // An address may name a choice that the list lacks.
    if (this.control instanceof HTMLSelectElement && this.control.selectedIndex < 0) this.control.value = this.example;
  }

  /** A field that is not shown plays no part. */
  get isShown(): boolean {
    return !this.element.hidden;
  }

  set isShown(isShown: boolean) {
    this.element.hidden = !isShown;
  }

  /** What the engine is told, if anything. */
  get given(): string | true | undefined {
    if (!this.isShown || this.value.trim() === "") return undefined;
    return this.checkbox ? true : this.value.trim();
  }

  /** As if the visitor had typed it. */
  change(text: string): void {
    this.value = text;
    this.control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Shows the error that `finder` has found, or takes it away. Several may find the same. */
  setError(finder: object, message?: string): void {
    if (this.errors.get(finder) === message) return;
    if (message === undefined) this.errors.delete(finder);
    else this.errors.set(finder, message);
    fill(
      this.errorBox,
      [...new Set(this.errors.values())].map((text) => el("p", { class: "error" }, text)),
    );
    if (this.errors.size > 0) this.control.setAttribute("aria-invalid", "true");
    else this.control.removeAttribute("aria-invalid");
  }
}

const AS_TYPED = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

export const textField = (name: string, label: string, look: Look) =>
  new Field(name, label, el("input", AS_TYPED), look);

/** For what may be pasted as several lines. */
export const listField = (name: string, label: string, look: Look) =>
  new Field(name, label, el("textarea", { ...AS_TYPED, rows: "1" }), { isWide: true, ...look });

export const checkField = (name: string, label: string) =>
  new Field(name, label, el("input", { type: "checkbox" }), { ifEmpty: "" });

/** For a choice that buttons make. */
export const hiddenField = (name: string) => new Field(name, "", el("input", { type: "hidden" }), { ifEmpty: "" });

/** `choices` are values with their labels. */
export function choiceField(name: string, label: string, example: string, choices: [string, string][]): Field {
  const options = choices.map(([value, text]) => el("option", { value }, text));
  return new Field(name, label, el("select", {}, ...options), { example, ifEmpty: "" });
}

export const fieldRow = (...fields: Field[]) => div("fields", ...fields.map((field) => field.element));

export function optionsOf(...fields: Field[]): Options {
  return Object.fromEntries(fields.filter((field) => field.isShown).map((field) => [field.option, field.given]));
}
