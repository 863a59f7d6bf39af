// Which settings and which match are in force. The layers give the settings, the settings give the
// rules, and each set of rules has its own match. Each `after…` function returns the next visit.
// `onBoard` is always the game and score that the machine holds.
import { hasScore, NO_SCORE } from '../machine/context.js';
import type { GameEmitted, NewMatch, Progress } from '../machine/types.js';
import {
  lastingChoices,
  NO_LAYERS,
  replacedIn,
  resolve,
  withChoice,
  withNamesFixed,
  withSave,
} from '../settings/layers.js';
import type { Layers } from '../settings/layers.js';
import { writtenText } from '../settings/readers.js';
import { isUsed, writeSave } from './save.js';
import type { SavedMatch } from './save.js';
import { haveSameRules, matchRulesOf } from '../settings/table.js';
import type { PanelSetting, Requested, Resolution } from '../settings/table.js';
import { isForeign } from './stored.js';
import type { Kept, Stored } from './stored.js';
import { withWrites } from '../settings/writes.js';
import type { Stage } from '../settings/writes.js';

/** What one element knows from its page, its player and its storage, until the page is left. */
export interface Visit extends Resolution {
  readonly layers: Layers;
  readonly stage: Stage;
  /** The match as it was opened. Whenever this is a new object, it is sent to the machine. */
  readonly match: NewMatch;
  /** The matches under other rules, the latest first. */
  readonly setAside: readonly SavedMatch[];
  /** The storage key that the matches belong to, even once the page has removed it. */
  readonly owner: string;
  /** Only the board that was played on last may write to the storage. Looking stores nothing. */
  readonly mayStore?: boolean;
}

/** Properties and attributes that the page has set together. */
export interface Writes {
  readonly values: Requested;
  /** Whether a person has clicked or pressed a key on the page. */
  readonly hasActed: boolean;
  /** If the values include a new `storageKey`: what is stored under it. */
  readonly stored?: Kept;
}

const DEFAULTS = resolve(NO_LAYERS);

export const NEW_VISIT: Visit = {
  ...DEFAULTS,
  layers: NO_LAYERS,
  stage: 'arriving',
  match: { rules: matchRulesOf(DEFAULTS.settings) },
  setAside: [],
  owner: '',
};

export const saveOf = ({ layers, settings }: Visit, onBoard: Progress): SavedMatch =>
  writeSave(settings, replacedIn(layers, settings), onBoard);

export const keptOf = (visit: Visit, onBoard: Progress): Kept => ({
  matches: [saveOf(visit, onBoard), ...visit.setAside.filter(isUsed)],
  choices: lastingChoices(visit.layers),
});

/** Whether this board shows the match that was played last. */
export const isLatest = ({ settings }: Visit, { matches: [latest] }: Kept): boolean =>
  !!latest && haveSameRules(latest.settings, settings);

export function afterWrites(visit: Visit, writes: Writes, onBoard?: Progress): Visit {
  const { values, hasActed, stored } = writes;
  const key = writtenText(values.storageKey);
  if (key && visit.owner && key !== visit.owner) return afterKeyChange(visit, key, writes);

  const stage = hasActed && visit.stage === 'arriving' ? 'playing' : visit.stage;
  const layers = withWrites(visit.layers, values, stage);
  const next = withLayers({ ...visit, owner: key || visit.owner }, layers);
  if (stored) return takeStored(visit, next, stored, onBoard);
  // With no key, a script that changes the rules means to start afresh.
  const hasKey = visit.settings.storageKey || key;
  return followRules(visit, next, hasKey ? onBoard : undefined);
}

/** Another key is another player: start as on a new visit, with the page's latest values. */
function afterKeyChange({ layers: { page } }: Visit, key: string, writes: Writes): Visit {
  const { values, hasActed, stored = { matches: [], choices: [] } } = writes;
  const fresh = { ...NO_LAYERS, page, defaults: { ...page.latest, ...values } };
  const layers = withWrites(fresh, values, hasActed ? 'playing' : 'arriving');
  const next = withLayers({ ...NEW_VISIT, owner: key }, layers);
  return takeStored(next, openMatch(next), stored);
}

