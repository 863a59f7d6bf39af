import boardEn from '../../locales/en.js';
import type { Messages } from '../../locales/en.js';
import { registry } from '../../locales/registry.js';
import en from '../../locales/room/en.js';
import type { RoomMessages } from '../../locales/room/en.js';
import { roomLanguages } from '../../locales/room/registry.js';

export type MessageKey = keyof RoomMessages;

export interface Wording {
  /** Marks the English fallback as English, so that a screen reader pronounces it so. */
  readonly lang?: string;
  /** A word in braces that has no value stays. */
  text(key: MessageKey, values?: Record<string, unknown>): string;
  /** One of the board's messages, so that both elements call a setting the same. */
  ofBoard(key: keyof Messages): string;
  time(milliseconds: number): string;
}

const isText = (value: unknown): value is string => typeof value === 'string';

/** The page's own words, else those that came with the board's language, else English. */
export function wordingOf(
  own: Partial<RoomMessages> | null,
  language?: Partial<Messages>,
  boardsOwn?: Partial<Messages> | null,
): Wording {
  const [tag = ''] = [...registry.languages].find(([, messages]) => messages === language) ?? [];
  const translated = roomLanguages.get(tag);
  return {
    lang: own || translated ? undefined : 'en',
    text: (key, values = {}) =>
      ([own?.[key], translated?.[key]].find(isText) ?? en[key]).replace(
        /\{(\w+)\}/g,
        (blank, name) => (Object.hasOwn(values, name) ? `${values[name]}` : blank),
      ),
    ofBoard: (key) => [boardsOwn?.[key], language?.[key]].find(isText) ?? boardEn[key],
    time: (milliseconds) =>
      new Date(milliseconds).toLocaleString(translated ? tag : 'en', {
        month: 'short',
        day: 'numeric',
        hour: 'numeric',
        minute: '2-digit',
      }),
  };
}
