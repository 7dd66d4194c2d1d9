// ICM values, and each seat's push-or-fold charts.
import type { IcmRow } from "../../src/index.js";
import { Refusal, type Asker } from "../asker.js";
import { button, div, el, grouped, note, parsePage, percent, save, scrolling, table, type Child } from "../dom.js";
import { fieldRow, hiddenField, listField, optionsOf, textField, type Field } from "../field.js";
import { Panel, type Part } from "../panel.js";

const MOST_SEATS = 10;
const MOST_PLAYERS_SHOWN = 1000;

const stacks = listField("stacks", "Stacks", {
  example: "8000, 20000, 6400, 32000",
  hint: "In the order of action, before anything is posted: the last two are the blinds",
});
const prizes = listField("prizes", "Prizes", { example: "500, 300, 200", ifEmpty: "none: play for chips" });
const others = listField("others", "Stacks at other tables", { ifEmpty: "none" });
const blinds = textField("blinds", "Small and big blind", { example: "400, 800", ifEmpty: "0.5, 1" });
const ante = textField("ante", "Ante of every seat", { ifEmpty: "none" });
const bbAnte = textField("bbAnte", "Big blind's ante", { ifEmpty: "none" });
const seat = hiddenField("seat");

export function tournamentPart(): Part {
  const fields = [stacks, prizes, others, blinds, ante, bbAnte];
  const values = new Panel([stacks, prizes, others], icmValues);
  const charts = new Panel(fields, (asker) => chartsOf(asker, fields));
  const form = div("", fieldRow(stacks, prizes, others), fieldRow(blinds, ante, bbAnte), seat.control);
  return {
    name: "tournament",
    title: "Tournament",
    element: div(
      "",
      div(
        "pair",
        el("section", {}, el("h2", {}, "The table"), form),
        el("section", {}, el("h2", {}, "ICM"), values.element),
      ),
      el("section", {}, el("h2", {}, "Push or fold"), charts.element),
    ),
    fields: [...fields, seat],
    update() {
      values.update();
      charts.update();
      showSeat(charts.element);
    },
  };
}

/** The stacks in a field, as the engine reads them. */
async function stacksIn(asker: Asker, field: Field): Promise<number[]> {
  if (field.given === undefined) return [];
  try {
    return (await asker.rows<IcmRow>("icm", { stacks: field.given, prizes: [1] })).map((row) => row.stack);
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(error.message.replace(`“${stacks.label}”: `, ""), field.option)
      : error;
  }
}

async function icmValues(asker: Asker): Promise<Child[]> {
  if (prizes.given === undefined) return [note("Give prizes to see what each stack is worth.")];
  const [here, elsewhere] = [await stacksIn(asker, stacks), await stacksIn(asker, others)];
  const rows = await asker.rows<IcmRow>("icm", { stacks: [...here, ...elsewhere], prizes: prizes.given });
  const cellsOf = ({ player, stack, chip_share, value }: IcmRow) => [
    player > here.length ? `${player}, elsewhere` : String(player),
    grouped(stack),
    percent(chip_share),
    grouped(value, value < 1 ? 4 : 2),
  ];
  const values = table("", ["Player", "Stack", "Chips", "Worth"], rows.slice(0, MOST_PLAYERS_SHOWN).map(cellsOf));
  return [
    note("What each stack is worth in prize money, if only the chips decide who finishes where."),
    scrolling("scroll tall", "ICM values", values),
    rows.length > MOST_PLAYERS_SHOWN &&
      note(`The first ${grouped(MOST_PLAYERS_SHOWN)} of ${grouped(rows.length)} are shown.`),
  ];
}

async function chartsOf(asker: Asker, fields: Field[]): Promise<Child[]> {
  if ((await stacksIn(asker, stacks)).length > MOST_SEATS) {
    return [note(`Charts are for one table of up to ${MOST_SEATS}. Put the rest under “${others.label}”.`)];
  }
  const html = await asker.file("html", "holdem push-fold", optionsOf(...fields));
  const page = parsePage(html);
  const figures = [...page.querySelectorAll<HTMLElement>("[data-seat]")];
  const tabs = [...new Set(["", ...figures.map((figure) => figure.dataset.seat ?? "")])].map((position) => {
    return Object.assign(
      button(position || "All seats", () => seat.change(position)),
      { value: position },
    );
  });
  const charts = div(
    "",
    ...page.querySelectorAll("header > p:not(.brand)"),
    div("seats", ...page.querySelectorAll("header figure")),
    div(
      "buttons",
      ...tabs,
      button("Save the charts to print", () => save("charts.html", html)),
    ),
    div("charts", ...figures),
  );
  showSeat(charts);
  return [charts];
}

/** Shows the charts of the chosen seat, or all if the table has no such seat. */
function showSeat(charts: HTMLElement) {
  const figures = [...charts.querySelectorAll<HTMLElement>("[data-seat]")];
  const chosen = figures.some((figure) => figure.dataset.seat === seat.value) ? seat.value : "";
  for (const figure of figures) figure.hidden = chosen !== "" && figure.dataset.seat !== chosen;
  for (const tab of charts.querySelectorAll<HTMLButtonElement>("button[value]")) {
    tab.setAttribute("aria-pressed", String(tab.value === chosen));
  }
}
