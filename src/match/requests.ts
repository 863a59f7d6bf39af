import { isUnset, textOf } from './readers.js';
import { settingsOf } from './saved-match.js';
import type { Replaced, SavedMatch } from './saved-match.js';
import {
  computerMarkOf,
  offers,
  PANEL_SETTINGS,
  pickFrom,
  resolveSettings,
  SETTING_NAMES,
} from './settings.js';
import type {
  PanelSetting,
  PanelSettings,
  Requested,
  Resolution,
  SettingName,
  Settings,
} from './settings.js';

/** Who asked for which settings. */
export interface Requests {
  /** The page's latest values. */
  readonly page: Requested;
  /** The page's first values: what it can be expected to ask for on the next visit. */
  readonly defaults: Requested;
  /** What the player chose or a script loaded since. It holds over the page's. */
  readonly own: Requested;
  /** Which of those the player chose. */
  readonly replaced: Replaced;
  /** The name typed for whoever, computer or friend, is not playing in this mode. */
  readonly spareName?: unknown;
}

export const requestsOf = (page: Requested, defaults: Requested): Requests => ({
  page,
  defaults,
  own: {},
  replaced: {},
});

export const resolve = ({ page, own }: Requests): Resolution =>
  resolveSettings({ ...page, ...own });

export const without = <Values extends Requested>(
  values: Values,
  names: readonly string[],
): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name))) as Values;

const forget = (requests: Requests, names: readonly string[]): Requests => ({
  ...requests,
  own: without(requests.own, names),
  replaced: without(requests.replaced, names),
});

/** Records a choice; `undefined` withdraws it. */
const remember = (requests: Requests, name: PanelSetting, value: unknown): Requests =>
  value === undefined
    ? forget(requests, [name])
    : {
        ...requests,
        own: { ...requests.own, [name]: value },
        replaced: { ...requests.replaced, [name]: textOf(requests.defaults[name]) ?? '' },
      };

/** A puzzle has its own board, and a page's opponent may know only the classic rules. */
export const mayChooseVariant = ({ page, own }: Requests): boolean =>
  isUnset({ ...page, ...own }.position) && !page.opponent;

/** The page writes these, and the latest write wins. */
export function withPageValues(before: Requests, values: Requested): Requests {
  const names = Object.keys(values) as SettingName[];
  const overruled = names.filter((name) => textOf(values[name]) !== textOf(before.own[name]));
  const after = { ...forget(before, overruled), page: { ...before.page, ...values } };
  const losesVariant =
    'variant' in after.replaced && mayChooseVariant(before) && !mayChooseVariant(after);
  return withNamesKept(
    losesVariant ? forget(after, ['variant']) : after,
    resolve(before).settings,
    names,
  );
}

/** The player picks a value in the panel. */
export function withChoice(before: Requests, name: PanelSetting, text: string): Requests {
  const valueIn = (requests: Requests): unknown => resolve(requests).settings[name];
  const value = valueIn(remember(before, name, text));
  // Going back to the size's own win length lets it follow the size again.
  const isDerived =
    name === 'winLength' && isUnset(before.page[name]) && value === valueIn(forget(before, [name]));
  return withNamesKept(
    remember(before, name, isDerived ? undefined : value),
    resolve(before).settings,
  );
}

/**
 * The page writes these, but a value that the panel has reported stays the player's. Else an echo
 * would overrule a choice, or pin a value that nobody chose.
 */
export function withEchoes(
  before: Requests,
  values: Requested,
  reported: readonly PanelSettings[],
): Requests {
  const echoes = PANEL_SETTINGS.filter(
    (name) =>
      name in values && reported.some((settings) => `${settings[name]}` === textOf(values[name])),
  );
  return echoes.reduce(
    (requests, name) => {
      const text = textOf(values[name])!;
      return `${resolve(requests).settings[name]}` === text
        ? requests
        : withChoice(requests, name, text);
    },
    withPageValues(before, without(values, echoes)),
  );
}

/** When the computer changes sides, a typed name stays with whoever it was typed for. */
function withNamesKept(requests: Requests, before: Settings, justWritten: string[] = []): Requests {
  const [from, to] = [before, resolve(requests).settings].map(computerMarkOf);
  if (from === to) return requests;
  type Name = 'xName' | 'oName';
  const typed = (name: Name): unknown =>
    name in requests.replaced ? requests.own[name] : undefined;
  const rename = (target: Requests, name: Name, value: unknown): Requests =>
    justWritten.includes(name) || value === typed(name) ? target : remember(target, name, value);
  if (from && to) return rename(rename(requests, 'xName', typed('oName')), 'oName', typed('xName'));
  const name = (from ?? to) === 'X' ? 'xName' : 'oName';
  return { ...rename(requests, name, requests.spareName), spareName: typed(name) };
}

/** Puts all the settings of a save in force. */
export function withSave({ page, defaults }: Requests, saved: SavedMatch): Requests {
  const settings = settingsOf(saved);
  let requests = { ...requestsOf(page, defaults), replaced: saved.replaced };
  for (const name of SETTING_NAMES.filter((name) => name in saved.settings || name === 'variant')) {
    // Writing only what differs lets a default, such as the win length, go on following the size.
    if (name in saved.replaced || resolve(requests).settings[name] !== settings[name]) {
      requests = { ...requests, own: { ...requests.own, [name]: settings[name] } };
    }
  }
  return requests;
}

/** The page's values, under those stored choices whose default is still the page's. */
export function withStoredChoices(
  { page, defaults }: Requests,
  stored: SavedMatch,
  setAside: readonly SavedMatch[],
): Requests {
  let requests = requestsOf(page, defaults);
  const hasPanel = ({ controls }: Requested): boolean =>
    offers(resolveSettings({ controls }).settings, 'settings');
  if (!hasPanel(page) && !hasPanel(defaults)) return requests;
  const holds = (saved: SavedMatch, name: PanelSetting): boolean =>
    saved.replaced[name] === textOf(defaults[name]) &&
    (name !== 'variant' || mayChooseVariant(requests));
  for (const name of PANEL_SETTINGS) {
    if (holds(stored, name)) requests = remember(requests, name, stored.settings[name]);
  }
  requests = withNamesKept(requests, settingsOf(stored));

  // A match that was set aside still has the choices that are out of force now, and needs them to return.
  const { settings } = resolve(requests);
  for (const saved of setAside) {
    for (const name of ['size', 'winLength'] as const) {
      const next = remember(requests, name, saved.settings[name]);
      const isOutOfForce =
        resolve(next).settings[name] === settings[name] && saved.settings[name] !== settings[name];
      if (holds(saved, name) && isOutOfForce) requests = next;
    }
    const friend = settings.humanMark === 'X' ? 'oName' : 'xName';
    if (
      settings.mode === 'one-player' &&
      saved.settings.mode === 'two-player' &&
      holds(saved, friend)
    ) {
      requests = { ...requests, spareName: saved.settings[friend] };
    }
  }
  return requests;
}

/** A save holds the values in force, so it must not pass one off as a choice that is out of force. */
export const choicesInForce = ({ own, replaced }: Requests, settings: Settings): Replaced =>
  pickFrom(
    replaced,
    (Object.keys(replaced) as PanelSetting[]).filter((name) => own[name] === settings[name]),
  );
