// Runs a Python program on Pyodide. One interpreter serves many runs, and harness.py resets it.

import { replyAndQuit, serve } from "./serve";
import { loadPyodide, type PyodideInterface } from "pyodide";
// @ts-expect-error: this part of the package has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import HARNESS from "./harness.py?raw";
import { Streams } from "./streams";

const MB = 1 << 20;
/** Wasm memory never shrinks, so an interpreter that has grown past this is replaced. */
const MOST_KEPT_MEMORY = 256 * MB;

interface Harness {
  syntax_error(source: string): string | undefined;
  run(source: string, game: string, setting: string | undefined): number;
  lacking(): string | undefined;
}

let python: PyodideInterface;
let harness: Harness;
let streams: Streams | undefined;
let unread = new Uint8Array();
const memory = { size: 0, limit: Infinity };

// Past the limit the heap cannot grow, and Python raises a MemoryError.
const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (pages) {
  memory.size = this.buffer.byteLength + pages * 65536;
  if (memory.size > memory.limit) throw new RangeError("over the memory limit");
  return grow.call(this, pages);
};

function read(buffer: Uint8Array): number {
  const part = unread.subarray(0, buffer.length);
  buffer.set(part);
  unread = unread.subarray(part.length);
  if (streams) streams.readStdin = true;
  return part.length;
}

serve({
  async load() {
    python = await loadPyodide({ indexURL: "file:///", createPyodideModule, jsglobals: {} });
    python.setStdin({ read });
    python.setStdout({ write: (bytes: Uint8Array) => (streams?.print(bytes), bytes.length) });
    python.setStderr({ write: (bytes: Uint8Array) => (streams?.printError(bytes), bytes.length) });
    python.FS.writeFile("yut_harness.py", HARNESS);
    harness = python.pyimport("yut_harness") as unknown as Harness;
  },

  build({ files }) {
    const message = harness.syntax_error(files["Main.py"]);
    return { code: message ? undefined : files["Main.py"], message: message ?? "" };
  },

  run(request) {
    streams = new Streams(request);
    unread = new TextEncoder().encode(request.input);
    memory.limit = request.megabytes * MB;
    let code: number;
    try {
      code = harness.run(request.code as string, request.input, request.setting ?? undefined);
    } catch (error) {
      replyAndQuit(streams.ran(memory.size > memory.limit ? "OverMemory" : { Trapped: String(error) }));
    }
    const log = python.FS.analyzePath("yut-log").exists ? python.FS.readFile("yut-log") : undefined;
    const ran = { ...streams.ran({ Exited: code }), log, lacks: harness.lacking() };
    return memory.size > MOST_KEPT_MEMORY ? replyAndQuit(ran) : ran;
  },
});
