import { hasScore, replay } from '../machine/context.js';
import type { Progress, Score } from '../machine/types.js';
import { isIntegerIn, isMark } from '../rules/board.js';
import type { Mark } from '../rules/board.js';
import { fail, quote } from '../rules/errors.js';
import { maxMoves, play } from '../rules/game.js';
import { MAX_STORED_TEXT } from '../settings/readers.js';
import { pickFrom, resolveSettings, matchRulesOf } from '../settings/table.js';
import type { Replaced, SavedSettings } from '../settings/choices.js';
import type { Settings } from '../settings/table.js';

/** A match as plain JSON. It holds moves rather than machine state, so it outlives the machine. */
export interface SavedMatch extends SavedSettings, Progress {
  readonly version: 1 | 2;
}

/** Moves to load under whatever settings are in force. */
export type SavedMoves = Pick<Progress, 'moves'> & Partial<Progress>;

// Released formats: these lists never change. A new saved setting needs a new version.
const VERSION_1 = [
  'position',
  'mode',
  'difficulty',
  'humanMark',
  'firstPlayer',
  'size',
  'winLength',
  'xName',
  'oName',
] as const;
const FIELDS = { 1: VERSION_1, 2: [...VERSION_1, 'variant'] } as const;

export const settingsOf = (saved: SavedMatch): Settings => resolveSettings(saved.settings).settings;

/** Whether a match has any moves or any score. An unused one is not worth keeping. */
export const isUsed = ({ moves, score }: Progress): boolean => moves.length > 0 || hasScore(score);

/** In version 1, the opener must agree with `firstPlayer`. */
const mayOpen = (opener: Mark, { firstPlayer }: Settings): boolean =>
  firstPlayer === opener || firstPlayer === 'alternate';

/** The match in the oldest version that can hold it, so that older releases can read it too. */
export function writeSave(settings: Settings, replaced: Replaced, progress: Progress): SavedMatch {
  const { variant: replacedVariant, ...others } = replaced;
  const variants = [
    settings.variant,
    resolveSettings({ variant: replacedVariant }).settings.variant,
  ];
  const version =
    variants.every((name) => name === 'classic') && mayOpen(progress.opener, settings) ? 1 : 2;
  return {
    version,
    settings: pickFrom(settings, FIELDS[version]),
    replaced: version === 1 ? others : { ...replaced },
    ...progress,
  };
}

/** A checked copy of a saved match. Throws, naming the cause, for anything else. */
export function readSave(value: unknown): SavedMatch {
  const saved = readObject('the match', value);
  const { version } = saved;
  if (version === undefined) refuse('version', version);
  if (version !== 1 && version !== 2) {
    fail('unsupported-version', `The saved match has version ${quote(version)}, not 1 or 2.`);
  }
  const fields = FIELDS[version];
  const written = pickFrom(readObject(`version ${version}'s settings`, saved.settings), fields);
  const { settings } = resolveSettings(written);
  for (const name of fields) {
    if (written[name] !== settings[name]) refuse(`settings.${name}`, written[name]);
  }
  const replaced = readObject('replaced', saved.replaced);
  for (const [name, text] of Object.entries(replaced)) {
    const isChoice = name !== 'position' && Object.hasOwn(written, name);
    const isText = typeof text === 'string' && text.length <= MAX_STORED_TEXT;
    if (!isChoice || !isText) refuse(`replaced.${name.slice(0, 60)}`, text);
  }
  const progress = readProgress(saved, settings);
  if (version === 1 && !mayOpen(progress.opener, settings)) refuse('opener', progress.opener);
  return { version, settings: pickFrom(settings, fields), replaced: { ...replaced }, ...progress };
}

export function isSavedMoves(value: unknown): value is SavedMoves {
  const names = typeof value === 'object' && value ? Object.keys(value) : [];
  return (
    names.includes('moves') && names.every((name) => /^(moves|opener|score|resigned)$/.test(name))
  );
}

/** Puts other moves in a save. The result is unchecked, so pass it to `readSave`. */
export function withMoves(saved: SavedMatch, given: SavedMoves): SavedMatch {
  const settings = settingsOf(saved);
  const usualOpener = settings.firstPlayer === 'alternate' ? saved.opener : settings.firstPlayer;
  const { moves, opener = usualOpener, score = saved.score, resigned } = given;
  return writeSave(settings, saved.replaced, { opener, moves, score, resigned });
}

function readProgress(
  { opener, moves, score, resigned }: Record<string, unknown>,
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
  const progress = { opener, moves: [...moves], score: readScore(score) };
  if (resigned === undefined || resigned === null) return progress;
  if (!isMark(resigned) || !game.turn || !moves.length) refuse('resigned', resigned);
  return { ...progress, resigned };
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
