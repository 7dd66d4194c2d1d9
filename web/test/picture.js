// Makes the README's picture of the page: `npm run picture`.
import { browser, close, settled, SITE } from "./site.js";

const page = await browser.newPage({ viewport: { width: 1120, height: 1010 } });
await page.goto(`${SITE}#equity?players=3&range3=77-22,A5s-A2s,T9s,98s,87s`);
await settled(page);
await page.screenshot({ path: "../docs/page.png" });
await close();
