// A worker inside a sandboxed frame. The frame has no origin, so a program in the worker cannot reach
// the page or its storage. Some browsers also give it a process of its own to run out of memory in.

import { element } from "../dom";
import FRAME from "./frame.html?raw";
import type { Call, Files, Methods, Reply } from "./protocol";

const SECONDS_TO_LOAD = 120;

export interface Runtime {
  script: string;
  files: Files;
}

export class TimedOut extends Error {}

export class Sandbox {
  private frame?: Promise<HTMLIFrameElement>;
  /** To a worker that has loaded its runtime. */
  private port?: Promise<MessagePort>;
  private timer?: number;

  constructor(private runtime: Runtime) {}

  /** Only the call itself counts towards its time. Wait for one before making the next. */
  async call<M extends keyof Methods>(
    method: M,
    argument: Parameters<Methods[M]>[0],
    seconds: number,
  ): Promise<ReturnType<Methods[M]>> {
    return (await this.send(await this.prepare(), { method, argument }, seconds)) as ReturnType<Methods[M]>;
  }

  prepare(): Promise<MessagePort> {
    return (this.port ??= this.startWorker());
  }

  /** Ends the worker at once. A call that is under way never returns, and a later one starts afresh. */
  destroy(): void {
    clearTimeout(this.timer);
    this.frame?.then((frame) => frame.remove());
    this.frame = this.port = undefined;
  }

  private async startWorker(): Promise<MessagePort> {
    const frame = await (this.frame ??= openFrame());
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(this.runtime.script, "*", [port2]);
    // A runtime that is slow to load must not be taken for a slow program.
    await this.send(port1, { method: "load", argument: this.runtime.files }, SECONDS_TO_LOAD).catch((error) => {
      throw new Error(`load: ${error}`);
    });
    return port1;
  }

  private send(port: MessagePort, call: Call, seconds: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const fail = (error: Error) => {
        port.close();
        this.destroy();
        reject(error);
      };
      this.timer = window.setTimeout(() => fail(new TimedOut(`${call.method}: ${seconds} s`)), 1000 * seconds);
      port.onmessage = ({ data }: MessageEvent<Reply>) => {
        clearTimeout(this.timer);
        if (data.error !== undefined) return fail(new Error(data.error));
        if (data.isSpent) {
          port.close();
          this.port = this.startWorker();
        }
        resolve(data.value);
      };
      port.postMessage(call);
    });
  }
}

function openFrame(): Promise<HTMLIFrameElement> {
  const frame = element("iframe", { srcdoc: FRAME });
  frame.setAttribute("sandbox", "allow-scripts");
  document.body.append(frame);
  return new Promise((resolve) => (frame.onload = () => resolve(frame)));
}
