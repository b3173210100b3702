import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { launchChromium, SERVER, startServer } from "./browser.js";
import { fixture } from "./fixtures.js";

/** @import { Page } from "playwright-core" */

const browser = await launchChromium();
after(() => browser.close());

/**
 * A test on a fresh page, which also fails if the page throws.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {string[]} serverArgs
 */
function pageTest(name, body, serverArgs = []) {
  test(name, async (context) => {
    const server = await startServer(...serverArgs);
    context.after(server.stop);
    const page = await browser.newPage({ reducedMotion: "reduce" });
    context.after(() => page.close());
    /** @type {Error[]} */
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.clock.install();
    await page.goto(server.url);
    await page.locator("#game").waitFor();
    await body(page);
    assert.deepEqual(errors, []);
  });
}

/**
 * @param {Page} page
 * @param {string} start
 * @param {string} goal
 */
async function setUp(page, start, goal) {
  await page.fill("#start", start);
  await page.fill("#goal", goal);
  await page.press("#goal", "Enter");
}

/**
 * What a player sees: the tiles in the order that they are drawn, the distance and the best moves.
 * @param {Page} page
 */
async function seen(page) {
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
function clickTile(page, tile) {
  return page
    .getByRole("button", { name: `Tile ${tile},` })
    .first()
    .click();
}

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
  assert.equal(await page.textContent("#error"), "Goal: tile 7 is repeated, and tile 3 is missing");
  await page.fill("#start", "1 <i>2");
  assert.match(await page.innerText("#error"), /^Start: "<i>2" is not a tile/);
  assert.equal(await page.locator("#error *").count(), 0);
  assert.deepEqual(await seen(page), ["28314765", "4", "8 down ↓"]);
});

pageTest(
  "a multi-tile table slides whole lines, either way round",
  async (page) => {
    await page.fill("#start", "02/14/36/57");
    await page.click("#standard");
    assert.equal(await page.inputValue("#goal"), "12/34/56/70");
    assert.deepEqual(await seen(page), ["2143657", "2", "5 up ↑"]);
    await page.keyboard.press("Shift+ArrowUp");
    assert.deepEqual(await seen(page), ["1234567", "1", "7 left ←"]);
    await clickTile(page, 1);
    assert.deepEqual(await seen(page), ["2143657", "2", "5 up ↑"]);
  },
  ["--table", fixture("2x4-multi.tilebase")],
);

pageTest("a table that does not load is reported", async (page) => {
  await page.route("**/table.tilebase", (route) => route.fulfill({ body: "TILEBASE" }));
  await page.reload();
  assert.match(await page.getByText("did not load").innerText(), /cut off/);
  assert.ok(await page.isHidden("#game"));
});

test("the server listens on the loopback address, and serves only the page", async (context) => {
  const { url, stop } = await startServer();
  context.after(stop);
  assert.equal(new URL(url).hostname, "127.0.0.1");
  for (const path of ["serve.js", "package.json", "..%2fpackage.json"]) {
    assert.equal((await fetch(url + path)).status, 404);
  }
});

test("the server refuses a file that is not a table", () => {
  const { status, stderr } = spawnSync(process.execPath, [SERVER, "--table", SERVER]);
  assert.equal(status, 2);
  assert.match(String(stderr), /not a table/);
});
