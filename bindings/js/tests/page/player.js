// Opens the page for a test, and does what a player does.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium, launchFirefox, startServer } from "./browser.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

/** Only a page that hangs should run out of time, however busy the machine is. */
const PATIENCE_MS = 120_000;
const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

const IS_FIREFOX = process.env.TEST_BROWSER === "firefox";
/** @type {BrowserContextOptions} Firefox is launched with a preference for this instead. */
const STILLNESS = IS_FIREFOX ? {} : { reducedMotion: "reduce" };

const launch = IS_FIREFOX ? launchFirefox : launchChromium;
const [browser, usualServer] = await Promise.all([launch(), startServer()]);
after(async () => {
  usualServer.stop();
  await browser.close();
});

/**
 * A test on a fresh page, which also fails if the page throws.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {{ table?: string, hash?: string } & BrowserContextOptions} options
 */
export function pageTest(name, body, { table, hash = "", ...device } = {}) {
  test(name, async (context) => {
    const server = table ? await startServer("--table", table) : usualServer;
    if (table) context.after(server.stop);

    const profile = await browser.newContext({ ...STILLNESS, ...device });
    context.after(() => profile.close());
    profile.setDefaultTimeout(PATIENCE_MS);
    /** @type {Error[]} */
    const errors = [];
    profile.on("weberror", (error) => errors.push(error.error()));
    const page = await profile.newPage();
    await page.clock.install();
    await page.goto(server.url + hash);
    await page.locator("#board").waitFor();
    await body(page);
    assert.deepEqual(errors, []);
  });
}

/**
 * A {@link pageTest} at a desk, and another on an upright phone.
 * @type {typeof pageTest}
 */
export function deskAndPhoneTest(name, body, options) {
  pageTest(name, body, options);
  // Firefox cannot pose as a phone.
  if (!IS_FIREFOX) pageTest(`${name}, on a phone`, body, { ...options, ...PHONE });
}

/**
 * Stops the page's timers, so that the test alone says when playback takes a step.
 * @param {Page} page
 */
export function stopClock(page) {
  return page.clock.pauseAt(Date.now() + 3_600_000);
}

/**
 * Waits until the page has stopped thinking.
 * @param {Page} page
 */
export function answered(page) {
  return page.locator("#answer[aria-busy=false]").waitFor();
}

/**
 * Waits for the first hint.
 * @param {Page} page
 */
export function hinted(page) {
  return page.locator("#best-moves button").first().waitFor();
}

/** @param {Page} page */
export function hashOf(page) {
  return page.evaluate(() => location.hash);
}

/** @param {Page} page */
export async function fields(page) {
  return [await page.inputValue("#start"), await page.inputValue("#goal")];
}

/**
 * @param {Page} page
 * @param {string} start
 * @param {string} goal
 */
export async function setUp(page, start, goal) {
  await page.fill("#start", start);
  await page.fill("#goal", goal);
  await page.press("#goal", "Enter");
}

/**
 * The game on the page: the tiles in the order that they are drawn, the distance and the best moves.
 * @param {Page} page
 */
export async function seen(page) {
  const tiles = await page.locator("#board .tile").evaluateAll((tiles) =>
    tiles
      .map((tile) => ({ text: tile.textContent, box: tile.getBoundingClientRect() }))
      .sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x)
      .map(({ text }) => text),
  );
  const best = await page.locator("#best-moves button").allTextContents();
  return [tiles.join(""), await page.textContent("#distance"), ...best];
}

/**
 * @param {Page} page
 * @param {number} tile
 */
export function clickTile(page, tile) {
  return page
    .getByRole("button", { name: `Tile ${tile},` })
    .first()
    .click();
}
