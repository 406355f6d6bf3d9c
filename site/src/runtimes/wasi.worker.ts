// Runs a compiled C or C++ program.

import { serve } from "./serve";
import { ConsoleStdout, File, type Inode, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import type { Ran } from "../core/types";
import { Streams } from "./streams";

// Enough to reach the learner's own code from deep within the standard library.
Error.stackTraceLimit = 50;

let latest: { id: number; module: WebAssembly.Module } | undefined;

serve({
  async run(request) {
    if (latest?.id !== request.id) latest = { id: request.id, module: await WebAssembly.compile(request.code as BufferSource) };
    const input = new TextEncoder().encode(request.input);
    const stdin = new OpenFile(new File(input));
    const folder = new Map<string, Inode>([["yut-input.txt", new File(input)]]);
    const streams = new Streams(request);
    const descriptors = [
      stdin,
      new ConsoleStdout((bytes) => streams.print(bytes)),
      new ConsoleStdout((bytes) => streams.printError(bytes)),
      new PreopenDirectory(".", folder),
    ];
    const variables = request.setting === null ? [] : [`YUT_SETTING=${request.setting}`];
    const wasi = new WASI(["program"], variables, descriptors, { debug: false });
    const instance = await WebAssembly.instantiate(latest.module, { wasi_snapshot_preview1: wasi.wasiImport });
    const exports = instance.exports as { memory: WebAssembly.Memory; _start(): unknown };
    const atFirst = exports.memory.buffer.byteLength;

    let ran: Ran;
    try {
      ran = streams.ran({ Exited: wasi.start({ exports }) });
    } catch (error) {
      const { message, stack = "" } = error as Error;
      const offsets = [...stack.matchAll(/wasm-function\[\d+\]:(0x\w+)/g)].map((found) => Number(found[1]));
      ran = { ...streams.ran({ Trapped: message }), offsets };
    }
    if (exports.memory.buffer.byteLength - atFirst > request.megabytes * 2 ** 20) ran.end = "OverMemory";
    return { ...ran, readStdin: stdin.file_pos > 0, log: (folder.get("yut-log") as File | undefined)?.data.slice() };
  },
});
