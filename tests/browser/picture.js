// Makes the README's picture from parts of the report: `npm run picture`.
import { browser, REPORT } from "./browser.js";

const page = await browser.newPage({ viewport: { width: 1120, height: 740 } });
await page.goto(REPORT.href);
await page.evaluate(() => {
  const find = (selector) => document.querySelector(selector);
  const [row, left, puzzles] = [find("#explorer .pair"), document.createElement("div"), find(".puzzles")];
  puzzles.replaceChildren(...[...puzzles.children].slice(0, 2));
  puzzles.style.cssText = "grid-template-columns: 1fr 1fr; margin-top: 16px";
  left.append(find("#game .pair figure + figure"), puzzles);
  row.replaceChildren(left, find("#grid").parentElement);
  row.style.gridTemplateColumns = "1fr 1fr";
  document.querySelectorAll(".help, figure details").forEach((part) => part.remove());
  row.querySelectorAll("details").forEach((answer) => (answer.open = true));
  row.style.alignItems = "start";
  document.body.replaceChildren(row);
  document.body.style.display = "flow-root";
});
await page.locator("body").screenshot({ path: "../../docs/report.png" });
await browser.close();
