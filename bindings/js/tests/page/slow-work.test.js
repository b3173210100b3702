import assert from "node:assert/strict";
import {
  answered,
  clickTile,
  deskAndPhoneTest,
  fields,
  hashOf,
  hinted,
  pageTest,
  seen,
} from "./player.js";

/** @import { Page } from "playwright-core" */

const EASY = { hash: "#start=123405786" };
const THREE_MOVES = "1 2 3 4 5 6 7 8 9 10 11 12 0 13 14 15";
/** Its tiles block each other so well that a search takes far longer than a test. */
const ENDLESS = "0 15 8 3 12 11 7 4 14 10 6 5 9 13 2 1";

/**
 * @param {Page} page
 * @param {string} activity
 */
function says(page, activity) {
  return page.locator("#activity", { hasText: activity }).waitFor();
}

/**
 * Keeps the requests for a file waiting, and gives a function that lets them through.
 * @param {Page} page
 * @param {string} name
 */
async function hold(page, name) {
  /** @type {(value?: unknown) => void} */
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(`**/${name}`, (route) => released.then(() => route.continue()));
  return release;
}

/**
 * @param {Page} page
 * @param {string} size
 */
function choose(page, size) {
  return page.getByRole("button", { name: size }).click();
}

deskAndPhoneTest("a long search has a hint, can be stopped, and can go on", async (page) => {
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.fill("#start", ENDLESS)]);
  // An earlier step may end by itself, which leaves the worker open.
  await says(page, "Proving the distance");
  assert.equal(await page.textContent("#verdict"), "moves, not proven");
  await Promise.all([worker.waitForEvent("close"), page.click("#stop")]);
  assert.equal(await page.textContent("#activity"), "Stopped");
  assert.ok(await page.isEnabled("#play"));
  await choose(page, "Go on");
  await says(page, "Proving the distance");

  await page.fill("#start", THREE_MOVES);
  await answered(page);
  assert.deepEqual((await seen(page)).slice(1), ["3", "13 left ←"]);
  assert.ok(await page.isDisabled("#stop"));
});

deskAndPhoneTest(
  "the first download says so, and Stop opens the link's game without the table",
  async (page) => {
    await clickTile(page, 5);
    const [before, hash] = [await seen(page), await hashOf(page)];
    await hold(page, "table.tilebase");
    await page.reload();
    await says(page, "Downloading the table");
    assert.deepEqual(await page.getByRole("button").allTextContents(), ["Stop"]);
    const [request] = await Promise.all([page.waitForEvent("requestfailed"), page.click("#stop")]);
    assert.match(request.url(), /table.tilebase/);
    await page.locator("#notice", { hasText: "stopped, and a reload tries again" }).waitFor();
    await answered(page);
    assert.equal(await page.textContent("#proof"), "Proven by a search");
    assert.deepEqual([await seen(page), await hashOf(page)], [before, hash]);
  },
  EASY,
);

pageTest(
  "the 4x4 download holds up no hint, and Stop ends it",
  async (page) => {
    await hold(page, "4x4.tilebase");
    await page.reload();
    await answered(page);
    assert.equal(await page.textContent("#distance"), "2");

    await page.fill("#start", ENDLESS);
    await says(page, "Downloading 4×4 tables");
    assert.equal(await page.locator("#board .best").count(), 1);
    const [request] = await Promise.all([page.waitForEvent("requestfailed"), page.click("#stop")]);
    assert.match(request.url(), /4x4.tilebase/);
    assert.equal(await page.textContent("#trouble"), "");
  },
  EASY,
);

pageTest(
  "a click during a download is meant for the size that is on its way",
  async (page) => {
    const release = await hold(page, "solver.wasm");
    await page.reload();
    await clickTile(page, 5);
    await choose(page, "4×4");
    await says(page, "Loading the solver");
    await choose(page, "3×3");
    assert.equal(await page.textContent("#tally"), "1 played · 0 wasted");

    await choose(page, "5×5");
    await page.click("#snail");
    await page.click("#shuffle");
    release();
    await page.locator("#about", { hasText: "5×5" }).waitFor();
    assert.match((await fields(page))[1], /^1 2 3 4 5 \/ 16 17 18 19 6 /);
  },
  EASY,
);

pageTest(
  "a slow shuffle says so, and Stop leaves the game as it was",
  async (page) => {
    await answered(page);
    const [before, hash] = [await seen(page), await hashOf(page)];
    await page.fill("#level", "68");
    await page.click("#shuffle");
    await says(page, "Seeking distance 68");
    assert.equal(await page.textContent("#verdict"), "Shuffling…");
    await page.click("#stop");
    await answered(page);
    assert.deepEqual([await seen(page), await hashOf(page)], [before, hash]);
  },
  { hash: "#start=123456789abc0def" },
);

pageTest("Stop on a shuffle ends its download too, and Go on shuffles", async (page) => {
  const release = await hold(page, "4x4.tilebase");
  await page.fill("#start", ENDLESS);
  await page.fill("#level", "5");
  await page.click("#shuffle");
  await says(page, "Downloading 4×4 tables");
  await page.click("#stop");
  assert.equal(await page.textContent("#activity"), "Stopped");
  release();
  await choose(page, "Go on");
  await answered(page);
  assert.equal(await page.textContent("#distance"), "5");
});

pageTest("hints go on offline, with no table and no worker", async (page) => {
  await choose(page, "5×5");
  await page.locator("#about", { hasText: "5×5" }).waitFor();
  await page.context().setOffline(true);
  await page.fill("#start", ENDLESS);
  await page.locator("#trouble", { hasText: "No search" }).waitFor();
  await clickTile(page, 12);
  await hinted(page);
  const before = Number(await page.textContent("#distance"));
  await page.click("#best-moves button");
  assert.ok(Number(await page.textContent("#distance")) < before);
});

pageTest(
  "a failed request for the 4x4 file costs neither the address nor the hint",
  async (page) => {
    await page.route("**/4x4.tilebase", (route) => route.abort());
    const hash = "#start=0f83cb74ea659d21&goal=123456789abcdef0&moves=r";
    await page.goto(new URL(hash, page.url()).href);
    await page.reload();
    await page.locator("#trouble", { hasText: "tables did not load" }).waitFor();
    assert.equal(await hashOf(page), hash);
    assert.equal(await page.locator("#board .best").count(), 1);
  },
);
