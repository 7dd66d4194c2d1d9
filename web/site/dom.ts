// Building the page. A string always becomes a text node, so nothing that a visitor types is markup.
import type { Bytes } from "../src/index.js";

/** `false` stands for nothing, as in `isWanted && element`. */
export type Child = Node | string | false;

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  fill(element, children);
  return element;
}

export function fill(element: Element, children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false));
}

export const div = (classes: string, ...children: Child[]) => el("div", { class: classes }, ...children);
export const note = (...children: Child[]) => el("p", { class: "note" }, ...children);

export function button(label: string, press: () => void): HTMLButtonElement {
  const button = el("button", { type: "button" }, label);
  button.addEventListener("click", press);
  return button;
}

/** A box that the keyboard can scroll. */
export const scrolling = (classes: string, label: string, content: Node) =>
  el("div", { class: classes, tabindex: "0", role: "region", "aria-label": label }, content);

/** The first cell of each row is its heading. */
export function table(classes: string, headings: string[], rows: Child[][]): HTMLTableElement {
  const headingOf = (text: string, column: number) => el("th", { scope: "col", class: column ? "" : "text" }, text);
  const cellOf = (cell: Child, column: number) => (column ? el("td", {}, cell) : el("th", { scope: "row" }, cell));
  return el(
    "table",
    { class: classes },
    el("thead", {}, el("tr", {}, ...headings.map(headingOf))),
    el("tbody", {}, ...rows.map((cells) => el("tr", {}, ...cells.map(cellOf)))),
  );
}

/** With commas between the thousands, as the program writes them and the fields read them. */
export const grouped = (number: number, decimals?: number) =>
  number.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals ?? 6 });

/** Only none looks like 0%, and only all like 100%. */
export function percent(share: number, decimals = 2): string {
  const [text, step] = [(100 * share).toFixed(decimals), 10 ** -decimals];
  if (Number(text) === 0 && share > 1e-12) return `<${step.toFixed(decimals)}%`;
  if (Number(text) === 100 && share < 1 - 1e-12) return `>${(100 - step).toFixed(decimals)}%`;
  return `${text}%`;
}

export function withBar(share: number, decimals?: number): HTMLElement {
  return div("", percent(share, decimals), el("span", { class: "bar", style: `--chance: ${share}%` }));
}

/** A page that the engine wrote, to take parts from. The engine has escaped all that is a user's. */
export const parsePage = (bytes: Bytes) =>
  new DOMParser().parseFromString(new TextDecoder().decode(bytes), "text/html");

export function save(name: string, bytes: Bytes): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  // The browser reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
