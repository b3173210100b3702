// Starts the page's server, and a headless Chromium to look at it.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { PACKAGE } from "../fixtures.js";

export const SERVER = join(PACKAGE, "page/serve.js");

export function launchChromium() {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("no chromium on PATH; install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** @param {string[]} args */
export async function startServer(...args) {
  const server = spawn(process.execPath, [SERVER, "--port", "0", ...args], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(server.stdout)) {
    return { url: line.slice(line.indexOf("http")), stop: () => server.kill() };
  }
  throw new Error("the server did not start");
}

/**
 * A plain static server.
 * @param {string} folder
 */
export async function serveFolder(folder) {
  const server = await preview({
    root: dirname(folder),
    appType: "mpa",
    logLevel: "warn",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: String(server.resolvedUrls?.local[0]), stop: () => server.close() };
}
