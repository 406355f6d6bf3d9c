// The values that pass between the script and the Rust core, whose side is in src/site.

export type Lang = "en" | "ko";
export type Bilingual<T> = Record<Lang, T>;

/** By the usual extension of their files. */
export type RunnableLanguage = "c" | "cpp" | "py" | "js";
export type Language = RunnableLanguage | "java" | "kt";

export interface Mark {
  line: number;
  message: string;
}

/** A report. Its first three parts are HTML. */
export interface Shown {
  summary: string;
  repair: string;
  details: string;
  marks: Mark[];
  invitesAFix: boolean;
  fixed: string | null;
}

/** What a check tells the page. */
export interface Page {
  progress(stage: "running" | "seeking" | "proving", done: number, total: number): void;
  early(shown: Bilingual<Shown>): void;
  /** Resolves if the learner asks for a fix. */
  offerFix(shown: Bilingual<Shown>): Promise<void>;
}

/** Wasm, or a script's text. */
export type Code = Uint8Array<ArrayBuffer> | string;

export interface BuildRequest {
  command: string[];
  files: Record<string, string>;
}

export interface Compiled {
  /** Undefined if it was refused. */
  code: Code | undefined;
  message: string;
}

export interface RunRequest {
  id: number;
  code: Code;
  input: string;
  /** An experiment's, for the variable YUT_SETTING. */
  setting: string | null;
  seconds: number;
  megabytes: number;
}

export type End = { Exited: number } | { Trapped: string } | "OverCpu" | "OverMemory" | "OverOutput";

export interface Ran {
  end: End;
  milliseconds: number;
  stdout: string;
  stderr: string;
  readStdin: boolean;
  /** What it wrote to the file yut-log. */
  log?: Uint8Array;
  /** Where compiled code trapped, and its callers. */
  offsets?: number[];
  /** Something that it needed, and that only the online judge has. */
  lacks?: string;
}

/** What a check asks of the page. */
export interface Host {
  build(request: BuildRequest): Promise<Compiled>;
  run(request: RunRequest): Promise<Ran>;
  locate(code: Code, offsets: Uint32Array): Promise<string>;
}

export interface AtHome {
  /** How many runs were found in what was pasted. */
  runs: number;
  report: Bilingual<Shown> | null;
  next: { name: string; text: string } | null;
}

export interface Listing {
  id: string;
  spec: string;
  group: string;
  message: string;
  hint: string;
  reach: string;
  dice: string | null;
}

export type DrawnBoard = { picture: string; summary: string } | { error: string; line: number | null };

export interface BoardTests {
  files: Record<string, string>;
  warning: string | null;
}
