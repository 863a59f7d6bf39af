// Which settings and which match are in force. The layers give the settings, the settings give the
// rules, and each set of rules has its own match. Each `after…` function returns the next visit.
// `onBoard` is always the game and score that the machine holds.
import { hasScore, isUsed, NO_SCORE } from '../machine/context.js';
import type { GameEmitted, NewMatch, Progress } from '../machine/types.js';
import {
  latestOf,
  NO_LAYERS,
  replacedIn,
  resolve,
  withChoice,
  withNamesFixed,
  withSave,
  withWrites,
} from '../settings/layers.js';
import type { Layers } from '../settings/layers.js';
import { writtenText } from '../settings/readers.js';
import { haveSameRules, matchRulesOf } from '../settings/table.js';
import type { PanelSetting, Requested, Resolution } from '../settings/table.js';
import { writeSave } from './save.js';
import type { SavedMatch } from './save.js';
import { isForeign } from './stored.js';
import type { Kept, Stored } from './stored.js';

/** What one element knows from its page, its player and its storage, until the page is left. */
export interface Visit extends Resolution {
  readonly layers: Layers;
  /** The match as it was opened. Whenever this is a new object, it is sent to the machine. */
  readonly match: NewMatch;
  /** The matches under other rules, the latest first. */
  readonly setAside: readonly SavedMatch[];
  /** The storage key that the matches belong to, even once the page has removed it. */
  readonly owner: string;
  /** Whether anyone has played, or a person has clicked or pressed a key on the page. */
  readonly hasActed?: boolean;
  /** Only the board that was played on last may write to the storage. Looking stores nothing. */
  readonly mayStore?: boolean;
  /**
   * Set while the board shows a game that was loaded before anyone acted, as from a link. `own` is
   * the visitor's match under the same rules, which is kept until they play in the loaded one.
   */
  readonly fromLink?: { readonly own?: Progress };
}

/** Properties and attributes that the page has set together. */
export interface Writes {
  readonly values: Requested;
  /** If the values include a new `storageKey`: what is stored under it. */
  readonly stored?: Kept;
}

/** How many matches of a `position` are kept. A page with hundreds of puzzles would fill the storage. */
const MAX_POSITIONS = 20;

const DEFAULTS = resolve(NO_LAYERS);

export const NEW_VISIT: Visit = {
  ...DEFAULTS,
  layers: NO_LAYERS,
  match: { rules: matchRulesOf(DEFAULTS.settings) },
  setAside: [],
  owner: '',
};

export const saveOf = ({ layers, settings }: Visit, onBoard: Progress): SavedMatch =>
  writeSave(settings, replacedIn(layers, settings), onBoard);

/** The match to keep for the rules in force. */
const toKeep = (visit: Visit, onBoard: Progress): SavedMatch =>
  saveOf(visit, visit.fromLink?.own ?? onBoard);

export const keptOf = (visit: Visit, onBoard: Progress): Kept => ({
  matches: [toKeep(visit, onBoard), ...visit.setAside.filter(isUsed)],
  choices: visit.layers.choices,
});

export function afterWrites(visit: Visit, writes: Writes, onBoard?: Progress): Visit {
  const { values, stored } = writes;
  const key = writtenText(values.storageKey);
  if (key && visit.owner && key !== visit.owner) return afterKeyChange(visit, key, writes);

  const layers = withWrites(visit.layers, values, !!visit.hasActed);
  // A write that ends or changes a choice is stored at once.
  const mayStore = visit.mayStore || layers.choices !== visit.layers.choices;
  const next = withLayers({ ...visit, owner: key || visit.owner, mayStore }, layers);
  return stored ? takeStored(visit, next, stored, onBoard) : followRules(visit, next, onBoard);
}

/** Another key is another player: start as on a new visit, with the page's latest values. */
function afterKeyChange(visit: Visit, key: string, writes: Writes): Visit {
  const { hasPanel } = visit.layers;
  const { values, stored = { matches: [], choices: [] } } = writes;
  const layers = withWrites(
    { ...NO_LAYERS, hasPanel },
    { ...latestOf(visit.layers), ...values },
    false,
  );
  const next = withLayers({ ...NEW_VISIT, owner: key }, layers);
  return takeStored(next, openMatch(next), stored);
}

/** Another board has played, or the key was removed. */
export function afterStorageChange(visit: Visit, stored: Stored, onBoard: Progress): Visit {
  if (isForeign(stored)) return visit;
  const next = followStored(visit, stored, visit.fromLink?.own ?? onBoard);
  // A game from a link is in no storage, so another board's play leaves it alone.
  if (visit.fromLink && haveSameRules(visit.settings, next.settings))
    return { ...next, match: visit.match, fromLink: linkOver(next, next.match.progress) };
  // If that board shows this match, its computer replies first.
  const [latest] = stored.matches;
  const isShared = latest && haveSameRules(latest.settings, next.settings);
  return isShared ? { ...next, match: { ...next.match, sharedAs: next.owner } } : next;
}

