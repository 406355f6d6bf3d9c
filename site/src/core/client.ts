// Starts the Rust core in a worker.

import { type Remote, wrap } from "comlink";
import type { Core } from "./core.worker";
import CoreWorker from "./core.worker?worker";

export interface Job {
  core: Remote<Core>;
  /** Ends it at once. Its calls then never return. */
  stop(): void;
}

/** A core of its own, for work that is long and can be stopped. */
export function startJob(): Job {
  const worker = new CoreWorker();
  return { core: wrap<Core>(worker), stop: () => worker.terminate() };
}

let shared: Job | undefined;

/** The core for short calls. It is loaded when it is first needed. */
export function core(): Remote<Core> {
  return (shared ??= startJob()).core;
}
