// The goals that have names.

import { wordsOf } from "./spelling.js";

/** @import { Shape } from "./shape.js" */

/** @typedef {"standard" | "blank-first" | "snail"} GoalName */

/** @type {GoalName[]} */
const NAMES = ["standard", "blank-first", "snail"];

/**
 * The goal that a value names, if any.
 * @param {unknown} value
 */
export function goalName(value) {
  if (typeof value !== "string") return undefined;
  const text = wordsOf(value).join("-").replaceAll("_", "-").toLowerCase();
  return NAMES.find((name) => name === text);
}

/**
 * @param {GoalName} name
 * @param {Shape} shape
 */
export function goalCells(name, shape) {
  const length = shape.rows * shape.columns;
  const cells = Array.from({ length }, (_, cell) => cell);
  if (name === "blank-first") return cells;
  const route = name === "snail" ? spiral(shape) : cells;
  return cells.map((cell) => (route.indexOf(cell) + 1) % length);
}

/**
 * The cells, clockwise from the top left and inwards.
 * @param {Shape} shape
 */
function spiral({ rows, columns }) {
  let grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => row * columns + column),
  );
  const route = [];
  // Take the top row, and turn the rest anticlockwise so that its right column comes to the top.
  while (grid.length > 0) {
    const [top, ...rest] = grid;
    route.push(...top);
    grid = rest[0]?.map((_, column) => rest.map((row) => row[column])).reverse() ?? [];
  }
  return route;
}
