// The one job in hand, which says what it is doing and can be stopped.

/**
 * What a job is given. `say` and `warn` throw once it is no longer wanted.
 * @typedef {object} Job
 * @property {AbortSignal} signal Aborts when the job is stopped, or another begins.
 * @property {AbortSignal} stopSignal Aborts only on a stop, for what the next job can use too.
 * @property {(activity: string) => void} say
 * @property {(trouble: string) => void} warn
 */

export class Work {
  /** @type {"busy" | "done" | "stopped"} */
  state = "done";
  activity = "";
  trouble = "";
  #job = new AbortController();
  #stop = new AbortController();
  #onChange;

  /** @param {(work: Work) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Begins a job in place of any other.
   * @param {(job: Job) => Promise<void>} perform
   */
  async run(perform) {
    this.#job.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    const tell = (/** @type {Partial<Work>} */ news) => {
      signal.throwIfAborted();
      Object.assign(this, news);
      this.#onChange(this);
    };
    try {
      tell({ state: "busy", activity: "", trouble: "" });
      await perform({
        signal,
        stopSignal: this.#stop.signal,
        say: (activity) => tell({ activity }),
        warn: (trouble) => tell({ trouble }),
      });
      tell({ state: "done", activity: "" });
    } catch (error) {
      if (signal.aborted) return;
      tell({ state: "stopped", activity: "Stopped", trouble: explain("No search", error) });
    }
  }

  stop() {
    this.#job.abort();
    this.#stop.abort();
    this.#stop = new AbortController();
    this.state = "stopped";
    this.activity = "Stopped";
    this.#onChange(this);
  }
}

/**
 * @param {string} outcome
 * @param {unknown} cause
 */
export function explain(outcome, cause) {
  return `${outcome}: ${cause instanceof Error ? cause.message : cause}`;
}
