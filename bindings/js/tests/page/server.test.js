import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { SERVER, startServer } from "./browser.js";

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

test("the server explains its options", () => {
  const { status, stdout } = spawnSync(process.execPath, [SERVER, "--help"]);
  assert.equal(status, 0);
  assert.match(String(stdout), /--table FILE .*\n.*--port N /);
});

test("the server refuses a port that is none", () => {
  const { status, stderr } = spawnSync(process.execPath, [SERVER, "--port", "eighty"]);
  assert.equal(status, 2);
  assert.match(String(stderr), /port must be a number/);
});
