import assert from "node:assert/strict";
import { answered, clickTile, deskAndPhoneTest, fields, pageTest, seen, setUp } from "./player.js";

const EASY = { hash: "#start=123405786" };

deskAndPhoneTest(
  "Enter in an unchanged field, and Standard on a standard goal, keep the moves",
  async (page) => {
    await clickTile(page, 5);
    for (const act of [
      () => page.press("#start", "Enter"),
      () => page.press("#goal", "Enter"),
      () => page.click("#standard"),
      () => page.fill("#goal", "1 2 3 4 5 6 7 8 0"),
    ]) {
      await act();
      assert.equal(await page.textContent("#tally"), "1 played · 0 wasted");
    }
  },
  EASY,
);

deskAndPhoneTest(
  "while a field is not a board, no answer shows and nothing can be played",
  async (page) => {
    await clickTile(page, 5);
    const before = await seen(page);
    await page.fill("#goal", "1234");
    assert.equal(await page.innerText("#waiting"), "The goal is not a board yet");
    for (const part of ["#distance", "#best-moves", "#solution"]) {
      assert.ok(await page.isHidden(part), part);
    }
    assert.equal(await page.locator("#board .best").count(), 0);
    for (const control of ["#play", "#undo", "#restart", "#board .tile >> nth=5"]) {
      assert.ok(await page.isDisabled(control), control);
      await page.click(control, { force: true });
    }
    await page.keyboard.press("ArrowUp");

    await page.press("#goal", "Escape");
    assert.deepEqual(await fields(page), ["123/405/786", "123/456/780"]);
    assert.deepEqual(await seen(page), before);
    assert.ok(await page.isVisible("#distance"));
  },
  EASY,
);

deskAndPhoneTest(
  "Shuffle and the named goals keep the good field and replace the bad",
  async (page) => {
    await setUp(page, "123405786", "12");
    await page.fill("#start", "283104765");
    await page.click("#snail");
    assert.deepEqual(await fields(page), ["283/104/765", "123/804/765"]);
    assert.deepEqual(await seen(page), ["28314765", "4", "8 down ↓"]);

    await setUp(page, "12", "012345678");
    await page.click("#shuffle");
    await answered(page);
    const [start, goal] = await fields(page);
    assert.equal(goal, "012/345/678");
    assert.equal((await seen(page))[0], start.replace(/[0/]/g, ""));
    assert.equal(await page.textContent("#start-error"), "");
  },
);

deskAndPhoneTest(
  "Shuffle and the named goals leave a mistyped field that they do not set",
  async (page) => {
    await page.fill("#start", "28310476");
    await page.click("#snail");
    assert.deepEqual(await fields(page), ["28310476", "123/804/765"]);
    assert.equal(await page.getAttribute("#snail", "aria-pressed"), "true");
    assert.match(await page.innerText("#start-error"), /9 cells, not 8/);
    await page.fill("#start", "283104765");
    assert.deepEqual(await seen(page), ["28314765", "4", "8 down ↓"]);

    await page.fill("#goal", "12");
    await page.click("#shuffle");
    assert.deepEqual(await fields(page), ["283104765", "12"]);
    assert.match(await page.innerText("#notice"), /goal is not a board/);
  },
  EASY,
);

deskAndPhoneTest("Enter goes between rows, and ends the typing after the last", async (page) => {
  for (const [rows, board] of [
    ["1 2 3\n4 5 0\n7 8 6\n", "123/450/786"],
    ["123\n405\n786\n", "123/405/786"],
    ["1 2 3 4\n5 6 7 8\n9 10 11 12\n13 0 14 15\n", "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 0 14 15"],
  ]) {
    await page.fill("#start", "");
    for (const key of rows) {
      await page.keyboard.type(key);
      assert.equal(await page.textContent("#start-error"), "");
    }
    assert.equal(await page.textContent("#current"), board);
    assert.equal(await page.evaluate(() => document.activeElement?.id), "board");
  }
});

deskAndPhoneTest("the cause of an error is on screen, just below its field", async (page) => {
  for (const name of ["start", "goal"]) {
    await page.fill(`#${name}`, "");
    await page.keyboard.type("127456780\n");
    const message = page.locator(`#${name}-error`);
    assert.equal(await message.innerText(), "tile 7 is repeated, and tile 3 is missing");
    const { gap, room } = await message.evaluate((message) => {
      const { top, bottom } = message.getBoundingClientRect();
      const field = message.previousElementSibling?.getBoundingClientRect();
      return { gap: top - Number(field?.bottom), room: innerHeight - bottom };
    });
    assert.ok(gap >= 0 && gap < 12 && room >= 0, `${gap}, ${room}`);
    await page.keyboard.press("Escape");
  }
});

pageTest(
  "the Enter that ends a composition in Safari stays in the field",
  async (page) => {
    await page.focus("#start");
    await page.dispatchEvent("#start", "keydown", { key: "Enter", keyCode: 229 });
    assert.equal(await page.evaluate(() => document.activeElement?.id), "start");
    await page.dispatchEvent("#start", "keydown", { key: "Enter", keyCode: 13 });
    assert.equal(await page.evaluate(() => document.activeElement?.id), "board");
  },
  { hash: "#start=123405786" },
);

deskAndPhoneTest("typing a board raises no alert, but leaving half of one does", async (page) => {
  await page.fill("#start", "");
  for (const key of "2 8 3 1 6 4 7 0 5") {
    await page.keyboard.type(key);
    assert.equal(await page.locator("[role=alert]:not(:empty), [aria-invalid=true]").count(), 0);
  }
  assert.equal((await seen(page))[0], "28316475");
  await page.keyboard.press("Backspace");
  assert.equal(await page.textContent("#start-error"), "");
  await page.keyboard.press("Tab");
  assert.equal(await page.textContent("#start-error"), "a 3x3 board has 9 cells, not 8");
  assert.equal(await page.getAttribute("#start", "aria-invalid"), "true");
});

pageTest("a shuffle is at the chosen distance, or says why not", async (page) => {
  await page.click("#snail");
  for (const distance of ["1", "12", "30"]) {
    await page.fill("#level", distance);
    await page.press("#level", "Enter");
    await answered(page);
    assert.equal(await page.textContent("#distance"), distance);
  }
  for (const [distance, cause] of [
    ["31", "no board is at distance 31"],
    ["hard", "whole number"],
  ]) {
    await page.fill("#level", distance);
    await page.click("#shuffle");
    await page.locator("#notice", { hasText: cause }).waitFor();
    assert.equal(await page.textContent("#distance"), "30");
  }
});

deskAndPhoneTest(
  "the page explains the green tiles, the goal's picture and the blank",
  async (page) => {
    const text = await page.innerText("body");
    assert.match(text, /Green tiles are the best moves/);
    assert.match(text, /0 for the blank/);
    assert.equal(await page.innerText("figure:has(#goal-board) figcaption"), "The goal");
  },
);
