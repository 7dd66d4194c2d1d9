// The 13 by 13 grid of starting hands, and the keys and drags of any grid of buttons.
import { el } from "../dom.js";

export const RANKS = ["A", "K", "Q", "J", "T", "9", "8", "7", "6", "5", "4", "3", "2"];

/** Row by row. Suited hands are above the diagonal of pairs. */
export const STARTING_HANDS = RANKS.flatMap((rank, row) =>
  RANKS.map((other, column) => {
    if (row === column) return rank + other;
    return row < column ? `${rank}${other}s` : `${other}${rank}o`;
  }),
);

/** `AKs` for `AhKh`. The engine writes the higher card first. */
export function startingHandOf(holding: string): string {
  const [high = "", highSuit, low = "", lowSuit] = holding;
  if (high === low) return high + low;
  return high + low + (highSuit === lowSuit ? "s" : "o");
}

/** How a cell is drawn of which that share counts. */
export function fillOf(share: number): "in" | "mixed" | "" {
  if (share > 1 - 1e-9) return "in";
  return share > 0 ? "mixed" : "";
}

/** Thirteen buttons to a row. The grid is one stop for Tab, and the arrows move within it. */
export function buttonGrid(classes: string, label: string, buttons: HTMLButtonElement[]): HTMLElement {
  const grid = el("div", { class: classes, role: "group", "aria-label": label }, ...buttons);
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -RANKS.length,
    ArrowDown: RANKS.length,
  };
  function makeStop(stop: unknown) {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  }
  makeStop(buttons[0]);
  grid.addEventListener("focusin", ({ target }) => makeStop(target));
  grid.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
  });
  return grid;
}

export interface Stroke {
  /** The values of the buttons that it went over. */
  cells: Set<string>;
  /** Whether it fills them, or else clears them. The first decides. */
  isFilling: boolean;
}

/** Tells of a press on one of the grid's buttons, or of a drag over several as it goes and when it ends. */
export function onStrokes(grid: HTMLElement, show: (stroke?: Stroke) => void, finish: (stroke: Stroke) => void): void {
  const cellAt = (target: unknown) =>
    target instanceof HTMLButtonElement && grid.contains(target) ? target : undefined;
  const strokeFrom = (cell: HTMLButtonElement) => ({
    cells: new Set([cell.value]),
    isFilling: cell.getAttribute("aria-pressed") !== "true",
  });
  let stroke: Stroke | undefined;
  let last = { x: 0, y: 0 };
  let draggedAt = -Infinity;

  grid.addEventListener("pointerdown", ({ target, button, x, y }) => {
    const cell = cellAt(target);
    stroke = cell && button === 0 ? strokeFrom(cell) : undefined;
    last = { x, y };
  });
  addEventListener("pointermove", ({ x, y }) => {
    if (!stroke) return;
    // A quick hand passes several cells between two events.
    const steps = Math.ceil(Math.hypot(x - last.x, y - last.y) / 8);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const cell = cellAt(document.elementFromPoint(last.x + share * (x - last.x), last.y + share * (y - last.y)));
      if (cell) stroke.cells.add(cell.value);
    }
    last = { x, y };
    if (stroke.cells.size > 1) show(stroke);
  });
  addEventListener("pointerup", ({ timeStamp }) => {
    if (stroke && stroke.cells.size > 1) {
      draggedAt = timeStamp;
      finish(stroke);
    }
    stroke = undefined;
  });
  addEventListener("pointercancel", () => {
    if (stroke) show();
    stroke = undefined;
  });
  grid.addEventListener("click", ({ target, timeStamp }) => {
    const cell = cellAt(target);
    // A drag that ends where it began is a click as well.
    if (cell && timeStamp - draggedAt > 50) finish(strokeFrom(cell));
  });
}
