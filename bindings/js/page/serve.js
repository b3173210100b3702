// Serves the page and its tables, to this machine only.

import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { parseArgs } from "node:util";
import { openTable } from "../tilebase.js";

const USAGE = "usage: node serve.js [--table FILE] [--port N]";
const HELP = `Serves a page on which to play sliding-tile puzzles, to this machine only.

${USAGE}

  --table FILE  A complete table or a pattern file, in place of the 3x3 table
  --port N      The port, or 0 for any free one (default: 8315)
  -h, --help    Prints this`;
const DATA = new URL("../../../data/", import.meta.url);
const HOST = "127.0.0.1";
const BYTES = "application/octet-stream";
const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".wasm", "application/wasm"],
  [".svg", "image/svg+xml"],
]);

/** @param {string | URL} name A path from this folder. */
async function resource(name) {
  return {
    type: TYPES.get(extname(String(name))) ?? BYTES,
    body: await readFile(new URL(name, import.meta.url)),
  };
}

/**
 * Everything that can be served, by its path. No request ever names a file.
 * @param {string | URL} tablePath
 */
async function loadSite(tablePath) {
  const table = await readFile(tablePath);
  // A bad table is better reported here than in the browser.
  openTable(table);
  const site = new Map([
    ["/", await resource("index.html")],
    ["/tilebase.js", await resource("../tilebase.js")],
    ["/solver.js", await resource("../solver.js")],
    ["/table.tilebase", { type: BYTES, body: table }],
  ]);
  for (const name of await readdir(new URL(".", import.meta.url))) {
    if (TYPES.has(extname(name)) && name !== "serve.js") site.set(`/${name}`, await resource(name));
  }
  for (const name of await readdir(new URL("../solver/", import.meta.url))) {
    if (TYPES.has(extname(name))) site.set(`/solver/${name}`, await resource(`../solver/${name}`));
  }
  // A copy of the page away from its checkout has no data folder, and then does without.
  const fifteen = [new URL("4x4.tilebase", import.meta.url), new URL("4x4.tilebase", DATA)].find(
    existsSync,
  );
  if (fifteen) site.set("/4x4.tilebase", await resource(fifteen));
  return site;
}

/** @param {unknown} error */
function fail(error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 2;
}

async function serve() {
  const { values } = parseArgs({
    options: {
      table: { type: "string" },
      port: { type: "string", default: "8315" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(HELP);
    return;
  }
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65535) {
    throw new Error(`the port must be a number up to 65535, not "${values.port}"`);
  }
  const site = await loadSite(values.table ?? new URL("3x3.tilebase", DATA));
  const server = createServer((request, response) => {
    const found = site.get(request.url?.split("?")[0] ?? "");
    response.writeHead(found ? 200 : 404, {
      "Content-Type": found?.type ?? "text/plain",
      "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
      "Cache-Control": "no-store",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(found?.body ?? "not found\n");
  });
  server.on("error", fail).listen(Number(values.port), HOST, () => {
    const { address, port } = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Play at http://${address}:${port}/`);
  });
}

serve().catch(fail);
