import assert from "node:assert/strict";
import {
  answered,
  clickTile,
  deskAndPhoneTest,
  fields,
  hashOf,
  pageTest,
  seen,
  setUp,
  stopClock,
} from "./player.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
async function state(page) {
  await answered(page);
  return [...(await fields(page)), ...(await seen(page)), await page.textContent("#tally")];
}

/** @param {Page} page */
function back(page) {
  return page.evaluate(async () => {
    const arrived = new Promise((resolve) => addEventListener("popstate", resolve));
    history.back();
    await arrived;
    // This comes after the `hashchange` that is now in the queue.
    await fetch("icon.svg");
  });
}

deskAndPhoneTest("a reload and another tab show the same start, goal and moves", async (page) => {
  await setUp(page, "2 8 3 1 0 4 7 6 5", "snail");
  await clickTile(page, 8);
  const expected = [
    "283/104/765",
    "123/804/765",
    "23184765",
    "3",
    "2 right →",
    "1 played · 0 wasted",
  ];
  assert.equal(await hashOf(page), "#start=283104765&goal=123804765&moves=u");
  await page.reload();
  assert.deepEqual(await state(page), expected);
  const other = await page.context().newPage();
  await other.goto(page.url());
  assert.deepEqual(await state(other), expected);
});

deskAndPhoneTest("Back and Forward go from puzzle to puzzle, with their moves", async (page) => {
  await setUp(page, "283/104/765", "123/804/765");
  await clickTile(page, 8);
  const typed = await state(page);
  await page.click("#shuffle");
  const shuffled = await state(page);
  assert.notDeepEqual(shuffled, typed);

  await page.goBack();
  await page.getByText("1 played").waitFor();
  assert.deepEqual(await state(page), typed);
  await page.goForward();
  await page.getByText("0 played").waitFor();
  assert.deepEqual(await state(page), shuffled);

  await page.goto(new URL("icon.svg", page.url()).href);
  await page.goBack();
  assert.deepEqual(await state(page), shuffled);
});

pageTest("a link with a bad board stays in the address, and can be mended", async (page) => {
  for (const [hash, cause] of [
    ["#start=%3Cb%3E1+2", "is not a tile"],
    ["#strat=123456780", "the board is empty"],
    ["#start=283104765&goal=123804765!", "is not a tile"],
  ]) {
    await page.goto(new URL(hash, page.url()).href);
    await page.locator("#notice", { hasText: cause }).waitFor();
    assert.equal(await page.locator("#notice *").count(), 0);
    assert.equal(await hashOf(page), hash);
  }
  assert.deepEqual(await fields(page), ["283104765", "123804765!"]);
  await page.fill("#goal", "123804765");
  assert.deepEqual(await seen(page), ["28314765", "4", "8 down ↓"]);
});

const STRAY = "#start=283104765&goal=snail&moves=ul.dr";

pageTest(
  "a link is played up to a stray character, and no later move overwrites it",
  async (page) => {
    assert.match(await page.innerText("#notice"), /move 3 is not legal/);
    assert.equal(await page.textContent("#tally"), "2 played · 0 wasted");
    assert.equal(await hashOf(page), STRAY);
    await clickTile(page, 1);
    await back(page);
    assert.equal(await hashOf(page), STRAY);
  },
  { hash: STRAY },
);

pageTest("a link with a part that the page does not know stays in the address", async (page) => {
  for (const [rest, part] of [
    ["&goal=snail&move=ul", "move"],
    ["&.goal=snail", ".goal"],
    ["&goal=snail&moves=ul&dr", "dr"],
  ]) {
    const hash = `#start=283104765${rest}`;
    await page.goto(new URL(hash, page.url()).href);
    await page.locator("#notice", { hasText: `"${part}" is not start, goal or moves` }).waitFor();
    assert.equal(await hashOf(page), hash);
    assert.equal((await fields(page))[0], "283/104/765");
  }
});

const PLAYED = "#start=283104765&goal=123804765&moves=u";

pageTest(
  "typing after Back leaves the earlier game alone",
  async (page) => {
    for (const start of ["123804765", "813204765"]) {
      await page.fill("#start", start);
      await back(page);
      assert.equal(await hashOf(page), PLAYED);
      assert.equal(await page.textContent("#tally"), "1 played · 0 wasted");
    }
  },
  { hash: PLAYED },
);

pageTest(
  "playback leaves the earlier game alone, however late it hears of Back",
  async (page) => {
    // The event is held back, as on a slow device, until playback has taken more steps.
    await page.addInitScript(() => {
      addEventListener("hashchange", (event) => event.stopImmediatePropagation(), { once: true });
    });
    await page.reload();
    await setUp(page, "867254301", "standard");
    await stopClock(page);
    await page.click("#play");
    const earlier = "#start=867254301&goal=123804765";
    await back(page);
    await page.clock.runFor(1_000);
    assert.equal(await hashOf(page), earlier);
    assert.equal(await page.textContent("#play"), "Pause");
    await page.evaluate(() => dispatchEvent(new HashChangeEvent("hashchange")));
    assert.deepEqual(await fields(page), ["867/254/301", "123/804/765"]);
    assert.equal(await page.textContent("#play"), "Play solution");
  },
  { hash: PLAYED },
);

pageTest(
  "typing the same start again restarts, and Back has the moves",
  async (page) => {
    await page.fill("#start", "283104765");
    assert.deepEqual(await seen(page), ["28314765", "4", "8 down ↓"]);
    await back(page);
    assert.equal(await page.textContent("#tally"), "1 played · 0 wasted");
  },
  { hash: PLAYED },
);

deskAndPhoneTest("another size and back keeps the position and a typed goal", async (page) => {
  await setUp(page, "283/104/765", "813/204/765");
  await clickTile(page, 8);
  const before = await state(page);
  await page.getByRole("button", { name: "4×4" }).click();
  await page.getByRole("button", { name: "Tile 15," }).first().waitFor();
  await page.getByRole("button", { name: "3×3" }).click();
  assert.deepEqual(await state(page), before);
});

pageTest(
  "a board that typing only passes through does not replace the game of its size",
  async (page) => {
    const before = await state(page);
    await page.fill("#start", "");
    // The first nine cells are a 3x3 board.
    await page.keyboard.type("1 2 3 4 5 6 7 8 0 10 11 12 9 13 14 15");
    const typed = await page.textContent("#current");
    await page.getByRole("button", { name: "3×3" }).click();
    assert.deepEqual(await state(page), before);
    await page.getByRole("button", { name: "4×4" }).click();
    assert.equal(await page.textContent("#current"), typed);
  },
  { hash: PLAYED },
);

deskAndPhoneTest(
  "the board is copied as it now stands",
  async (page) => {
    await clickTile(page, 8);
    await page.click("#copy");
    await page.getByText("Copied").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "203/184/765");
  },
  { hash: "#start=283104765", permissions: ["clipboard-read", "clipboard-write"] },
);
