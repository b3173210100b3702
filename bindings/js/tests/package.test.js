// Installs the packed module outside the checkout, and uses it as its README says.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PACKAGE } from "./fixtures.js";

const project = mkdtempSync(join(tmpdir(), "tilebase-"));

/** @param {string[]} command */
function run(...[program, ...args]) {
  return execFileSync(program, args, { cwd: project, encoding: "utf8" });
}

before(() => {
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const archive = run("npm", "pack", "--silent", PACKAGE).trim();
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${archive}`);
});

after(() => rmSync(project, { recursive: true }));

test("the package holds the module, its types, a table and the licences", () => {
  assert.deepEqual(readdirSync(join(project, "node_modules/tilebase")).sort(), [
    "3x3.tilebase",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "package.json",
    "src",
    "tilebase.d.ts",
    "tilebase.js",
  ]);
});

test("the README's example prints what its comments say", () => {
  const [, example] =
    /```js\n(.*?)```/s.exec(readFileSync(join(PACKAGE, "README.md"), "utf8")) ?? [];
  const expected = [...example.matchAll(/^console\.log.*\/\/ (.*\n)/gm)].map(([, line]) => line);
  assert.ok(expected.length > 0);
  writeFileSync(join(project, "example.js"), example);
  assert.equal(run(process.execPath, "example.js"), expected.join(""));
});

test("the types accept right uses and reject wrong ones", () => {
  const source = `
    import { Board, type Move, Table } from "tilebase";
    const table = new Table(new ArrayBuffer(0));
    export const path: Move[] | null = table.path("283104765", new Board([[1, 2], [3, 0]]));
    // @ts-expect-error
    table.distance(283104765);
    // @ts-expect-error
    new Board("283104765").play("north");
  `;
  writeFileSync(join(project, "use.ts"), source);
  const tsc = join(PACKAGE, "node_modules/.bin/tsc");
  assert.equal(run(tsc, "--noEmit", "--strict", "--module", "nodenext", "use.ts"), "");
});
