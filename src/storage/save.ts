import { TOP_LEVEL } from '../machine/strength.js';
import { replay } from '../machine/context.js';
import type { Progress, Score } from '../machine/types.js';
import { isIntegerIn, isMark } from '../rules/board.js';
import { fail, quote } from '../rules/errors.js';
import { maxMoves, play } from '../rules/game.js';
import { MAX_STORED_TEXT } from '../settings/readers.js';
import { pickFrom, resolveSettings, matchRulesOf } from '../settings/table.js';
import type { Replaced, SavedSettings } from '../settings/choices.js';
import type { Settings } from '../settings/table.js';
import { missingFrom } from './old-formats.js';

/** A match as plain JSON. It holds moves rather than machine state, so it outlives the machine. */
export interface SavedMatch extends SavedSettings, Progress {
  readonly version: 3;
}

/** Moves to load under whatever settings are in force. */
export type SavedMoves = Pick<Progress, 'moves'> & Partial<Progress>;

// A released format never changes. Another field needs a new version, and a step in old-formats.ts.
const FIELDS = [
  'position',
  'mode',
  'difficulty',
  'humanMark',
  'firstPlayer',
  'size',
  'winLength',
  'xName',
  'oName',
  'variant',
  'adaptive',
] as const;

export const writeSave = (
  settings: Settings,
  replaced: Replaced,
  progress: Progress,
): SavedMatch => ({
  version: 3,
  settings: pickFrom(settings, FIELDS),
  replaced: { ...replaced },
  ...progress,
});

/**
 * A checked copy of a saved match, in the latest version. Throws, naming the cause, for anything else.
 * @param adaptive For a save from before that setting was saved.
 */
export function readSave(value: unknown, adaptive = false): SavedMatch {
  const saved = readObject('the match', value);
  const { version } = saved;
  if (version === undefined) refuse('version', version);
  if (!isIntegerIn(version, 1, 3)) {
    fail('unsupported-version', `The saved match has version ${quote(version)}, not 1, 2 or 3.`);
  }
  const found = readObject(`version ${version}'s settings`, saved.settings);
  const written = pickFrom({ ...found, ...missingFrom(version, adaptive) }, FIELDS);
  const { settings } = resolveSettings(written);
  for (const name of FIELDS) {
    if (written[name] !== settings[name]) refuse(`settings.${name}`, written[name]);
  }
  const replaced = readObject('replaced', saved.replaced);
  for (const [name, text] of Object.entries(replaced)) {
    const isChoice = name !== 'position' && Object.hasOwn(written, name);
    const isText = typeof text === 'string' && text.length <= MAX_STORED_TEXT;
    if (!isChoice || !isText) refuse(`replaced.${name.slice(0, 60)}`, text);
  }
  return writeSave(settings, replaced, readProgress(saved, settings));
}

export function isSavedMoves(value: unknown): value is SavedMoves {
  const names = typeof value === 'object' && value ? Object.keys(value) : [];
  return (
    names.includes('moves') &&
    names.every((name) => /^(moves|opener|score|resigned|level)$/.test(name))
  );
}

/** Puts other moves in a save. The result is unchecked, so pass it to `readSave`. */
export function withMoves(saved: SavedMatch, given: SavedMoves): SavedMatch {
  const { firstPlayer } = saved.settings;
  const usualOpener = firstPlayer === 'alternate' ? saved.opener : firstPlayer;
  const { moves, opener = usualOpener, score = saved.score, resigned } = given;
  const { level } = given.score ? given : saved;
  return { ...saved, opener, moves, score, resigned, level };
}

function readProgress(
  { opener, moves, score, resigned, level }: Record<string, unknown>,
  settings: Settings,
): Progress {
  if (!isMark(opener)) refuse('opener', opener);
  if (!Array.isArray(moves)) refuse('moves', moves);
  let game = replay(matchRulesOf(settings), opener, []);
  try {
    for (const cell of moves) game = play(game, cell);
  } catch (error) {
    const excess =
      moves.length > maxMoves(game) ? ` And the number of moves cannot be ${moves.length}.` : '';
    fail(
      'invalid-save',
      `Move ${game.moves.length + 1} is illegal. ${(error as Error).message}${excess}`,
    );
  }
  let progress: Progress = { opener, moves: [...moves], score: readScore(score) };
  if (resigned !== undefined && resigned !== null) {
    if (!isMark(resigned) || !game.turn || !moves.length) refuse('resigned', resigned);
    progress = { ...progress, resigned };
  }
  if (level === undefined || level === null) return progress;
  return isIntegerIn(level, 1, TOP_LEVEL) ? { ...progress, level } : refuse('level', level);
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
