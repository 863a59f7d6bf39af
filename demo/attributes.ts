import type { TicTacToeElement } from '../src/element.js';
import { resolveSettings, SETTING_NAMES, settingsWith } from '../src/match/settings.js';
import type { SettingName } from '../src/match/settings.js';

/** Settings as the text of their attributes. A missing one has its default. */
export type Attributes = Partial<Record<SettingName, string>>;

/** Draws a part of the page from the game's settings. */
export type View = (attributes: Attributes) => void;

export const NAMES = SETTING_NAMES.filter((name) => !settingsWith('property').includes(name));

export const textOf = (value: unknown): string =>
  value && typeof value === 'object' ? JSON.stringify(value) : `${value ?? ''}`;

const effectOf = (attributes: Attributes): string =>
  JSON.stringify(resolveSettings(attributes).settings);

/** The fewest attributes that give a new element the settings that this one has in force. */
export function changedSettings(game: TicTacToeElement): Attributes {
  const attributes: Attributes = {};
  for (const name of NAMES) {
    if (game[name] !== false) attributes[name] = textOf(game[name]);
  }
  const effect = effectOf(attributes);
  // A default may follow another setting, as the win length follows the size, so each is tried.
  for (const name of NAMES) {
    if (effectOf({ ...attributes, [name]: '' }) === effect) delete attributes[name];
  }
  return attributes;
}
