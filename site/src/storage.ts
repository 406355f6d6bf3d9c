// What survives a reload. A browser may refuse to store anything, and the site then goes on without.

type Key = "lang" | "code" | "code-language" | "is-example" | "own-code" | "board";

export function stored(key: Key): string | null {
  try {
    return localStorage.getItem(`yut-${key}`);
  } catch {
    return null;
  }
}

export function store(key: Key, value: string): void {
  try {
    localStorage.setItem(`yut-${key}`, value);
  } catch {
    // It lasts as long as the page, then.
  }
}
