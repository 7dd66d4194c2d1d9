// The four parts, and the address, which holds the part that is shown and its inputs: `#equity?board=Ks7h2d`.
// A browser sends no server what follows the `#`.
import { el } from "./dom.js";
import type { Part } from "./panel.js";
import { equityPart } from "./parts/equity.js";
import { historiesPart } from "./parts/histories.js";
import { puzzlesPart } from "./parts/puzzles.js";
import { tournamentPart } from "./parts/tournament.js";

/** Changes to one field that follow each other sooner are one step for Back. */
const BURST_MS = 1500;

/** Browsers refuse a page that changes its address too often, as with a key held down. */
const ADDRESS_PAUSE_MS = 100;

const PARTS: [Part, ...Part[]] = [puzzlesPart(), equityPart(), tournamentPart(), historiesPart()];
const links = new Map(PARTS.map((part) => [part, el("a", { href: `#${part.name}` }, part.title)]));

let lastEdit: { control: unknown; time: number; address: string } | undefined;
let addressTimer: number | undefined;

function addressOf(part: Part): string {
  const inputs = new URLSearchParams();
  for (const field of part.fields) {
    // An example is written out too, so that a link outlasts it.
    const isExample = field.value === field.example;
    if (!isExample || (field.isShown && field.value !== "")) inputs.set(field.name, field.value);
  }
  return inputs.size > 0 ? `#${part.name}?${inputs.toString()}` : `#${part.name}`;
}

function showAddress() {
  const [name, ...query] = location.hash.slice(1).split("?");
  const inputs = new URLSearchParams(query.join("?"));
  const shown = PARTS.find((part) => part.name === name) ?? PARTS[0];
  for (const field of shown.fields) {
    field.value = inputs.get(field.name) ?? field.example;
    field.editedAt = 0;
  }
  shown.update();
  for (const [part, link] of links) {
    part.element.hidden = part !== shown;
    if (part === shown) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  links.get(shown)?.setAttribute("href", addressOf(shown));
  document.title = `${shown.title} · cardsweep`;
  clearTimeout(addressTimer);
  lastEdit = undefined;
}

function onEdit(part: Part, { target, timeStamp, isTrusted }: Event) {
  part.update();
  const address = addressOf(part);
  links.get(part)?.setAttribute("href", address);
  if (address === (lastEdit?.address ?? location.hash) || part.element.hidden) return;
  clearTimeout(addressTimer);
  // Only typing comes in bursts. Each pick or stroke is a step, so Back undoes it.
  const control = isTrusted ? target : undefined;
  if (control && control === lastEdit?.control && timeStamp - lastEdit.time < BURST_MS) {
    addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_PAUSE_MS);
  } else {
    if (lastEdit && lastEdit.address !== location.hash) history.replaceState(null, "", lastEdit.address);
    history.pushState(null, "", address);
  }
  lastEdit = { control, time: timeStamp, address };
}

for (const part of PARTS) part.element.addEventListener("input", (event) => onEdit(part, event));
document.querySelector("nav")?.append(...links.values());
document.querySelector("main")?.replaceChildren(...PARTS.map((part) => part.element));
addEventListener("popstate", showAddress);
showAddress();
