// The learner's program: its text in the editor, its language, and the ways to load one.

import CPP from "../../../examples/learner.cpp?raw";
import JAVASCRIPT from "../../../examples/learner.cjs?raw";
import PYTHON from "../../../examples/learner.py?raw";
import { core } from "../core/client";
import type { Language } from "../core/types";
import { one } from "../dom";
import { type Edit, Editor } from "../editor";
import { textOf } from "../files";
import { store, stored } from "../storage";

const EXAMPLES: Partial<Record<Language, string>> = { cpp: CPP, js: JAVASCRIPT, py: PYTHON };
const PAUSE_IN_TYPING_MS = 300;

export class Program {
  readonly editor: Editor;
  private choice = one<HTMLSelectElement>("#language");
  /** Whether the language was chosen by hand or by a file's name, and so is not to be guessed. */
  private isChosen = stored("code-language") !== null;
  private isExample = stored("is-example") === "yes";
  /** The learner's own text, which an example or a file has taken the place of. */
  private putAside = stored("own-code") ?? "";
  private timer?: number;

  constructor(changed: () => void, submit: () => void) {
    const edited = (edit: Edit) => {
      this.edited(edit);
      changed();
    };
    this.editor = new Editor(one("#code"), stored("code") ?? "", edited, submit);
    this.setLanguage((stored("code-language") ?? "py") as Language);
    this.choice.onchange = () => {
      this.isChosen = true;
      this.setLanguage(this.choice.value as Language);
    };
    one("#restore").onclick = () => this.load(this.putAside, false);
    this.setPutAside(this.putAside);
  }

  async language(): Promise<Language> {
    const guess = this.isChosen ? undefined : await core().recognise(this.editor.text, "");
    if (guess && !this.isChosen) this.setLanguage(guess);
    return this.choice.value as Language;
  }

  loadExample(language: Language): void {
    // Its first lines are about the command.
    this.load(EXAMPLES[language]?.replace(/^((\/\/|# ).*\n)+/, "") ?? "", true, language);
  }

  async loadFile(file: File): Promise<void> {
    const text = await textOf(file);
    this.load(text, false, await core().recognise(text, file.name));
  }

  private load(text: string, isExample: boolean, language?: Language): void {
    const own = this.isExample ? this.putAside : this.editor.text;
    this.setPutAside(own === text ? "" : own);
    this.setIsExample(isExample);
    this.editor.replace(text);
    this.editor.scrollToLine(1);
    this.isChosen = language !== undefined;
    if (language) this.setLanguage(language);
  }

  private edited({ isTyped, isNewText }: Edit): void {
    store("code", this.editor.text);
    if (isTyped) this.setIsExample(false);
    if (isTyped && isNewText) this.isChosen = false;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.language(), PAUSE_IN_TYPING_MS);
  }

  private setLanguage(language: Language): void {
    this.choice.value = language;
    this.editor.setMode(language);
    store("code-language", language);
  }

  private setIsExample(isExample: boolean): void {
    this.isExample = isExample;
    store("is-example", isExample ? "yes" : "no");
  }

  private setPutAside(text: string): void {
    this.putAside = text;
    store("own-code", text);
    one("#restore").hidden = !text.trim();
  }
}
