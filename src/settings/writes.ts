// Which layer a page's write goes to. A framework that states its value again must not overrule
// the player, but the page's own "4 × 4" button must. The two differ only in when they write.
import type { Choice } from './choices.js';
import { withOverride, withReturn, withValue } from './layers.js';
import type { Layers } from './layers.js';
import { isUnset, writtenText } from './readers.js';
import { entriesOf, offers, PANEL_SETTINGS, resolveSettings } from './table.js';
import type { PanelSetting, Requested, SettingName } from './table.js';

/**
 * - `arriving`: nobody has acted yet, so a setting's first value is its default.
 * - `playing`: a write is an override.
 * - `choosing`: the player has used the panel, so a write may just echo `settings-change`.
 */
export type Stage = 'arriving' | 'playing' | 'choosing';

export function withWrites(layers: Layers, values: Requested, stage: Stage): Layers {
  const mayEcho = ([name]: [SettingName, unknown]): boolean =>
    stage === 'choosing' && PANEL_SETTINGS.includes(name as PanelSetting);
  const withWrite = stage === 'arriving' ? withEarlyWrite : withLateWrite;
  const entries = entriesOf(values);
  for (const [name, value] of entries.filter((entry) => !mayEcho(entry)))
    layers = noteWrite(withWrite(layers, name, value), name, value);
  // These go last, because `controls`, `position` and `opponent` decide which choices hold.
  for (const [name, value] of entries.filter(mayEcho))
    layers = withPossibleEcho(layers, name, value);
  return layers;
}

function withEarlyWrite(layers: Layers, name: SettingName, value: unknown): Layers {
  const { defaults, overrides } = layers;
  if (name in overrides) return withOverride(layers, name, value);
  if (isUnset(defaults[name])) return { ...layers, defaults: { ...defaults, [name]: value } };
  // Stating the default again, as a framework does when it hydrates, overrules nothing.
  const isRepeat =
    writtenText(value) !== undefined && writtenText(value) === writtenText(defaults[name]);
  return isRepeat ? layers : withOverride(layers, name, value);
}

const withLateWrite = (layers: Layers, name: SettingName, value: unknown): Layers =>
  endChoices(withOverride(layers, name, value), name, value);

/** An echo repeats the value in force, and changes nothing. Anything else is a late write. */
function withPossibleEcho(layers: Layers, name: SettingName, value: unknown): Layers {
  const next = withValue(restoreChoices(layers, name, value), name, value);
  const isEcho = next.overrides[name] === layers.overrides[name];
  return isEcho ? next : endChoices(noteWrite(next, name, value), name, value);
}

function endChoices(layers: Layers, name: SettingName, value: unknown): Layers {
  const next = withReturn(layers, name, value);
  const ended = layers.choices.filter((choice) => !next.choices.includes(choice));
  return { ...next, ended: [...ended, ...layers.ended] };
}

/** A slow page may echo 3 after the player has chosen 7. That ends the choice, until it echoes 7. */
function restoreChoices(layers: Layers, name: SettingName, value: unknown): Layers {
  const isEchoed = (choice: Choice): boolean =>
    choice.setting === name && choice.value === writtenText(value);
  return {
    ...layers,
    choices: [...layers.choices, ...layers.ended.filter(isEchoed)],
    ended: layers.ended.filter((choice) => !isEchoed(choice)),
  };
}

function noteWrite(layers: Layers, name: SettingName, value: unknown): Layers {
  const { latest, hasPanel } = layers.page;
  const offersPanel =
    name === 'controls' && offers(resolveSettings({ controls: value }).settings, 'settings');
  const page = { latest: { ...latest, [name]: value }, hasPanel: hasPanel || offersPanel };
  return { ...layers, page };
}
