// Makes the README's picture from parts of the report: `npm run picture`.
import { browser, REPORT } from "./browser.js";

const page = await browser.newPage({ viewport: { width: 1120, height: 100 } });
await page.goto(REPORT.href);
await page.evaluate(() => {
  const find = (selector) => document.querySelector(selector);
  const [row, left, puzzles] = [find(".wide-first"), document.createElement("div"), find(".puzzles")];
  puzzles.replaceChildren(...[...puzzles.children].slice(0, 2));
  puzzles.style.cssText = "grid-template-columns: 1fr 1fr; margin-top: 16px";
  left.append(find("#game .pair figure + figure"), puzzles);
  row.replaceChildren(left, find("#grid").parentElement);
  row.style.gridTemplateColumns = "1fr 1fr";
  document.querySelectorAll("#grid-help, figure details").forEach((part) => part.remove());
  row.querySelectorAll("details").forEach((answer) => (answer.open = true));
  document.body.replaceChildren(row);
});
await page.screenshot({ path: "../../docs/report.png", fullPage: true });
await browser.close();
