import assert from "node:assert/strict";
import { answered, clickTile, deskAndPhoneTest, fields, pageTest, seen, setUp } from "./player.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
async function state(page) {
  await answered(page);
  return [...(await fields(page)), ...(await seen(page)), await page.textContent("#tally")];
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
  assert.equal(new URL(page.url()).hash, "#start=283104765&goal=123804765&moves=u");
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

pageTest("a bad address is explained as text, and gives another puzzle", async (page) => {
  for (const [hash, cause] of [
    ["#start=<b>1 2", "is not a tile"],
    ["#start=123456780&goal=12345678", "9 cells, not 8"],
    ["#start=123456780&moves=ud d", "move 3 is not legal"],
  ]) {
    await page.goto(new URL(hash, page.url()).href);
    await page.locator("#notice", { hasText: cause }).waitFor();
    assert.equal(await page.locator("#notice *").count(), 0);
    await answered(page);
    assert.ok(Number(await page.textContent("#distance")) > 0);
  }
});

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
