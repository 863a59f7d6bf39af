// The settings in force come from three layers: { ...defaults, ...choices, ...overrides }.
import { choiceFor, choicesIn, distinct, slotOf } from './choices.js';
import type { Choice, Choices, Replaced, SavedSettings, Slot } from './choices.js';
import { isUnset, MAX_STORED_TEXT, writtenText } from './readers.js';
import { entriesOf, offers, PANEL_SETTINGS, resolveSettings, without } from './table.js';
import type { PanelSetting, Requested, Resolution, SettingName, Settings } from './table.js';

export interface Layers {
  /** The page's values. */
  readonly defaults: Requested;
  /** What the player picked in the panel. Only this layer is stored. */
  readonly choices: Choices;
  /** What a script wrote after a person had acted, or loaded. Each lasts until the player chooses. */
  readonly overrides: Requested;

  /** The settings that the player has changed in the panel on this visit, or since `load()`. */
  readonly picked: readonly PanelSetting[];
  /** What the page wrote after a person had acted. Under another key, these are its defaults. */
  readonly lateWrites?: Requested;
  /** The `replaced` of a loaded save, so that `save()` gives it back. */
  readonly replaced?: Replaced;
  /** Whether the page has ever offered the panel. If not, no choice holds. */
  readonly hasPanel: boolean;
}

export const NO_LAYERS: Layers = {
  defaults: {},
  choices: [],
  overrides: {},
  picked: [],
  hasPanel: false,
};

/** A puzzle has its own board, and a page's opponent may know only the classic rules. */
export const mayChooseVariant = ({ defaults, overrides }: Layers): boolean =>
  isUnset(defaults.position) && isUnset(overrides.position) && !defaults.opponent;

/** The page's latest values. A page that remembers its buttons has these as its next defaults. */
export const latestOf = ({ defaults, lateWrites }: Layers): Requested => ({
  ...defaults,
  ...lateWrites,
});

const defaultOf = ({ defaults }: Pick<Layers, 'defaults'>, setting: PanelSetting): string =>
  (writtenText(defaults[setting]) ?? '').slice(0, MAX_STORED_TEXT);

/** Whether a choice applies here. "5 instead of the page's 4" holds only where the default is 4. */
const holds = (layers: Layers, { setting, replaced }: Choice): boolean =>
  layers.hasPanel &&
  replaced === defaultOf(layers, setting) &&
  (setting !== 'variant' || mayChooseVariant(layers));

const holding = (layers: Layers, choices = layers.choices): Choices =>
  choices.filter((choice) => holds(layers, choice));

