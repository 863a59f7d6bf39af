import { replay } from '../machine/context.js';
import type { GameContext, Progress, Score } from '../machine/types.js';
import { isIntegerIn, isMark } from '../rules/board.js';
import { fail, quote } from '../rules/errors.js';
import { PANEL_SETTINGS, pickFrom, resolveSettings, rulesOf } from './settings.js';
import type { PanelSettings, Settings } from './settings.js';

/** For each setting that the player chose in the panel, the page's value that it replaced. */
export type Replaced = Readonly<Partial<Record<keyof PanelSettings, string>>>;

/** A match as plain JSON. It holds moves rather than machine state, so it outlives the machine. */
export interface SavedMatch extends Progress {
  readonly version: 1;
  readonly settings: PanelSettings & { readonly position: string };
  readonly replaced: Replaced;
}

/** `position` decides `size`, and `size` the default `winLength`, so they come in that order. */
export const SAVED_SETTINGS = ['position', ...PANEL_SETTINGS] as const;

export const writeSave = (
  settings: Settings,
  replaced: Replaced,
  { opener, game, score }: GameContext,
): SavedMatch => ({
  version: 1,
  settings: pickFrom(settings, SAVED_SETTINGS),
  replaced: { ...replaced },
  opener,
  moves: [...game.moves],
  score: { ...score },
});

/** A checked copy of a saved match. Throws, naming the cause, for anything else. */
export function readSave(value: unknown): SavedMatch {
  const saved = readObject('the match', value);
  const { version, opener, moves } = saved;
  if (version === undefined) refuse('version', version);
  if (version !== 1) {
    fail('unsupported-version', `The saved match has version ${quote(version)}, not 1.`);
  }
  const settings = readSettings(saved.settings);
  if (!isMark(opener) || ![opener, 'alternate'].includes(settings.firstPlayer)) {
    refuse('opener', opener);
  }
  if (!Array.isArray(moves)) refuse('moves', moves);
  if (moves.length > settings.size ** 2) refuse('the number of moves', moves.length);
  try {
    replay(rulesOf(settings), opener, [...moves]);
  } catch (error) {
    fail('invalid-save', `The saved match has an illegal move. ${(error as Error).message}`);
  }
  const replaced = readReplaced(saved.replaced);
  return { version, settings, replaced, opener, moves: [...moves], score: readScore(saved.score) };
}

function readSettings(value: unknown): SavedMatch['settings'] {
  const written = pickFrom(readObject('settings', value), SAVED_SETTINGS);
  const { settings } = resolveSettings(written);
  for (const name of SAVED_SETTINGS) {
    if (written[name] !== settings[name]) refuse(`settings.${name}`, written[name]);
  }
  return pickFrom(settings, SAVED_SETTINGS);
}

function readReplaced(value: unknown): Replaced {
  const replaced = readObject('replaced', value);
  for (const [name, text] of Object.entries(replaced)) {
    const isSetting = (PANEL_SETTINGS as readonly string[]).includes(name);
    if (!isSetting || typeof text !== 'string') refuse(`replaced.${name}`, text);
  }
  return { ...replaced };
}

function readScore(value: unknown): Score {
  const score = pickFrom(readObject('score', value), ['X', 'O', 'ties']);
  for (const [name, count] of Object.entries(score)) {
    if (!isIntegerIn(count, 0, Number.MAX_SAFE_INTEGER)) refuse(`score.${name}`, count);
  }
  return score as Score;
}

function readObject(name: string, value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || !value || Array.isArray(value)) refuse(name, value);
  return value as Record<string, unknown>;
}

function refuse(name: string, value: unknown): never {
  fail('invalid-save', `Not a valid saved match: ${name} cannot be ${quote(value)}.`);
}
