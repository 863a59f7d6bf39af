import { readStored, stepsToStore, SUFFIXES } from './stored.js';
import type { Kept, Stored, Texts } from './stored.js';
import { quote } from '../rules/errors.js';
import { warn } from '../settings/warn.js';

/** The three items of one key in `localStorage`. It never throws, and warns once at most. */
export class LocalStore {
  readonly key: string;
  /** What this board last read or wrote. If the storage differs, someone else has changed it. */
  #known = readStored([null, null, null]);
  #hasWarned = false;

  constructor(key: string) {
    this.key = key;
  }

  /** What is stored, if it has changed since this board last read or wrote it. */
  readChanges(): Stored | undefined {
    return this.#attempt(() => {
      const texts = this.#read();
      if (this.#knows(texts)) return undefined;
      this.#known = readStored(texts);
      for (const error of this.#known.errors) this.#warn('An entry is skipped', error);
      return this.#known;
    });
  }

  /** Whether it changed the storage. It never overwrites a change that this board has not read. */
  write(kept: Kept): boolean {
    const before = this.#known.texts;
    this.#attempt(() => {
      if (!this.#knows(this.#read())) return;
      for (const [index, text] of stepsToStore(kept, this.#known)) this.#put(index, text);
    });
    return !this.#knows(before);
  }

  #put(index: number, text: string | null): void {
    const texts = [...this.#known.texts];
    if (texts[index] === text) return;
    if (text === null) localStorage.removeItem(this.key + SUFFIXES[index]);
    else localStorage.setItem(this.key + SUFFIXES[index], text);
    texts[index] = text;
    this.#known = { ...this.#known, texts };
  }

  #read(): Texts {
    return SUFFIXES.map((suffix) => localStorage.getItem(this.key + suffix));
  }

  #knows(texts: Texts): boolean {
    return texts.every((text, index) => text === this.#known.texts[index]);
  }

  #attempt<Answer>(access: () => Answer): Answer | undefined {
    try {
      return access();
    } catch (error) {
      this.#warn('The match is not kept', error);
      return undefined;
    }
  }

  #warn(what: string, error: unknown): void {
    if (!this.#hasWarned) warn(`${what} under storage-key=${quote(this.key)}. ${error}`);
    this.#hasWarned = true;
  }
}
