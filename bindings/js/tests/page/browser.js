// Starts the page's server, and a headless browser to look at it.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, firefox } from "playwright-core";
import { preview } from "vite";
import { PACKAGE } from "../fixtures.js";

export const SERVER = join(PACKAGE, "page/serve.js");

export function launchChromium() {
  return chromium.launch({
    executablePath: locate("CHROMIUM", ["chromium", "chromium-browser"]),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export function launchFirefox() {
  return firefox.launch({
    executablePath: locate("FIREFOX", ["firefox-esr", "firefox"]),
    // This channel speaks WebDriver BiDi, so it needs no patched build, but it emulates less.
    // From 1.65 on, Playwright needs a media command that Firefox ESR 153 does not have.
    channel: "moz-firefox",
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  });
}

/**
 * @param {string} variable May hold the program's path.
 * @param {string[]} names What it may be called on PATH.
 */
function locate(variable, names) {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`no ${names[0]} on PATH; install it, or set ${variable}`);
  return path;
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
