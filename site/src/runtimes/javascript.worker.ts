// Runs a JavaScript program as Node would. Each run has a worker to itself.

import { serve } from "./serve";
import { parse } from "acorn";
import { NodeProcess } from "./node";

const NAME = "Main.js";

serve({
  // Not every browser says on which line a syntax error is.
  build({ files }) {
    try {
      parse(files[NAME], { ecmaVersion: "latest", allowReturnOutsideFunction: true });
      return { code: files[NAME], message: "" };
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc: { line: number; column: number } };
      return { code: undefined, message: `${NAME}:${loc.line}:${loc.column + 1}: error: ${message}` };
    }
  },

  run(request) {
    const node = new NodeProcess(request);
    self.addEventListener("error", (event) => (event.preventDefault(), node.crash(event.error)));
    self.addEventListener("unhandledrejection", (event) => (event.preventDefault(), node.crash(event.reason)));
    Object.assign(globalThis, node.globals());
    // The wrapper shares the first line, so that a stack trace has the learner's line numbers.
    const text = `(function () {${(request.code as string).replace(/^#!/, "//")}\n})\n//# sourceURL=${NAME}`;
    node.soon(() => (0, eval)(text)());
    // The process replies when it exits.
    return new Promise(() => undefined);
  },
});
