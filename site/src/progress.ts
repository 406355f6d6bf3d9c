// A line of text, a bar and a Stop button.

import { one } from "./dom";

export class Progress {
  private box: HTMLElement;
  private text: HTMLElement;
  private bar: HTMLProgressElement;

  constructor(selector: string, stop: () => void) {
    this.box = one(selector);
    this.text = one(`${selector} p`);
    this.bar = one(`${selector} progress`);
    one(`${selector} button`).onclick = stop;
  }

  /** Without a `part`, from 0 to 1, the bar only shows that something is going on. */
  show(text: string, part?: number): void {
    this.box.hidden = false;
    this.text.textContent = text;
    if (part === undefined) this.bar.removeAttribute("value");
    else this.bar.value = part;
  }

  hide(): void {
    this.box.hidden = true;
  }
}
