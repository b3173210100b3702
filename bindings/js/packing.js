// npm packs only this folder, so the shared files are copied in before and removed after.

import { copyFileSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";

const SHARED = [
  "../../data/3x3.tilebase",
  "../../data/4x4.tilebase",
  "../../LICENSE-APACHE",
  "../../LICENSE-MIT",
];

if (process.argv[2] === "add") {
  for (const path of SHARED) copyFileSync(path, basename(path));
} else {
  for (const path of SHARED) rmSync(basename(path));
  rmSync("solver.d.ts");
  for (const folder of ["solver", "src"]) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (name.endsWith(".d.ts")) rmSync(join(folder, name));
    }
  }
}