function followStored(visit: Visit, stored: Stored, onBoard: Progress): Visit {
  if (!stored.matches.length) {
    const forgotten = withLayers(visit, { ...visit.layers, replaced: undefined });
    return openMatch(takeStored(forgotten, forgotten, stored));
  }
  // If the match is gone from storage, another tab has reset it. These moves stay all the same:
  // the computer's opening is never stored, and an old puzzle may have made room for newer ones.
  const moves = visit.settings.position || isOpening(visit, onBoard) ? onBoard.moves : [];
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
  const { layers } = hasScore(onBoard.score) ? fixNames(visit) : visit;
  const next = withLayers(
    { ...visit, hasActed: true, mayStore: true },
    withChoice(layers, name, text),
  );
  return followRules(visit, next, onBoard);
}

export function afterLoad(visit: Visit, saved: SavedMatch, onBoard: Progress): Visit {
  const loaded = withLayers(visit, withSave(visit.layers, saved));
  // A room loads with no key, and its match must not stay behind. So then a save replaces the match.
  const next = followRules(visit, loaded, visit.settings.storageKey ? onBoard : undefined);
  return openLoaded(next, saved, next.match === visit.match ? onBoard : next.match.progress);
}

/** Moves alone count as play, unless they would take the place of the visitor's own. */
export function afterLoadingMoves(visit: Visit, progress: Progress, onBoard: Progress): Visit {
  const next = openLoaded(visit, progress, onBoard);
  return next.fromLink?.own ? next : played(next);
}

function openLoaded(visit: Visit, progress: Progress, onBoard?: Progress): Visit {
  const next = openMatch(visit, progress);
  if (visit.hasActed) return played(next);
  return { ...next, mayStore: false, fromLink: visit.fromLink ?? linkOver(visit, onBoard) };
}

export function afterGameEvent(visit: Visit, { type, detail }: GameEmitted): Visit {
  if (type === 'game-change' && ['resign', 'undo', 'restart', 'score'].includes(detail.reason))
    return played(visit);
  if (type !== 'game-move') return visit;
  if (detail.by !== 'computer') return fixNames(played(visit));
  // The computer's reply completes a person's turn, so it is stored. Its opening move alone is not.
  return detail.game.moves.length > 1 && !visit.fromLink ? { ...visit, mayStore: true } : visit;
}

const withLayers = (visit: Visit, layers: Layers): Visit => ({
  ...visit,
  layers,
  ...resolve(layers),
});

const played = (visit: Visit): Visit => ({
  ...visit,
  hasActed: true,
  mayStore: true,
  fromLink: undefined,
});

/** Fixing a name changes no setting, so there is nothing to resolve again. */
const fixNames = (visit: Visit): Visit => ({
  ...visit,
  layers: withNamesFixed(visit.layers, visit.settings),
});

const isOpening = ({ match }: Visit, { moves, opener }: Progress): boolean =>
  moves.length === 1 && opener === match.rules.computerMark;

/** Notes the visitor's own match, if they have played in it. */
function linkOver(visit: Visit, own?: Progress): Visit['fromLink'] {
  const isPlayed = own && (isOpening(visit, own) ? hasScore(own.score) : isUsed(own));
  return isPlayed ? { own } : {};
}

/** Adopts the stored matches and choices. If the board's match is among them, that copy wins. */
function takeStored(before: Visit, next: Visit, stored: Kept, onBoard?: Progress): Visit {
  const { matches, choices } = stored;
  const taken = withLayers(
    { ...next, setAside: matches, mayStore: false },
    { ...next.layers, choices },
  );
  const hasCopy = matches.some((saved) => haveSameRules(saved.settings, before.settings));
  if (hasCopy && haveSameRules(before.settings, taken.settings)) return openMatch(taken);
  return followRules(before, taken, hasCopy ? undefined : onBoard);
}

/** If the rules have changed, opens their match. The old one is set aside if `onBoard` is given. */
function followRules(before: Visit, next: Visit, onBoard?: Progress): Visit {
  if (haveSameRules(before.settings, next.settings)) return next;
  const left = onBoard ? [toKeep(before, onBoard)] : [];
  const opened = openMatch({ ...next, setAside: [...left, ...next.setAside].filter(isUsed) });
  const tooOld = opened.setAside.filter((saved) => saved.settings.position).slice(MAX_POSITIONS);
  return { ...opened, setAside: opened.setAside.filter((saved) => !tooOld.includes(saved)) };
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
    fromLink: undefined,
  };
}
