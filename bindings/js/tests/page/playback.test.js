import assert from "node:assert/strict";
import { deskAndPhoneTest, stopClock } from "./player.js";

/** @import { Page } from "playwright-core" */

const HARDEST = { hash: "#start=867254301" };

/** @param {Page} page */
function focusedPart(page) {
  return page.evaluate(() => document.activeElement?.closest("[id]")?.id);
}

deskAndPhoneTest(
  "a slow click on a best move during playback plays that move",
  async (page) => {
    await stopClock(page);
    for (let round = 1; round <= 5; round++) {
      await page.click("#play");
      const button = page.locator("#best-moves button").last();
      const tile = await button.locator("b").innerText();
      const before = await page.innerText("#current");
      await button.hover();
      await page.mouse.down();
      await page.clock.runFor(1_000);
      await page.mouse.up();
      const after = before.replace(/\d/g, (cell) => ({ 0: tile, [tile]: "0" })[cell] ?? cell);
      assert.equal(await page.innerText("#current"), after);
      assert.equal(await page.textContent("#tally"), `${2 * round} played · 0 wasted`);
    }
  },
  HARDEST,
);

deskAndPhoneTest(
  "the focus stays after a best move, the last Undo, Restart and playback",
  async (page) => {
    await stopClock(page);
    await page.locator("#best-moves button").last().focus();
    for (let move = 0; move < 31; move++) {
      await page.keyboard.press("Enter");
      assert.equal(await focusedPart(page), "best-moves");
    }
    assert.equal(await page.textContent("#verdict"), "solved");

    await page.press("#restart", "Enter");
    assert.equal(await focusedPart(page), "restart");
    await page.keyboard.press("ArrowDown");
    await page.press("#undo", "Enter");
    assert.equal(await page.textContent("#tally"), "0 played · 0 wasted");
    assert.equal(await focusedPart(page), "undo");

    await page.press("#play", "Enter");
    await page.clock.runFor(20_000);
    assert.equal(await page.textContent("#verdict"), "solved");
    assert.equal(await focusedPart(page), "play");
  },
  HARDEST,
);
