import type { Opponent } from '../machine/computer.js';
import type { Conditions, MatchRules } from '../machine/types.js';
import { DIFFICULTIES } from '../opponent/choose-move.js';
import type { Difficulty } from '../opponent/choose-move.js';
import { GOALS } from '../opponent/goals.js';
import type { Goal } from '../opponent/goals.js';
import { firstToMove, MAX_SIZE, MIN_SIZE, otherMark } from '../rules/board.js';
import type { Mark } from '../rules/board.js';
import { quote } from '../rules/errors.js';
import { readGrid, writeGrid } from '../rules/grid.js';
import { VARIANTS } from '../rules/variants.js';
import type { Variant } from '../rules/variants.js';
import * as read from './readers.js';
import type { Reader } from './readers.js';
import { recordIn, recordOf } from './record.js';
import type { RecordRules } from './record.js';

export type Mode = 'one-player' | 'two-player';

/** The settings that a player can change in the panel. */
export interface PanelSettings {
  readonly variant: Variant;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly adaptive: boolean;
  readonly humanMark: Mark;
  readonly firstPlayer: Mark | 'alternate';
  readonly size: number;
  readonly winLength: number;
  readonly xName: string;
  readonly oName: string;
}

const CONTROLS = ['status', 'score', 'restart', 'undo', 'hint', 'review', 'settings'] as const;

export type Control = (typeof CONTROLS)[number];

/** Longer timers overflow and fire at once. */
const MAX_DELAY = 2 ** 31 - 1;

/** `panel`: a player may choose it. `property`: it has no attribute. `flag`: an empty one is true. */
type Trait = 'panel' | 'property' | 'flag';

/** A row may depend on the settings above it in the table, as `size` does on `variant`. */
type Above = {
  goal: Goal | null;
  variant: Variant;
  record: string;
  position: string;
  size: number;
  winLength: number;
  firstPlayer: string;
};

interface Row<Value> {
  readonly reader: Reader<Value> | ((above: Above, written: RecordRules) => Reader<Value>);
  readonly traits: readonly Trait[];
}

const row = <Value>(reader: Row<Value>['reader'], ...traits: Trait[]): Row<Value> => ({
  reader,
  traits,
});

/** In a puzzle this setting has the given value, whatever is written. */
const unlessPuzzle =
  <Value>(reader: Reader<Value>, inPuzzle: (above: Above) => Value) =>
  (above: Above): Reader<Value> =>
    above.goal ? read.fixed(inPuzzle(above)) : reader;

/** Whether the board only shows its record. With a goal, the record is a puzzle's position. */
export const isViewer = ({ record, goal }: Pick<Above, 'record' | 'goal'>): boolean =>
  !!record && !goal;

const puzzleSide = ({ position, firstPlayer }: Above): Mark =>
  firstToMove(position ? readGrid(position) : [], firstPlayer === 'O' ? 'O' : 'X');

const SETTINGS = {
  goal: row<Goal | null>({ ...read.keyword(GOALS), fallback: null }),
  variant: row(read.keyword(VARIANTS), 'panel'),
  record: row(({ variant }, written) => recordIn(variant, written)),
  position: row(({ variant, record, goal }, written) => {
    if (variant === 'classic' && !record) return read.startingBoard(written.winLength);
    const isPuzzle = variant === 'classic' && goal;
    return read.fixed(isPuzzle ? writeGrid(recordOf(record, variant, written).game.board) : '');
  }),
  size: row(({ variant, record, position }, written) => {
    if (record) return read.fixed(recordOf(record, variant, written).game.size);
    if (position) return read.fixed(position.indexOf('/'));
    return variant === 'classic' ? read.length(MAX_SIZE, MIN_SIZE) : read.fixed(MIN_SIZE);
  }, 'panel'),
  winLength: row(
    ({ variant, size }) => (variant === 'classic' ? read.winLengthOn(size) : read.fixed(MIN_SIZE)),
    'panel',
  ),
  mode: row<Mode>(({ goal, record }) => {
    if (goal) return read.fixed('one-player');
    return record ? read.fixed('two-player') : read.keyword(['one-player', 'two-player']);
  }, 'panel'),
  firstPlayer: row<Mark | 'alternate'>(
    ({ goal, record }) => read.keyword(goal || record ? ['X', 'O'] : ['X', 'O', 'alternate']),
    'panel',
  ),
  humanMark: row(unlessPuzzle(read.keyword(['X', 'O']), puzzleSide), 'panel'),
  solution: row((above) =>
    above.goal ? read.solutionFrom({ ...above, firstPlayer: puzzleSide(above) }) : read.fixed(''),
  ),
  difficulty: row(read.keyword(DIFFICULTIES), 'panel'),
  strength: row(
    unlessPuzzle(
      read.numeric(null, '0 to 1', (value) => value >= 0 && value <= 1),
      () => 1,
    ),
  ),
  adaptive: row(
    unlessPuzzle(read.flag, () => false),
    'flag',
    'panel',
  ),
  xName: row(read.textUpTo(read.MAX_STORED_TEXT), 'panel'),
  oName: row(read.textUpTo(read.MAX_STORED_TEXT), 'panel'),
  xSymbol: row(read.textUpTo(read.MAX_SYMBOL)),
  oSymbol: row(read.textUpTo(read.MAX_SYMBOL)),
  seat: row<Mark | null>({ ...read.keyword(['X', 'O']), fallback: null }),
  labels: row(({ size }) => read.labelsOn(size)),
  coordinates: row(({ record }) => (record ? read.fixed(true) : read.flag), 'flag'),
  controls: row(({ goal, record }) =>
    read.wordList(
      [...CONTROLS, 'all', 'none'],
      goal ? 'status restart' : record ? 'status review' : 'status score restart',
    ),
  ),
  disabled: row(read.flag, 'flag'),
  replyDelay: row(read.numeric(400, 'milliseconds, 0 or more', (ms) => ms >= 0 && ms <= MAX_DELAY)),
  seed: row(read.numeric(null, 'any integer', Number.isInteger)),
  storageKey: row((above) => (isViewer(above) ? read.fixed('') : read.text)),
  opponent: row(read.ofType<Opponent>('function'), 'property'),
  messages: row(read.ofType<object>('object'), 'property'),
};

