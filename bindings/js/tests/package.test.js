// Installs the packed module outside the checkout, and uses it as its README says.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import * as esbuild from "esbuild";
import { build } from "vite";
import { PACKAGE } from "./fixtures.js";
import { launchChromium, serveFolder } from "./page/browser.js";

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

test("the package holds the modules, their types, two tables and the licences", () => {
  assert.deepEqual(readdirSync(join(project, "node_modules/tilebase")).sort(), [
    "3x3.tilebase",
    "4x4.tilebase",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "README.md",
    "package.json",
    "solver",
    "solver.d.ts",
    "solver.js",
    "src",
    "tilebase.d.ts",
    "tilebase.js",
  ]);
});

test("the package depends on nothing", () => {
  const installed = readdirSync(join(project, "node_modules"));
  assert.deepEqual(
    installed.filter((name) => !name.startsWith(".")),
    ["tilebase"],
  );
});

/**
 * Saves the README's example that has some text, and gives the lines that its comments promise.
 * @param {string} text
 * @param {string} name
 */
function saveExample(text, name) {
  const blocks = readFileSync(join(PACKAGE, "README.md"), "utf8").matchAll(/```js\n(.*?)```/gs);
  const example = Array.from(blocks, ([, code]) => code).find((code) => code.includes(text)) ?? "";
  writeFileSync(join(project, name), example);
  const lines = Array.from(example.matchAll(/^console\.log.*\/\/ (.*)/gm), ([, line]) => line);
  assert.ok(lines.length > 0);
  return lines;
}

test("the README's examples print what their comments say", () => {
  for (const text of ["node:fs", "tilebase/solver"]) {
    const expected = saveExample(text, "example.js");
    assert.equal(run(process.execPath, "example.js"), `${expected.join("\n")}\n`);
  }
});

/**
 * Opens the page in dist/, and checks what it prints.
 * @param {import("node:test").TestContext} context
 * @param {string[]} expected
 */
async function assertPagePrints(context, expected) {
  const server = await serveFolder(join(project, "dist"));
  context.after(server.stop);
  const browser = await launchChromium();
  context.after(() => browser.close());

  const page = await browser.newPage();
  /** @type {string[]} */
  const lines = [];
  const printed = new Promise((resolve, reject) => {
    page.on("pageerror", reject);
    page.on("console", (message) => {
      if (message.type() === "log" && lines.push(message.text()) === expected.length)
        resolve(lines);
    });
  });
  await page.goto(server.url, { timeout: 0 });
  assert.deepEqual(await printed, expected);
}

for (const text of ["tilebase/4x4.tilebase", "tilebase/solver"]) {
  test(`the README's example with ${text} is built by Vite, and runs in a browser`, async (context) => {
    const expected = saveExample(text, "main.js");
    writeFileSync(join(project, "index.html"), '<script type="module" src="main.js"></script>');
    await build({ root: project, logLevel: "warn" });
    await assertPagePrints(context, expected);
  });
}

for (const text of ["tilebase/3x3.tilebase", "tilebase/solver"]) {
  test(`the README's example with ${text} is built by esbuild, and runs from a subfolder`, async (context) => {
    const expected = saveExample(text, "main.js");
    const [solver, outdir] = ["node_modules/tilebase/solver", "dist/js"].map((path) =>
      join(project, path),
    );
    rmSync(join(project, "dist"), { recursive: true, force: true });
    await esbuild.build({
      entryPoints: { main: join(project, "main.js"), worker: join(solver, "worker.js") },
      bundle: true,
      format: "esm",
      loader: { ".tilebase": "file" },
      outdir,
    });
    copyFileSync(join(solver, "solver.wasm"), join(outdir, "solver.wasm"));
    writeFileSync(
      join(project, "dist/index.html"),
      '<script type="module" src="js/main.js"></script>',
    );
    await assertPagePrints(context, expected);
  });
}

test("the types accept right uses and reject wrong ones", () => {
  const source = `
    import { Board, type Move, Patterns, Table } from "tilebase";
    import { type Approximation, loadSolver, type Solver, SolverWorker } from "tilebase/solver";
    const solver: Solver = await loadSolver({ metric: "multi", tables: [new Uint8Array()] });
    export const found: Approximation | null = solver.approximate(solver.random("5x5"));
    export const later: Promise<Board> = new SolverWorker().random("5x5", { seed: 1 });
    // @ts-expect-error
    solver.approximate("283104765", "snail", { effort: "1" });
    const table = new Table(new ArrayBuffer(0));
    export const path: Move[] | null = table.path("283104765", new Board([[1, 2], [3, 0]]));
    export const levels: Board[] = new Patterns(new Uint8Array()).sample(3, { goal: "snail" });
    // @ts-expect-error
    table.sample(3, { distance: "20" });
    // @ts-expect-error
    table.distance(283104765);
    // @ts-expect-error
    new Board("283104765").play("north");
  `;
  writeFileSync(join(project, "use.ts"), source);
  const tsc = join(PACKAGE, "node_modules/.bin/tsc");
  assert.equal(run(tsc, "--noEmit", "--strict", "--module", "nodenext", "use.ts"), "");
});
