// Searches away from the page's thread. The first question brings the pattern file with it.

import { Patterns } from "../tilebase.js";
import { answer } from "./questions.js";

/** @type {Patterns | undefined} */
let patterns;

addEventListener("message", ({ data: { bytes, topic, question } }) => {
  try {
    patterns ??= new Patterns(bytes);
    postMessage({ answer: answer(patterns, topic, question) });
  } catch (error) {
    postMessage({ error });
  }
});
