import type { Messages } from './en.js';

interface Registry {
  readonly languages: Map<string, Messages>;
  readonly listeners: Set<() => void>;
}

// Language files and the main script load separately and in any order, so they meet at a symbol.
const KEY = Symbol.for('tic-tac-toe-element.languages');
const scope = globalThis as { [KEY]?: Registry };

export const registry = (scope[KEY] ??= { languages: new Map(), listeners: new Set() });

export function register(language: string, messages: Messages): Messages {
  registry.languages.set(language, messages);
  registry.listeners.forEach((listener) => listener());
  return messages;
}

/** The messages for `es-MX`, or else for `es`. */
export const findLanguage = (tag: string): Messages | undefined =>
  registry.languages.get(tag.trim().toLowerCase()) ??
  (/[-_]/.test(tag) ? findLanguage(tag.replace(/[-_][^-_]*$/, '')) : undefined);
