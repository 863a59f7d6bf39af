// A key has three items in storage: the latest match, the other matches, and the player's choices.
import { fail, quote } from '../rules/errors.js';
import type { Choice, Choices } from '../settings/choices.js';
import { MAX_STORED_TEXT } from '../settings/readers.js';
import { choicesAmong, withShortNames } from './old-formats.js';
import { readSave } from './save.js';
import type { SavedMatch } from './save.js';
import { PANEL_SETTINGS } from '../settings/table.js';

/** An item's name is the storage key plus its suffix. */
export const SUFFIXES = ['', ':set-aside', ':choices'];

const [LATEST, SET_ASIDE, CHOICES] = [0, 1, 2];

/** The text of each item, or `null` if it is missing. */
export type Texts = readonly (string | null)[];

/** Everything that is remembered about a player. */
export interface Kept {
  /** One for each set of rules, the latest first. */
  readonly matches: readonly SavedMatch[];
  readonly choices: Choices;
}

export interface Stored extends Kept {
  readonly texts: Texts;
  /** For each item, the entries that could not be read, or `null` if the whole item could not. */
  readonly unread: readonly (readonly unknown[] | null)[];
  readonly errors: readonly unknown[];
}

const readMatch = (entry: unknown): SavedMatch => readSave(withShortNames(entry));

function readChoice(entry: unknown): Choice {
  const { slot, setting, value, replaced } = Object(entry) as Choice;
  const isText = (text: unknown): boolean =>
    typeof text === 'string' && text.length <= MAX_STORED_TEXT;
  return PANEL_SETTINGS.includes(setting) && [slot, value, replaced].every(isText)
    ? { slot, setting, value, replaced }
    : fail('invalid-save', `${quote(entry)} is no choice.`);
}

/** Never throws. An entry that cannot be read is skipped, and the others still count. */
export function readStored(texts: Texts): Stored {
  const unread: (unknown[] | null)[] = [[], [], []];
  const errors: unknown[] = [];
  function readList<Entry>(index: number, readEntry: (entry: unknown) => Entry): Entry[] {
    // Removing the key itself forgets all three.
    if (texts[LATEST] === null || texts[index] === null) return [];
    try {
      const parsed = JSON.parse(texts[index]);
      if (index === LATEST) return [readEntry(parsed)];
      return (parsed as unknown[]).flatMap((entry) => {
        try {
          return readEntry(entry);
        } catch (error) {
          errors.push(error);
          unread[index]!.push(entry);
          return [];
        }
      });
    } catch (error) {
      errors.push(error);
      unread[index] = null;
      return [];
    }
  }
  const matches = [...readList(LATEST, readMatch), ...readList(SET_ASIDE, readMatch)];
  const choices = readList(CHOICES, readChoice);
  return { matches, choices: choices[0] ? choices : choicesAmong(matches), texts, unread, errors };
}

/** Whether the key holds something else, such as the page's own data or a newer version's save. */
export const isForeign = ({ unread }: Stored): boolean => !unread[LATEST];

/** The texts that hold `kept`, along with whatever could not be read. */
export function writeStored({ matches, choices }: Kept, stored: Stored): Texts {
  const { texts, unread } = stored;
  if (isForeign(stored)) return texts;
  function list(index: number, entries: readonly unknown[]): string | null {
    if (!unread[index]) return texts[index];
    const all = [...entries, ...unread[index]];
    return all.length ? JSON.stringify(all) : null;
  }
  return [JSON.stringify(matches[0]), list(SET_ASIDE, matches.slice(1)), list(CHOICES, choices)];
}

/**
 * The writes that store `kept`, in order. Another window may read between any two, and a full
 * storage may refuse any one. So while matches change places, `:set-aside` holds them all.
 */
export function stepsToStore(kept: Kept, stored: Stored): [item: number, text: string | null][] {
  const [latest, setAside, choices] = writeStored(kept, stored);
  const withAll = { ...kept, matches: [kept.matches[0], ...kept.matches] };
  const isSame = setAside === stored.texts[SET_ASIDE];
  return [
    [SET_ASIDE, isSame ? setAside : writeStored(withAll, stored)[SET_ASIDE]],
    [CHOICES, choices],
    [LATEST, latest],
    [SET_ASIDE, setAside],
  ];
}