export type SettingName = keyof typeof SETTINGS;

export type PanelSetting = keyof PanelSettings;

export type Settings = {
  readonly [Name in SettingName]: (typeof SETTINGS)[Name] extends Row<infer Value> ? Value : never;
};

/** Values as they were written, of any type. */
export type Requested = Readonly<Partial<Record<SettingName, unknown>>>;

export interface Resolution {
  readonly settings: Settings;
  /** Why a requested value gave way to the default. */
  readonly problems: Partial<Record<SettingName, string>>;
}

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const settingsWith = (trait: Trait): SettingName[] =>
  SETTING_NAMES.filter((name) => SETTINGS[name].traits.includes(trait));

export const PANEL_SETTINGS = settingsWith('panel') as PanelSetting[];

export const attributeOf = (name: SettingName): string =>
  name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** The value in force for each setting. Never throws. */
export function resolveSettings(requested: Requested): Resolution {
  const settings: Partial<Record<SettingName, unknown>> = {};
  const problems: Resolution['problems'] = {};
  for (const name of SETTING_NAMES) {
    const { reader }: Row<unknown> = SETTINGS[name];
    const { fallback, allowed, parse } =
      typeof reader === 'function' ? reader(settings as Above, requested) : reader;
    const value = requested[name];
    let parsed: unknown;
    let cause = '';
    try {
      parsed = read.isUnset(value) ? fallback : parse(value);
    } catch (error) {
      cause = ` ${(error as Error).message}`;
    }
    settings[name] = parsed ?? fallback;
    if (parsed !== undefined) continue;
    problems[name] =
      `${attributeOf(name)}=${quote(value)} is not valid.${cause} Allowed: ${allowed}.`;
  }
  return { settings: settings as Settings, problems };
}

export const pickFrom = <Source, Name extends keyof Source>(
  source: Source,
  names: readonly Name[],
): Pick<Source, Name> =>
  Object.fromEntries(names.map((name) => [name, source[name]])) as Pick<Source, Name>;

/** In the order of the table, where each setting comes after those that it depends on. */
export const entriesOf = (values: Requested): [SettingName, unknown][] =>
  SETTING_NAMES.filter((name) => name in values).map((name) => [name, values[name]]);

export const without = (values: Requested, names: readonly string[]): Requested =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

export function offers(settings: Settings, control: Control): boolean {
  if (isViewer(settings) && control !== 'status' && control !== 'review') return false;
  return settings.controls.includes(control) || settings.controls.includes('all');
}

/** Both the settings in force and a save's have this shape. */
type RuleSettings = PanelSettings & { readonly position: string };

/** What the machine plays by. Each set of rules has its own match. */
export const matchRulesOf = (settings: RuleSettings): MatchRules => ({
  ...pickFrom(settings, ['variant', 'size', 'winLength', 'position', 'firstPlayer']),
  computerMark: settings.mode === 'one-player' ? otherMark(settings.humanMark) : null,
});

export function haveSameRules(first: RuleSettings, second: RuleSettings): boolean {
  const others = Object.values(matchRulesOf(second));
  return Object.values(matchRulesOf(first)).every((rule, index) => rule === others[index]);
}

/** What the machine needs to know, besides the rules. */
export const conditionsOf = (settings: Settings, isPaused: boolean): Required<Conditions> => ({
  computer: pickFrom(settings, [
    'difficulty',
    'strength',
    'adaptive',
    'seed',
    'replyDelay',
    'opponent',
    'solution',
  ]),
  disabled: settings.disabled,
  paused: settings.disabled || isPaused,
  seat: settings.mode === 'two-player' ? settings.seat : null,
});
