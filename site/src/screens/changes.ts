// The buttons that apply a fix's changes, one at a time or together, and undo them.

import { all, one } from "../dom";
import type { Editor } from "../editor";
import { store, storedList } from "../storage";
import { say } from "../words";

const MOST_TO_UNDO = 10;

interface Applied {
  before: string;
  after: string;
}

export class Changes {
  /** The program as it was checked, and then after each change. */
  private versions: string[] = [];
  /** The latest last. It outlasts the result, and the page. */
  private applied = storedList<Applied>("undo");

  constructor(
    private editor: Editor,
    undone: () => void,
  ) {
    one("#apply").onclick = () => this.apply(this.versions.length - 1);
    one("#apply-one").onclick = () => this.apply(this.made + 1);
    one("#undo-fix").onclick = () => {
      const last = this.applied.pop();
      store("undo", JSON.stringify(this.applied));
      editor.replace(last?.before ?? editor.text);
      undone();
      focusFirstAction();
    };
  }

  /** How many of the changes the editor's text has. It is -1 for any other text. */
  get made(): number {
    return this.versions.indexOf(this.editor.text);
  }

  show(versions: string[]): void {
    this.versions = versions;
    const left = this.made < 0 ? 0 : versions.length - 1 - this.made;
    Object.assign(one("#apply"), { hidden: left < 1, textContent: say(left > 1 ? "apply_all" : "apply") });
    Object.assign(one("#apply-one"), { hidden: left < 2, textContent: say("apply_one", this.made + 1, versions.length - 1) });
    one("#undo-fix").hidden = this.applied.at(-1)?.after !== this.editor.text;
  }

  private apply(version: number): void {
    this.applied = [...this.applied, { before: this.editor.text, after: this.versions[version] }].slice(-MOST_TO_UNDO);
    store("undo", JSON.stringify(this.applied));
    this.editor.replace(this.versions[version]);
    focusFirstAction();
  }
}

/** The button that was pressed may be hidden now. */
function focusFirstAction(): void {
  all("#actions button:not([hidden])")[0]?.focus();
}
