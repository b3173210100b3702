import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
export const DATA = join(PACKAGE, "../../data");

/** @param {string} name A file that bindings/fixtures.sh makes. */
export function fixture(name) {
  const folder = process.env.FIXTURES;
  if (!folder) throw new Error("run ./check, or set FIXTURES to a folder from ../fixtures.sh");
  return join(folder, name);
}

/** @param {string} name Such as `2x4-multi`. */
export function tableBytes(name) {
  return new Uint8Array(readFileSync(fixture(`${name}.tilebase`)));
}
