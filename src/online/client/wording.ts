import type { Messages } from '../../locales/en.js';
import { registry } from '../../locales/registry.js';
import en from '../../locales/room/en.js';
import type { RoomMessages } from '../../locales/room/en.js';
import { roomLanguages } from '../../locales/room/registry.js';

export type MessageKey = keyof RoomMessages;

export interface Wording {
  /** Marks the English fallback as English, so that a screen reader pronounces it so. */
  readonly lang?: string;
  text(key: MessageKey): string;
}

/** The page's own words, else those that came with the board's language, else English. */
export function wordingOf(own: Partial<RoomMessages> | null, language?: Messages): Wording {
  const [tag = ''] = [...registry.languages].find(([, messages]) => messages === language) ?? [];
  const sources = [own, roomLanguages.get(tag)];
  return {
    lang: sources.some(Boolean) ? undefined : 'en',
    text: (key) =>
      sources.map((source) => source?.[key]).find((text) => typeof text === 'string') ?? en[key],
  };
}
