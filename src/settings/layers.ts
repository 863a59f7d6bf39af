// The settings in force come from three layers: { ...defaults, ...choices, ...overrides }.
import { choiceFor, choicesIn, distinct, slotOf } from './choices.js';
import type { Choice, Choices, Replaced, SavedSettings, Slot } from './choices.js';
import { isUnset, MAX_STORED_TEXT, writtenText } from './readers.js';
import { entriesOf, PANEL_SETTINGS, resolveSettings, without } from './table.js';
import type { PanelSetting, Requested, Resolution, SettingName, Settings } from './table.js';

export interface Layers {
  /** The bottom layer: the page's first values, which it will ask for on the next visit too. */
  readonly defaults: Requested;
  /** The middle layer: what the player picked in the panel. Only this layer is stored. */
  readonly choices: Choices;
  /** The top layer: what a script wrote or loaded later. Each lasts until the player chooses. */
  readonly overrides: Requested;

  /** After `load()`: the save's choices, and any made since. On this visit they beat `choices`. */
  readonly loaded?: Choices;
  /** The choices that the page's writes have ended since the storage was read. */
  readonly ended: Choices;
  readonly page: Page;
}

/** What the page has asked for. Unlike the layers, it is kept when the storage key changes. */
interface Page {
  /** The last value that it wrote to each setting, except when it echoed `settings-change`. */
  readonly latest: Requested;
  /** Whether it has ever offered the panel. If not, no choice holds. */
  readonly hasPanel: boolean;
}

export const NO_LAYERS: Layers = {
  defaults: {},
  choices: [],
  overrides: {},
  ended: [],
  page: { latest: {}, hasPanel: false },
};

/** A puzzle has its own board, and a page's opponent may know only the classic rules. */
export const mayChooseVariant = ({ page: { latest }, overrides }: Layers): boolean =>
  isUnset(latest.position) && isUnset(overrides.position) && !latest.opponent;

const defaultOf = ({ defaults }: Layers, setting: PanelSetting): string =>
  (writtenText(defaults[setting]) ?? '').slice(0, MAX_STORED_TEXT);

/** Whether a choice applies here. "5 instead of the page's 4" holds only where the default is 4. */
const holds = (layers: Layers, { setting, replaced }: Choice): boolean =>
  layers.page.hasPanel &&
  replaced === defaultOf(layers, setting) &&
  (setting !== 'variant' || mayChooseVariant(layers));

const holding = (layers: Layers, choices: Choices = []): Choices =>
  choices.filter((choice) => holds(layers, choice));

export function resolve(layers: Layers): Resolution {
  const { defaults, choices, loaded = [], overrides } = layers;
  const held = holding(layers, [...loaded, ...choices]);
  function withChoices({ settings }: Resolution): Resolution {
    const values = { ...defaults };
    for (const name of PANEL_SETTINGS) {
      values[name] = choiceFor(held, name, settings)?.value ?? values[name];
    }
    return resolveSettings({ ...values, ...overrides });
  }
  const plain = resolveSettings({ ...defaults, ...overrides });
  // Twice: the first pass finds who plays which side, and the second gives them their names.
  return held.length ? withChoices(withChoices(plain)) : plain;
}

export const withOverride = (layers: Layers, name: SettingName, value: unknown): Layers => ({
  ...layers,
  overrides: { ...layers.overrides, [name]: value },
});

/** Puts a value in force. It becomes an override only if the layers below do not give it already. */
export function withValue(layers: Layers, name: SettingName, value: unknown): Layers {
  const gives = (tried: Layers): boolean =>
    writtenText(resolve(tried).settings[name]) === writtenText(value);
  if (gives(layers)) return layers;
  const below = { ...layers, overrides: without(layers.overrides, [name]) };
  return gives(below) ? below : withOverride(layers, name, value);
}

/**
 * Going back to a value ends every choice that replaced it. Say the player chose 4 over the page's
 * 3, and now asks for 3. If that choice stayed, it would make the page's 3 a 4 on the next visit.
 */