export function resolve(layers: Layers): Resolution {
  const { defaults, overrides } = layers;
  const held = holding(layers);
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

const gives = (layers: Layers, name: SettingName, value: unknown): boolean =>
  writtenText(resolve(layers).settings[name]) === writtenText(value);

const withOverride = (layers: Layers, name: SettingName, value: unknown): Layers => ({
  ...layers,
  overrides: { ...layers.overrides, [name]: value },
});

const withoutOverride = (layers: Layers, name: SettingName): Layers => ({
  ...layers,
  overrides: without(layers.overrides, [name]),
  replaced: layers.replaced && (without(layers.replaced, [name]) as Replaced),
});

/**
 * The page's writes set its defaults, except those to the panel's settings after a person has acted.
 * So a framework that repeats its value leaves the player's choice alone, and a "4 × 4" button does not.
 */
export function withWrites(before: Layers, values: Requested, hasActed: boolean): Layers {
  const { settings } = resolveSettings({ controls: values.controls });
  let layers = { ...before, hasPanel: before.hasPanel || offers(settings, 'settings') };
  const late = hasActed && before.hasPanel ? PANEL_SETTINGS.filter((name) => name in values) : [];
  for (const [name, value] of entriesOf(without(values, late)))
    layers = { ...withoutOverride(layers, name), defaults: { ...layers.defaults, [name]: value } };
  // These go last, because `position` and `opponent` decide which choices hold.
  for (const name of late) layers = withLateWrite(layers, name, values[name]);
  return layers;
}

function withLateWrite(before: Layers, name: PanelSetting, value: unknown): Layers {
  // A page that writes `settings-change` back must not freeze the settings that it reports.
  if (gives(before, name, value)) return before;
  // The panel lists Adaptive as a difficulty, so a page's "Hard" button ends that choice too.
  if (name === 'difficulty' && !latestOf(before).adaptive)
    before = withLateWrite(before, 'adaptive', false);
  const layers = { ...before, lateWrites: { ...before.lateWrites, [name]: value } };
  const forced = withOverride(layers, name, value);
  const { settings, problems } = resolve(forced);
  const isRefused = problems[name] || (name === 'variant' && !mayChooseVariant(layers));
  // A slow page may write back 3 after the player has chosen 7. Its next write chooses 7 again.
  if (layers.picked.includes(name) && !isRefused) {
    const isFlag = typeof settings[name] === 'boolean';
    return withChoice(layers, name, writtenText(isFlag ? settings[name] : value) ?? '');
  }
  return { ...forced, choices: afterReturn(layers, name, value) };
}

/**
 * Going back to a value ends every choice that replaced it. Say the player chose 4 over the page's
 * 3, and now asks for 3. If that choice stayed, it would make the page's 3 a 4 on the next visit.
 */
function afterReturn(layers: Layers, name: PanelSetting, value: unknown): Choices {
  const { settings } = resolve(layers);
  // Compare meanings rather than texts: no size at all is size 3 too.
  const meaningOf = (written: unknown): unknown =>
    resolveSettings({ size: settings.size, [name]: written }).settings[name];
  // One field serves several slots: clearing Ann's name leaves her friend's alone.
  const isForOtherSlot = (choice: Choice): boolean =>
    holds(layers, choice) && choice.slot !== slotOf(choice.setting, settings);
  const stays = (choice: Choice): boolean =>
    choice.setting !== name ||
    isForOtherSlot(choice) ||
    meaningOf(choice.replaced) !== meaningOf(value);
  // The same list, if none ends: a new one is stored at once.
  return layers.choices.every(stays) ? layers.choices : layers.choices.filter(stays);
}

/** The player picks a value in the panel. It replaces their last pick, and any override. */
export function withChoice(before: Layers, setting: PanelSetting, text: string): Layers {
  if (text.length > MAX_STORED_TEXT) return before;
  const { settings } = resolve(before);
  const slot = slotOf(setting, settings);
  const choices = afterReturn(before, setting, text);
  const unchosen: Layers = {
    ...withoutOverride(before, setting),
    choices: choices.filter((choice) => choice.slot !== slot || !holds(before, choice)),
    picked: [...new Set([...before.picked, setting])],
  };
  // Picking the usual win length for this size is no choice: it follows the size again.
  const followsSize = setting === 'winLength' && !defaultOf(before, setting);
  if (followsSize && `${resolve(unchosen).settings.winLength}` === text) return unchosen;

  // A pick replaces both the page's default and its latest write, since the next visit may start
  // from either.
  const choice = (slot: Slot, setting: PanelSetting, value: string): Choices =>
    [before.defaults, latestOf(before)].map((defaults) => ({
      slot,
      setting,
      value,
      replaced: defaultOf({ defaults }, setting),
    }));
  const picked = choice(slot, setting, text.trim());
  // Record the person's mark the first time that a friend may join, so that changing sides later
  // never swaps the two players' names. `distinct` drops this record if there is an earlier one.
  const meetsFriend = setting === 'mode' || settings.mode === 'two-player';
  const ownMark = meetsFriend ? choice('ownMark', 'humanMark', settings.humanMark) : [];
  return { ...unchosen, choices: distinct([...picked, ...unchosen.choices, ...ownMark]) };
}

/** Makes a name that was carried over from the other mode this mode's own, as if typed here. */
export function withNamesFixed(layers: Layers, settings: Settings): Layers {
  const held = holding(layers);
  for (const name of ['xName', 'oName'] as const) {
    const choice = choiceFor(held, name, settings);
    const isCarriedOver = choice && choice.slot !== slotOf(name, settings);
    if (isCarriedOver && !(name in layers.overrides))
      layers = { ...withChoice(layers, name, choice.value), picked: layers.picked };
  }
  return layers;
}

/** Puts all the settings of a save in force. Its choices go last, so the player's own stay. */
export function withSave(before: Layers, saved: SavedSettings): Layers {
  const choices = distinct([...before.choices, ...holding(before, choicesIn(saved))]);
  let layers: Layers = { ...before, choices, overrides: {}, picked: [], replaced: saved.replaced };
  for (const [name, value] of entriesOf(saved.settings))
    if (!gives(layers, name, value)) layers = withOverride(layers, name, value);
  return layers;
}

/** A save's `replaced`: for each choice in force, the page's default that it replaced. */
export function replacedIn(layers: Layers, settings: Settings): Replaced {
  const replaced: Partial<Record<PanelSetting, string>> = {};
  for (const name of layers.replaced ? layers.picked : PANEL_SETTINGS) {
    const choice = choiceFor(holding(layers), name, settings);
    if (choice?.value === `${settings[name]}`) replaced[name] = defaultOf(layers, name);
  }
  return { ...replaced, ...layers.replaced };
}
