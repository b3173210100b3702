import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { loadSolver, SolverWorker } from "../solver.js";
import { Board, BoardError, TableError } from "../tilebase.js";
import { PACKAGE } from "./fixtures.js";

const solver = await loadSolver();
const large = solver.random("7x7", { seed: 1 });
/** Days of work, so a test ends only if the search is stopped. */
const ENDLESS = 1e6;

test("a worker gives the solver's answers", async () => {
  const worker = new SolverWorker();
  assert.deepEqual(
    await Promise.all([
      worker.approximate(large, "standard", { effort: 0.01 }),
      worker.distance(new Board("283104765"), "snail"),
      worker.bestMoves("283104765", "snail"),
      worker.path("213456780"),
      worker.random("7x7", { seed: 1 }),
    ]),
    [solver.approximate(large, "standard", { effort: 0.01 }), 4, ["u"], null, large],
  );
});

test("a worker's errors keep their classes, and it goes on after them", async () => {
  const worker = new SolverWorker({ metric: "multi" });
  await assert.rejects(worker.distance("127456780"), BoardError);
  await assert.rejects(worker.random("2x2", { distance: 7 }), RangeError);
  assert.deepEqual(await worker.path("1234/0567"), ["r3"]);
  await assert.rejects(
    new SolverWorker({ tables: [new Uint8Array(5000)] }).distance("123456780"),
    (error) => error instanceof TableError && error.code === "foreign",
  );
});

test("a signal cancels its own question, running or waiting, and no other", async () => {
  const worker = new SolverWorker({ metric: "multi" });
  await worker.distance("12/30");
  const stops = [new AbortController(), new AbortController()];
  const [running, waiting] = stops.map(({ signal }) =>
    worker.approximate(large, "standard", { effort: ENDLESS, signal }),
  );
  const last = worker.path("1234/0567");
  await setTimeout(20);
  stops[1].abort("not wanted");
  await assert.rejects(waiting, (reason) => reason === "not wanted");
  stops[0].abort();
  await assert.rejects(running, { name: "AbortError" });
  assert.deepEqual(await last, ["r3"]);
  await assert.rejects(worker.path("12/30", "standard", stops[0]), { name: "AbortError" });
});

test("closing rejects the open questions, and a later one starts again", async () => {
  const worker = new SolverWorker();
  await worker.distance("12/30");
  const open = [1, 2].map(() => worker.approximate(large, "standard", { effort: ENDLESS }));
  await setTimeout(20);
  worker.close();
  await Promise.all(open.map((question) => assert.rejects(question, { name: "AbortError" })));
  assert.equal(await worker.distance("283104765", "snail"), 4);
});

test("a program waits for its worker's answer, and then ends with no call to close", () => {
  const program = `import { SolverWorker } from "./solver.js";
    new SolverWorker().distance("283104765", "snail").then((moves) => console.log(\`\${moves}\`));`;
  const args = ["--input-type=module", "--eval", program];
  assert.equal(execFileSync(process.execPath, args, { cwd: PACKAGE, encoding: "utf8" }), "4\n");
});