export function withReturn(layers: Layers, name: SettingName, value: unknown): Layers {
  const isForField = ({ setting }: Choice): boolean => setting === name;
  if (![...layers.choices, ...(layers.loaded ?? [])].some(isForField)) return layers;
  const { settings } = resolve(layers);
  // Compare meanings rather than texts: no size at all is size 3 too.
  const meaningOf = (written: unknown): unknown =>
    resolveSettings({ size: settings.size, [name]: written }).settings[name];
  // One field serves several slots: clearing Ann's name leaves her friend's alone.
  const isForOtherSlot = (choice: Choice): boolean =>
    holds(layers, choice) && choice.slot !== slotOf(choice.setting, settings);
  const stays = (choice: Choice): boolean =>
    !isForField(choice) ||
    isForOtherSlot(choice) ||
    meaningOf(choice.replaced) !== meaningOf(value);
  return { ...layers, choices: layers.choices.filter(stays), loaded: layers.loaded?.filter(stays) };
}

/** The player picks a value in the panel. It replaces their last pick, and any override. */
export function withChoice(before: Layers, setting: PanelSetting, text: string): Layers {
  if (text.length > MAX_STORED_TEXT) return before;
  const { settings } = resolve(before);
  const slot = slotOf(setting, settings);
  const { choices, loaded } = withReturn(before, setting, text);
  const unchosen: Layers = {
    ...before,
    choices: choices.filter((choice) => choice.slot !== slot || !holds(before, choice)),
    loaded,
    overrides: without(before.overrides, [setting]),
  };
  // Picking the usual win length for this size is no choice: it follows the size again.
  const followsSize = setting === 'winLength' && !defaultOf(before, setting);
  if (followsSize && `${resolve(unchosen).settings.winLength}` === text) return unchosen;

  const choice = (slot: Slot, setting: PanelSetting, value: string): Choice => ({
    slot,
    setting,
    value,
    replaced: defaultOf(before, setting),
  });
  const picked = choice(slot, setting, text.trim());
  // Record the person's mark the first time that a friend may join, so that changing sides later
  // never swaps the two players' names. `distinct` drops this record if there is an earlier one.
  const meetsFriend = setting === 'mode' || settings.mode === 'two-player';
  const ownMark = meetsFriend ? [choice('ownMark', 'humanMark', settings.humanMark)] : [];
  return {
    ...unchosen,
    choices: distinct([picked, ...unchosen.choices, ...ownMark]),
    loaded: unchosen.loaded && [picked, ...unchosen.loaded],
  };
}

/** Makes a name that was carried over from the other mode this mode's own, as if typed here. */
export function withNamesFixed(layers: Layers, settings: Settings): Layers {
  const held = holding(layers, [...(layers.loaded ?? []), ...layers.choices]);
  for (const name of ['xName', 'oName'] as const) {
    const choice = choiceFor(held, name, settings);
    const isCarriedOver = choice && choice.slot !== slotOf(name, settings);
    if (isCarriedOver && !(name in layers.overrides))
      layers = withChoice(layers, name, choice.value);
  }
  return layers;
}

/** Puts all the settings of a save in force. */
export function withSave(before: Layers, saved: SavedSettings): Layers {
  let layers: Layers = { ...before, loaded: choicesIn(saved) };
  for (const [name, value] of entriesOf({ variant: 'classic', ...saved.settings }))
    layers = withValue(layers, name, value);
  return layers;
}

/** A save's `replaced`: for each choice in force, the page's default that it replaced. */
export function replacedIn(layers: Layers, settings: Settings): Replaced {
  const choices = layers.loaded ?? holding(layers, layers.choices);
  const replaced: Partial<Record<PanelSetting, string>> = {};
  for (const name of PANEL_SETTINGS) {
    const choice = choiceFor(choices, name, settings);
    if (choice?.value !== `${settings[name]}`) continue;
    replaced[name] = choice.setting === name ? choice.replaced : defaultOf(layers, name);
  }
  return replaced;
}

/** The choices to store. Those of a loaded save go last, so the player's own win next time. */
export const lastingChoices = (layers: Layers): Choices =>
  distinct([...layers.choices, ...holding(layers, layers.loaded)]);
