// The three texts in storage: the latest match, the other matches, and the player's choices.
import { fail, quote } from '../rules/errors.js';
import { choicesIn, distinct, slotOf } from './choices.js';
import type { Choice, Choices } from './choices.js';
import { MAX_NAME } from './readers.js';
import { isUsed, readSave, settingsOf } from './saved-match.js';
import type { SavedMatch } from './saved-match.js';
import { haveSameRules, PANEL_SETTINGS, resolveSettings } from './settings.js';

/** What follows the storage key in the name of each text. */
export const SUFFIXES = ['', ':set-aside', ':choices'];

export type Texts = readonly (string | null)[];

/** All that is kept of a player. */
export interface Kept {
  /** One for each set of rules, the latest first. */
  readonly matches: readonly SavedMatch[];
  readonly choices: Choices;
}

export interface Stored extends Kept {
  readonly texts: Texts;
  /** For each text, the entries that could not be read; `null` if that goes for all of it. */
  readonly unread: readonly (readonly unknown[] | null)[];
  readonly errors: readonly unknown[];
}

/** A release took names of any length, and they must not cost it its match. */
const shorten = (_: string, value: unknown): unknown =>
  typeof value === 'string' && value.length > MAX_NAME ? value.slice(0, MAX_NAME).trim() : value;

const readMatch = (entry: unknown): SavedMatch =>
  readSave(JSON.parse(JSON.stringify(entry, shorten)));

function readChoice(entry: unknown): Choice {
  const { slot, setting, value, replaced } = Object(entry) as Choice;
  const isText = (text: unknown): boolean => typeof text === 'string' && text.length <= MAX_NAME;
  return PANEL_SETTINGS.includes(setting) && [slot, value, replaced].every(isText)
    ? { slot, setting, value, replaced }
    : fail('invalid-save', `${quote(entry)} is no choice.`);
}

/**
 * With no text for the choices, the saves tell of them. An older save's choice may have been
 * withdrawn since, and it has been if the latest match was played by the default in its place.
 */
function choicesAmong([latest, ...older]: readonly SavedMatch[]): Choices {
  if (!latest) return [];
  const settings = settingsOf(latest);
  function isWithdrawn({ slot, setting, value, replaced }: Choice): boolean {
    const agrees = (text: string): boolean =>
      resolveSettings({ ...settings, [setting]: text }).settings[setting] === settings[setting];
    return slot === slotOf(setting, settings) && agrees(replaced) && !agrees(value);
  }
  const standing = older.flatMap(choicesIn).filter((choice) => !isWithdrawn(choice));
  // A release could hold the same two players twice. Their names are those beside their score.
  const twin = older.find((saved) => !isUsed(latest) && haveSameRules(saved.settings, settings));
  const names = twin ? choicesIn(twin).filter(({ slot }) => slot.endsWith('Name')) : [];
  return distinct([...names, ...choicesIn(latest), ...standing]);
}

/** Never throws: what cannot be read is skipped, and costs nothing else. */
export function readStored(texts: Texts): Stored {
  const unread: (unknown[] | null)[] = [[], [], []];
  const errors: unknown[] = [];
  function readList<Entry>(index: number, readEntry: (entry: unknown) => Entry): Entry[] {
    // Removing the key itself forgets all three.
    if (texts[0] === null || texts[index] === null) return [];
    try {
      const parsed = JSON.parse(texts[index]);
      if (!index) return [readEntry(parsed)];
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
  const matches = [...readList(0, readMatch), ...readList(1, readMatch)];
  const choices = readList(2, readChoice);
  return { matches, choices: choices[0] ? choices : choicesAmong(matches), texts, unread, errors };
}

/** The texts that hold `kept`, along with whatever could not be read. */
export function writeStored({ matches, choices }: Kept, { texts, unread }: Stored): Texts {
  // The key is someone else's, or a newer version's.
  if (!unread[0]) return texts;
  function list(index: number, entries: readonly unknown[]): string | null {
    if (!unread[index]) return texts[index];
    const all = [...entries, ...unread[index]];
    return all.length ? JSON.stringify(all) : null;
  }
  return [JSON.stringify(matches[0]), list(1, matches.slice(1)), list(2, choices)];
}
