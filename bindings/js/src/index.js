export { Board } from "./board.js";
export { BoardError, TableError } from "./errors.js";
export { openTable } from "./open.js";
export { Patterns } from "./patterns/patterns.js";
export { Table } from "./table.js";

/** @typedef {import("./board.js").BoardLike} BoardLike */
/** @typedef {import("./board.js").Metric} Metric */
/** @typedef {import("./board.js").Move} Move */
/** @typedef {import("./goals.js").GoalName} GoalName */
/** @typedef {import("./sampling.js").SampleOptions} SampleOptions */
/** @typedef {import("./shape.js").Shape} Shape */
/** @typedef {import("./shape.js").ShapeLike} ShapeLike */
