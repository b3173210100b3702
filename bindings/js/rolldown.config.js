// Joins src/ into tilebase.js. That file is committed, so that the module is one file to copy, and
// so that a checkout runs with nothing installed.

export default {
  input: "src/index.js",
  output: {
    file: "tilebase.js",
    comments: false,
    banner: [
      "// tilebase: exact distances and best moves for sliding-tile puzzles.",
      "// Generated from src/ by `npm run build`. SPDX-License-Identifier: MIT OR Apache-2.0",
    ].join("\n"),
  },
};
