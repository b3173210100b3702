import assert from "node:assert/strict";
import { fixture } from "../fixtures.js";
import { answered, clickTile, pageTest, seen, setUp } from "./player.js";

pageTest("a typed start and goal show their distance, best moves and solution", async (page) => {
  await setUp(page, "2 8 3 1 x 4 7 6 5", "123804765");
  assert.deepEqual(await seen(page), ["28314765", "4", "8 down ↓"]);
  assert.deepEqual(await page.locator("#solution li").allTextContents(), ["8", "2", "1", "8"]);
  assert.deepEqual(await page.locator("#board .best").allTextContents(), ["8"]);
});

pageTest("the mouse and the keys slide tiles, and undo and restart go back", async (page) => {
  await setUp(page, "283104765", "123804765");
  await clickTile(page, 8);
  assert.deepEqual(await seen(page), ["23184765", "3", "2 right →"]);
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.textContent("#tally"), "1 played · 0 wasted");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowUp");
  assert.deepEqual(await seen(page), ["23418765", "5", "4 down ↓"]);
  assert.equal(await page.textContent("#tally"), "3 played · 4 wasted");
  await page.click("#undo");
  assert.deepEqual(await seen(page), ["23184765", "4", "3 right →"]);
  await page.click("#restart");
  await page.click("#best-moves button");
  assert.deepEqual(await seen(page), ["23184765", "3", "2 right →"]);
});

pageTest("the solution plays to the goal, and can be paused", async (page) => {
  await setUp(page, "867254301", "123456780");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.click("#play");
  await page.click("#play");
  await page.clock.runFor(5_000);
  assert.equal(await page.textContent("#distance"), "30");
  await page.click("#play");
  await page.clock.runFor(20_000);
  assert.deepEqual(await seen(page), ["12345678", "0"]);
  assert.equal(await page.textContent("#tally"), "31 played · 0 wasted");
});

pageTest("shuffling gives new starts that reach the goal", async (page) => {
  await setUp(page, "123456780", "213456780");
  assert.deepEqual(await seen(page), ["12345678", "∞"]);
  assert.ok(await page.isDisabled("#play"));
  const starts = new Set();
  for (let round = 0; round < 10; round++) {
    await page.click("#shuffle");
    assert.ok(Number(await page.textContent("#distance")) > 0);
    starts.add(await page.inputValue("#start"));
  }
  assert.ok(starts.size > 1);
});

pageTest("a bad board is explained as text, and leaves the game alone", async (page) => {
  await setUp(page, "283104765", "123804765");
  await page.fill("#goal", "127456780");
  assert.equal(await page.textContent("#goal-error"), "tile 7 is repeated, and tile 3 is missing");
  await page.fill("#start", "1 <i>2");
  assert.match(await page.innerText("#start-error"), /^"<i>2" is not a tile/);
  assert.equal(await page.locator("#start-error *").count(), 0);
  assert.deepEqual(await seen(page), ["28314765", "4", "8 down ↓"]);
});

pageTest(
  "a multi-tile table slides whole lines, in either orientation",
  async (page) => {
    await page.fill("#start", "02/14/36/57");
    await page.click("#standard");
    assert.equal(await page.inputValue("#goal"), "12/34/56/70");
    assert.deepEqual(await seen(page), ["2143657", "2", "5 up ⇧↑"]);
    await page.keyboard.press("Shift+ArrowUp");
    assert.deepEqual(await seen(page), ["1234567", "1", "7 left ←"]);
    await clickTile(page, 1);
    assert.deepEqual(await seen(page), ["2143657", "2", "5 up ⇧↑"]);
  },
  { table: fixture("2x4-multi.tilebase") },
);

pageTest(
  "a hint that slides part of a line shows no key",
  async (page) => {
    await setUp(page, "02/14/36/57", "12/34/06/57");
    assert.deepEqual(await seen(page), ["2143657", "1", "3 up "]);
  },
  { table: fixture("2x4-multi.tilebase") },
);

pageTest(
  "a 2x2 table is shuffled, played and reloaded",
  async (page) => {
    assert.ok(Number(await page.textContent("#distance")) > 0);
    await setUp(page, "0132", "standard");
    await clickTile(page, 1);
    await page.reload();
    await page.getByText("1 played · 0 wasted").waitFor();
    assert.deepEqual(await seen(page), ["132", "1", "2 up ↑"]);
  },
  { table: fixture("2x2-single.tilebase") },
);

pageTest("an unsolvable board says why, and offers a swap that mends it", async (page) => {
  await setUp(page, "123456870", "standard");
  assert.match(await page.innerText("#why"), /needs an odd number/);
  await page.getByRole("button", { name: "Swap 8 and 7" }).click();
  assert.equal(await page.textContent("#verdict"), "solved");
  assert.ok(await page.isHidden("#why"));
});

pageTest("a table that does not load is reported, and the solver takes its place", async (page) => {
  await page.route("**/table.tilebase", (route) => route.fulfill({ body: "TILEBASE" }));
  await page.reload();
  assert.match(await page.getByText("did not load").innerText(), /cut off/);
  await setUp(page, "283104765", "123804765");
  await answered(page);
  assert.deepEqual(await seen(page), ["28314765", "4", "8 down ↓"]);
});
