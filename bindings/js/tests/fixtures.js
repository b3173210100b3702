import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
export const REPOSITORY = join(PACKAGE, "../..");
export const DATA = join(REPOSITORY, "data");
export const COMMAND = process.env.TILEBASE ?? join(REPOSITORY, "target/release/tilebase");

/**
 * The rows that the Rust command prints, as fields.
 * @param {string[]} args
 * @param {string[][]} [input]
 */
export function rust(args, input = []) {
  const text = execFileSync(COMMAND, args, {
    input: toText(input),
    encoding: "utf8",
    stdio: "pipe",
  });
  return toRows(text);
}

/** @param {string[][]} rows */
export function toText(rows) {
  return rows.map((row) => `${row.join("\t")}\n`).join("");
}

/** @param {string} text */
export function toRows(text) {
  return text
    .split("\n")
    .slice(0, -1)
    .map((line) => line.split("\t"));
}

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
