// Hosts the page as the README says, on a server that knows only files.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { DATA, PACKAGE } from "../fixtures.js";
import { serveFolder } from "./browser.js";
import { answered, pageTest, seen, setUp } from "./player.js";

const site = mkdtempSync(join(tmpdir(), "tilebase-"));
after(() => rmSync(site, { recursive: true }));

pageTest("the page works as static files, with or without the 4x4 file", async (page) => {
  for (const name of ["page", "solver", "solver.js", "tilebase.js"]) {
    cpSync(join(PACKAGE, name), join(site, "games", name), { recursive: true });
  }
  cpSync(join(DATA, "3x3.tilebase"), join(site, "games/page/table.tilebase"));
  const server = await serveFolder(site);
  after(server.stop);

  await page.goto(`${server.url}games/page/`);
  await answered(page);
  await setUp(page, "283104765", "123804765");
  assert.deepEqual(await seen(page), ["28314765", "4", "8 down ↓"]);

  await page.fill("#start", "1234/5678/9abc/0def");
  await page.click("#standard");
  await answered(page);
  assert.deepEqual((await seen(page)).slice(1), ["3", "13 left ←"]);
  assert.equal(await page.textContent("#trouble"), "");

  cpSync(join(DATA, "4x4.tilebase"), join(site, "games/page/4x4.tilebase"));
  const [response] = await Promise.all([page.waitForResponse("**/4x4.tilebase"), page.reload()]);
  assert.equal(response.status(), 200);
  await answered(page);
  assert.deepEqual((await seen(page)).slice(1), ["3", "13 left ←"]);
});
