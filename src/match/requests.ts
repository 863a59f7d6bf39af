import { textOf } from './readers.js';
import { SAVED_SETTINGS } from './saved-match.js';
import type { Replaced, SavedMatch } from './saved-match.js';
import { offers, PANEL_SETTINGS, resolveSettings } from './settings.js';
import type { PanelSettings, Requested, SettingName } from './settings.js';

/** Who asked for which settings. The page, the player and a saved match can all write them. */
export interface Requests {
  /** The latest write, whoever made it. */
  readonly latest: Requested;
  /** The page's latest write. */
  readonly page: Requested;
  readonly replaced: Replaced;
}

export const NO_REQUESTS: Requests = { latest: {}, page: {}, replaced: {} };

const pageText = (page: Requested, name: SettingName): string => textOf(page[name]) ?? '';

export function withPageValue(requests: Requests, name: SettingName, value: unknown): Requests {
  const replaced: Partial<Record<SettingName, string>> = { ...requests.replaced };
  // A page that only echoes the player's choice back has not overruled it.
  if (textOf(value) !== textOf(requests.latest[name])) delete replaced[name];
  return {
    latest: { ...requests.latest, [name]: value },
    page: { ...requests.page, [name]: value },
    replaced,
  };
}

export function withChoice(
  { latest, page, replaced }: Requests,
  name: keyof PanelSettings,
  value: unknown,
): Requests {
  const text = pageText(page, name);
  // The page's echo of an earlier choice is not what it will ask for on the next visit.
  const beforeEcho = text === textOf(latest[name]) ? replaced[name] : undefined;
  return {
    latest: { ...latest, [name]: value },
    page,
    replaced: { ...replaced, [name]: beforeEcho ?? text },
  };
}

/** Puts all the settings of a save in force. */
export function withSave({ latest, page }: Requests, { settings, replaced }: SavedMatch): Requests {
  for (const name of SAVED_SETTINGS) {
    // Writing only what differs lets a default, such as the win length, go on following the size.
    if (resolveSettings(latest).settings[name] !== settings[name]) {
      latest = { ...latest, [name]: settings[name] };
    }
  }
  return { latest, page, replaced };
}

/** A new visit: the page's values, and those of the player's stored choices that still hold. */
export function withStoredChoices({ page }: Requests, stored?: SavedMatch): Requests {
  const visit: Requests = { latest: page, page, replaced: {} };
  if (!stored || !offers(resolveSettings(page).settings, 'settings')) return visit;
  return PANEL_SETTINGS.filter((name) => stored.replaced[name] === pageText(page, name)).reduce(
    (requests, name) => withChoice(requests, name, stored.settings[name]),
    visit,
  );
}
