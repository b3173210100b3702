// tilebase/solver: the Rust solver as WebAssembly. SPDX-License-Identifier: MIT OR Apache-2.0

export { loadSolver } from "./solver/load.js";
export { SolverWorker } from "./solver/solver-worker.js";

/** @typedef {import("./solver/solver.js").Approximation} Approximation */
/** @typedef {import("./solver/solver.js").Solver} Solver */
/** @typedef {import("./solver/solver.js").SolverOptions} SolverOptions */
