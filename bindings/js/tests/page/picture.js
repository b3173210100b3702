// Takes the picture of the page that the project's README shows.

import { join } from "node:path";
import { REPOSITORY } from "../fixtures.js";
import { launchChromium, startServer } from "./browser.js";

const [browser, server] = await Promise.all([launchChromium(), startServer()]);
try {
  const viewport = { width: 1120, height: 830 };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  await page.goto(`${server.url}#start=d25e3761fca089b4&moves=dlu`);
  await page.locator("#answer[aria-busy=false]").waitFor({ timeout: 0 });
  await page.screenshot({ path: join(REPOSITORY, "docs/page.png"), fullPage: true });
} finally {
  server.stop();
  await browser.close();
}
