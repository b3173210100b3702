/** Some text or cells are not a board, or a board does not suit a table or a move. */
export class BoardError extends Error {
  /** @override */
  name = "BoardError";

  /**
   * @param {string} [message]
   * @param {ErrorOptions & { code?: "invalid" | "shape" }} [options]
   */
  constructor(message, options) {
    super(message, options);
    /**
     * `shape` if the board does not fit the shape, and might fit another.
     * @readonly
     */
    this.code = options?.code ?? "invalid";
  }
}

/** Some bytes are not a whole, right table. */
export class TableError extends Error {
  /** @override */
  name = "TableError";

  /**
   * @param {"foreign" | "newer" | "truncated" | "damaged"} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    /** @readonly */
    this.code = code;
  }
}

/** @param {unknown} value */
export function quote(value) {
  const text = String(value);
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

const REMEDY = "fetch it again, or make it anew with: tilebase generate";

/** @param {string} message */
export function misfit(message) {
  return new BoardError(message, { code: "shape" });
}

/** @param {string} detail */
export function truncated(detail) {
  return new TableError("truncated", `the file is cut off: ${detail}; ${REMEDY}`);
}

/** @param {string} detail */
export function damaged(detail) {
  return new TableError("damaged", `the file is damaged: ${detail}; ${REMEDY}`);
}
