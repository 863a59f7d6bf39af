import type { Messages } from './en.js';

interface Registry {
  readonly languages: Map<string, Messages>;
  readonly listeners: Set<() => void>;
}

// Language files and the main script load separately and in any order, so they share a global.
const KEY = Symbol.for('tic-tac-toe-element.languages');
const scope = globalThis as { [KEY]?: Registry };

export const registry = (scope[KEY] ??= { languages: new Map(), listeners: new Set() });

export function register(language: string, messages: Required<Messages>): Required<Messages> {
  registry.languages.set(language.toLowerCase(), messages);
  registry.listeners.forEach((listener) => listener());
  return messages;
}

/** The messages for `zh-TW`, or else for its script, `zh-Hant`, or else for `zh`. */
export function findLanguage(written: string): Messages | undefined {
  if (!registry.languages.size) return undefined;
  const tag = written.trim().replaceAll('_', '-');
  return [tag, withScript(tag), tag.split('-')[0]]
    .map((name) => registry.languages.get(name.toLowerCase()))
    .find(Boolean);
}

function withScript(tag: string): string {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    // A page's `lang` can be anything.
    return tag;
  }
}
