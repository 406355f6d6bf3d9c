// Stores an editor's text, and lists every text that another has taken the place of.

import { element, one } from "./dom";
import { store, stored, storedList, type TextKey } from "./storage";
import { lang, say } from "./words";

const MOST_TEXTS = 100;

interface Earlier {
  text: string;
  /** When it was put aside, in milliseconds. */
  time: number;
}

export class Keeper {
  private menu: HTMLSelectElement;
  /** What this tab last read or wrote. If the store holds something else, another tab wrote that. */
  private known: string | null;
  /** Those that there was no room to store. They last as long as the page. */
  private unstored: Earlier[] = [];

  constructor(
    private key: TextKey,
    restore: (text: string) => void,
  ) {
    this.known = stored(key);
    this.menu = one(`#earlier-${key}`);
    this.menu.onchange = () => {
      restore(this.menu.value);
      this.show();
    };
    addEventListener("storage", (event) => event.key === `yut-earlier-${key}` && this.show());
  }

  save(text: string): void {
    const present = stored(this.key);
    if (present !== null && present !== this.known) this.putAside(present);
    // The present text matters most, so the oldest ones make room for it.
    while (!store(this.key, text)) {
      const earlier = storedList<Earlier>(`earlier-${this.key}`);
      const oldest = earlier.pop();
      if (!oldest || !store(`earlier-${this.key}`, JSON.stringify(earlier))) return;
      this.unstored.push(oldest);
    }
    this.known = text;
  }

  putAside(text: string): void {
    if (!text.trim()) return;
    const latest = { text, time: Date.now() };
    const others = storedList<Earlier>(`earlier-${this.key}`).filter((it) => it.text !== text);
    if (!store(`earlier-${this.key}`, JSON.stringify([latest, ...others].slice(0, MOST_TEXTS)))) this.unstored.unshift(latest);
    this.show();
  }

  show(): void {
    const texts = [...this.unstored, ...storedList<Earlier>(`earlier-${this.key}`)];
    const title = element("option", { textContent: say("earlier_texts", texts.length), selected: true, disabled: true });
    this.menu.replaceChildren(title, ...texts.map(option));
    this.menu.hidden = !texts.length;
  }
}

function option({ text, time }: Earlier): HTMLOptionElement {
  const when = new Date(time).toLocaleString(lang, { dateStyle: "short", timeStyle: "medium" });
  const lines = text.trim().split("\n");
  return element("option", { value: text, textContent: say("earlier_text", when, lines.length, lines[0].slice(0, 30)) });
}