/** Another board has played, or the key was removed. */
export function afterStorageChange(visit: Visit, stored: Stored, onBoard: Progress): Visit {
  if (isForeign(stored)) return openMatch(visit, onBoard);
  if (!stored.matches.length) {
    const forgotten = withLayers(visit, { ...visit.layers, loaded: undefined });
    return openMatch(takeStored(forgotten, forgotten, stored));
  }
  // All play is stored, and empty matches are not. So if this board's match is missing, another
  // board has reset it. Only a puzzle's moves and the computer's opening may be missing otherwise.
  const isOpening = onBoard.moves.length === 1 && onBoard.opener === visit.match.rules.computerMark;
  const moves = visit.settings.position || isOpening ? onBoard.moves : [];
  const ifMissing = { opener: onBoard.opener, moves, score: NO_SCORE };
  return takeStored(visit, openMatch(visit, ifMissing), stored);
}

export function afterChoice(
  visit: Visit,
  name: PanelSetting,
  text: string,
  onBoard: Progress,
): Visit {
  // A score may have come from `load()` or the storage, with no move on this board.
  const before = hasScore(onBoard.score) ? fixNames(visit) : visit;
  const layers = withChoice(before.layers, name, text);
  return followRules(visit, withLayers({ ...played(visit), stage: 'choosing' }, layers), onBoard);
}

export function afterLoad(visit: Visit, saved: SavedMatch, onBoard: Progress): Visit {
  const next = withLayers(played(visit), withSave(visit.layers, saved));
  const toKeep = visit.settings.storageKey ? onBoard : undefined;
  return openMatch(followRules(visit, next, toKeep), saved);
}

export const afterLoadingMoves = (visit: Visit, progress: Progress): Visit =>
  openMatch(played(visit), progress);

/** A page's "Classic" button may end a choice and then restart an empty board. Store that too. */
export const afterCommand = (visit: Visit): Visit =>
  visit.layers.ended.length ? played(visit) : visit;

export function afterGameEvent(visit: Visit, { type, detail }: GameEmitted): Visit {
  if (type === 'game-change' && ['resign', 'undo', 'restart', 'score'].includes(detail.reason))
    return played(visit);
  if (type !== 'game-move') return visit;
  // The computer's reply completes a person's turn, so it is stored. Its opening move alone is not.
  if (detail.by === 'computer')
    return detail.game.moves.length > 1 ? { ...visit, mayStore: true } : visit;
  // Puzzles that were set aside are dropped now, or a page with hundreds would fill the storage.
  const setAside = visit.setAside.filter((saved) => !saved.settings.position);
  return { ...fixNames(played(visit)), setAside };
}

const withLayers = (visit: Visit, layers: Layers): Visit => ({
  ...visit,
  layers,
  ...resolve(layers),
});

const played = (visit: Visit): Visit => ({
  ...visit,
  stage: visit.stage === 'arriving' ? 'playing' : visit.stage,
  mayStore: true,
});

/** Fixing a name changes no setting, so there is nothing to resolve again. */
const fixNames = (visit: Visit): Visit => ({
  ...visit,
  layers: withNamesFixed(visit.layers, visit.settings),
});

const hasMatchFor = ({ settings }: Visit, { matches }: Kept): boolean =>
  matches.some((saved) => haveSameRules(saved.settings, settings));

/** Adopts the stored matches and choices. If the board's match is among them, that copy wins. */
function takeStored(before: Visit, next: Visit, stored: Kept, onBoard?: Progress): Visit {
  const { matches, choices } = stored;
  const layers = { ...next.layers, choices, ended: [] };
  const taken = withLayers({ ...next, setAside: matches, mayStore: false }, layers);
  const hasCopy = hasMatchFor(before, stored);
  if (hasCopy && haveSameRules(before.settings, taken.settings)) return openMatch(taken);
  return followRules(before, taken, hasCopy ? undefined : onBoard);
}

/** If the rules have changed, opens their match. The old one is set aside if `toKeep` is given. */
function followRules(before: Visit, next: Visit, toKeep?: Progress): Visit {
  if (haveSameRules(before.settings, next.settings)) return next;
  const left = toKeep ? [saveOf(before, toKeep)] : [];
  return openMatch({ ...next, setAside: [...left, ...next.setAside].filter(isUsed) });
}

/** Opens the match for the rules in force: the given one, or the one set aside, or a new one. */
function openMatch(visit: Visit, given?: Progress): Visit {
  // The storage may hold several matches for these rules. Prefer the one that was played.
  const waiting = visit.setAside.filter((saved) => haveSameRules(saved.settings, visit.settings));
  const progress = given ?? waiting.find(isUsed) ?? waiting[0];
  return {
    ...visit,
    match: { rules: matchRulesOf(visit.settings), progress },
    setAside: visit.setAside.filter((saved) => !waiting.includes(saved)),
  };
}
