// The parts of Node that solutions use: reading the input, printing, and an event loop that ends.

import type { RunRequest } from "../core/types";
import { replyAndQuit } from "./serve";
import { Streams } from "./streams";

type Listener = (...parts: unknown[]) => void;

const { setTimeout } = globalThis;

class Emitter {
  private listeners: [string, Listener][] = [];

  on(event: string, listener: Listener): this {
    this.listeners.push([event, listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (...parts) => {
      this.listeners = this.listeners.filter((entry) => entry[1] !== first);
      listener(...parts);
    };
    return this.on(event, first);
  }

  emit(event: string, ...parts: unknown[]): void {
    for (const [name, listener] of this.listeners) if (name === event) listener(...parts);
  }
}

class LineReader extends Emitter {
  private questions: Listener[] = [];
  private isClosed = false;

  constructor(private lines: string[]) {
    super();
  }

  deliver(): void {
    for (const line of this.lines) {
      const question = this.questions.shift();
      if (question) question(line);
      else this.emit("line", line);
    }
    this.close();
  }

  question(_: string, answered: Listener): void {
    this.questions.push(answered);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    yield* this.lines;
  }
}

export class NodeProcess {
  private streams: Streams;
  private events = new Emitter();
  private log?: Uint8Array;
  /** Callbacks that are still to be called. The process exits when there are none. */
  private pending = 0;

  constructor(private request: RunRequest) {
    this.streams = new Streams(request);
  }

  soon(callback: () => void, delay = 0): void {
    this.pending++;
    setTimeout(() => {
      try {
        callback();
      } catch (error) {
        this.crash(error);
      }
      // Promises that the callback began get their turn first, and a rejected one its event.
      setTimeout(() => setTimeout(() => --this.pending === 0 && this.exit(0)));
    }, delay);
  }

  crash(error: unknown): never {
    this.streams.printError(`${error}\n${error instanceof Error ? error.stack : ""}`);
    this.exit(1);
  }

  private exit(code: number): never {
    const { events } = this;
    this.events = new Emitter();
    events.emit("exit", code);
    replyAndQuit({ ...this.streams.ran({ Exited: code }), log: this.log });
  }

  private lack(what: string): never {
    replyAndQuit({ ...this.streams.ran({ Exited: 1 }), lacks: what });
  }

  /** To use a part that is not here is no fault of the program's, and must not look like one. */
  private partOfNode<T extends object>(name: string, parts: T): T {
    const get = (_: T, key: string | symbol) =>
      key in parts || typeof key === "symbol" ? Reflect.get(parts, key) : this.lack(`${name}.${key}`);
    return new Proxy(parts, { get });
  }

  private readInput(): string {
    this.streams.readStdin = true;
    return this.request.input;
  }

  globals(): object {
    const process = this.process();
    const modules = new Map<string, object>(Object.entries({ ...this.modules(), process }));
    const print = (...parts: unknown[]) => this.streams.print(`${format(parts)}\n`);
    const printError = (...parts: unknown[]) => this.streams.printError(`${format(parts)}\n`);
    const later = (callback: Listener, delay = 0, ...parts: unknown[]) => this.soon(() => callback(...parts), delay);
    const module = { exports: {} };
    const require = (name: string) => modules.get(name.replace(/^node:/, "")) ?? this.lack(`require("${name}")`);
    return {
      process,
      module,
      exports: module.exports,
      require: Object.assign(require, { main: module }),
      global: globalThis,
      __dirname: ".",
      __filename: "Main.js",
      Buffer: this.partOfNode("Buffer", {}),
      console: this.partOfNode("console", { log: print, info: print, debug: print, error: printError, warn: printError }),
      setTimeout: later,
      setImmediate: (callback: Listener) => later(callback),
    };
  }

  private process(): object {
    const stdin = new Emitter();
    let isFlowing = false;
    const flow = () => {
      stdin.emit("data", this.readInput());
      stdin.emit("end");
    };
    const listen = (event: string, listener: Listener): object => {
      stdin.on(event, listener);
      if (!isFlowing) this.soon(flow);
      isFlowing = true;
      return input;
    };
    const same = () => input;
    const input: object = this.partOfNode("process.stdin", { fd: 0, on: listen, once: listen, setEncoding: same, resume: same, pause: same });
    return this.partOfNode("process", {
      platform: "linux",
      argv: ["node", "Main.js"],
      env: this.request.setting === null ? {} : { YUT_SETTING: this.request.setting },
      stdin: input,
      stdout: this.partOfNode("process.stdout", { write: (text: string) => this.streams.print(text) }),
      stderr: this.partOfNode("process.stderr", { write: (text: string) => this.streams.printError(text) }),
      cwd: () => ".",
      on: (event: string, listener: Listener) => this.events.on(event, listener),
      exit: (code = 0) => this.exit(code),
    });
  }

  private modules(): Record<string, object> {
    const join = (...parts: string[]) => parts.join("/");
    const createInterface = () => {
      const reader = new LineReader(this.readInput().trimEnd().split("\n"));
      this.soon(() => reader.deliver());
      return this.partOfNode("readline.Interface", reader);
    };
    const writeFileSync = (name: unknown, words: Uint32Array) => {
      if (name !== "yut-log") this.lack("fs.writeFileSync");
      this.log = new Uint8Array(words.slice().buffer);
    };
    const existsSync = (name: unknown) => String(name).endsWith("yut-input.txt");
    const readFileSync = (name: unknown) => {
      if (name === 0) return this.readInput();
      if (!existsSync(name)) throw new Error(`ENOENT: no such file or directory, open '${name}'`);
      return this.request.input;
    };
    return {
      fs: this.partOfNode("fs", { readFileSync, writeFileSync, existsSync }),
      path: this.partOfNode("path", { join, resolve: join }),
      readline: this.partOfNode("readline", { createInterface }),
      os: this.partOfNode("os", { EOL: "\n" }),
    };
  }
}

/** As `console.log` writes numbers and text. Anything else is no answer, so its form matters little. */
function format([first = "", ...rest]: unknown[]): string {
  const show = (value: unknown): string => {
    if (Array.isArray(value)) return `[ ${value.map(show).join(", ")} ]`;
    return typeof value === "bigint" ? `${value}n` : String(value);
  };
  const head = typeof first === "string" ? first.replace(/%[dis]/g, (it) => (rest.length ? show(rest.shift()) : it)) : show(first);
  return [head, ...rest.map(show)].join(" ");
}
