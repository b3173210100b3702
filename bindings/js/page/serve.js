// Serves the page and one table, to this machine only.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { parseArgs } from "node:util";
import { Table } from "../tilebase.js";

const USAGE = "usage: node serve.js [--table FILE] [--port N]";
const HOST = "127.0.0.1";
const PAGE_FILES = ["style.css", "icon.svg", "main.js", "game.js", "board-view.js", "dom.js"];
const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".svg", "image/svg+xml"],
]);

/** @param {string} name A path from this folder. */
async function resource(name) {
  return { type: TYPES.get(extname(name)), body: await readFile(new URL(name, import.meta.url)) };
}

/**
 * Everything that can be served, by its path. No request ever names a file.
 * @param {string | URL} tablePath
 */
async function loadSite(tablePath) {
  const table = await readFile(tablePath);
  // A bad table is better reported here than in the browser.
  new Table(table);
  const site = new Map([
    ["/", await resource("index.html")],
    ["/tilebase.js", await resource("../tilebase.js")],
    ["/table.tilebase", { type: "application/octet-stream", body: table }],
  ]);
  for (const name of PAGE_FILES) site.set(`/${name}`, await resource(name));
  return site;
}

/** @param {unknown} error */
function fail(error) {
  console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exitCode = 2;
}

async function serve() {
  const { values } = parseArgs({
    options: { table: { type: "string" }, port: { type: "string", default: "8315" } },
  });
  const site = await loadSite(
    values.table ?? new URL("../../../data/3x3.tilebase", import.meta.url),
  );
  const server = createServer((request, response) => {
    const found = site.get(request.url?.split("?")[0] ?? "");
    response.writeHead(found ? 200 : 404, {
      "Content-Type": found?.type ?? "text/plain",
      "Content-Security-Policy": "default-src 'self'",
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
