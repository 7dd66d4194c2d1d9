// Hand histories: the result beside its expectation, and the all-ins. Nothing of them goes into the address.
import exampleHands from "../../../docs/examples/session.txt?raw";
import { button, div, el, note, parsePage, save } from "../dom.js";
import { Field, fieldRow, optionsOf, textField } from "../field.js";
import { Panel, type Part } from "../panel.js";

const LUCK =
  "The expected result pays each hand that was all-in before the river by its exact equity, in place of the cards that came. " +
  "That is only a part of luck: it does not measure the cards that you were dealt, or how the flops hit.";

export function historiesPart(): Part {
  const chooser = el("input", { type: "file", multiple: "" });
  const hint =
    "Text files of PokerStars or GGPoker, PHH, or zips of them. You can also drop them on the page. They stay on this device.";
  const filesField = new Field("files", "Hand histories", chooser, { ifEmpty: "", hint, isWide: true });
  const player = textField("player", "Player", { ifEmpty: "your own" });
  const zone = div("drop", fieldRow(filesField, player));

  const example = [new File([exampleHands], "example.txt")];
  let files = example;
  // Two files of one name may differ, so each choice counts as new.
  let choices = 0;
  chooser.addEventListener("input", () => {
    files = chooser.files?.length ? [...chooser.files] : example;
    choices += 1;
    player.value = "";
  });

  const panel: Panel = new Panel([filesField, player], async (asker) => {
    const options = { files, ...optionsOf(player) };
    const html = await asker.file("html", "history", options);
    const page = parsePage(html);
    // These tell the program's users which flag to add.
    for (const advice of page.querySelectorAll("main p:has(code)")) advice.remove();
    const hasChart = page.querySelector(".chart") !== null;
    return [
      files === example && note("This is an example of four made-up hands."),
      div(
        "buttons",
        panel.action("Save the rows as CSV", async (asker) =>
          save("hands.csv", await asker.file("csv", "history", options)),
        ),
        button("Save this as a page", () => save("results.html", html)),
      ),
      !hasChart && el("p", {}, "These files show nobody's own cards. For a chart and the all-ins, fill in a player."),
      ...page.querySelectorAll("main > *"),
      note(LUCK),
    ];
  });

  const element = div("", el("h2", {}, "Results and all-in luck"), zone, panel.element);
  takeDrops(element, zone, chooser);
  return { name: "histories", title: "Hand histories", element, fields: [], update: () => panel.update(choices) };
}

/** While `part` is shown, files that are dropped anywhere go to the chooser. The browser would open them instead. */
function takeDrops(part: HTMLElement, zone: HTMLElement, chooser: HTMLInputElement) {
  const hasFiles = (event: DragEvent) => !part.hidden && event.dataTransfer?.types.includes("Files") === true;
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.classList.add("is-over");
  });
  addEventListener("dragleave", () => zone.classList.remove("is-over"));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    zone.classList.remove("is-over");
    chooser.files = event.dataTransfer?.files ?? null;
    chooser.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
