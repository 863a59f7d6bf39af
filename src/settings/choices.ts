// What the player picked in the panel. A choice is kept whether or not it is in force.
import type { Mark } from '../rules/board.js';
import type { PanelSetting, PanelSettings } from './table.js';

/**
 * What a choice is filed under. That is its setting, except for names against the computer: Ann
 * stays Ann when she changes sides, so those go under `person` and `computer`. `ownMark` records
 * which mark is hers when she plays a friend.
 */
export type Slot = PanelSetting | 'person' | 'computer' | 'ownMark';

export interface Choice {
  readonly slot: Slot;
  /** The panel's field that it was picked in. */
  readonly setting: PanelSetting;
  readonly value: string;
  /** The page's default for that field. The choice applies only on pages with this default. */
  readonly replaced: string;
}

/** The latest first. If several apply to one slot, the first counts. */
export type Choices = readonly Choice[];

/** For each setting that the player chose in the panel, the page's default that it replaced. */
export type Replaced = Readonly<Partial<Record<PanelSetting, string>>>;

/** What a save says about the settings. */
export interface SavedSettings {
  readonly settings: PanelSettings & { readonly position: string };
  readonly replaced: Replaced;
}

type Sides = Pick<PanelSettings, 'mode' | 'humanMark'>;

const nameOn = (mark: Mark | string): PanelSetting => (mark === 'X' ? 'xName' : 'oName');

export function slotOf(setting: PanelSetting, { mode, humanMark }: Sides): Slot {
  if (mode === 'two-player' || !setting.endsWith('Name')) return setting;
  return setting === nameOn(humanMark) ? 'person' : 'computer';
}

/**
 * The choice that gives a setting its value. A name typed against the computer carries over to a
 * game with a friend, and the other way round, until that mode has a name of its own.
 */
export function choiceFor(
  choices: Choices,
  setting: PanelSetting,
  sides: Sides,
): Choice | undefined {
  const find = (slot: Slot): Choice | undefined => choices.find((choice) => choice.slot === slot);
  const slot = slotOf(setting, sides);
  const ownName = nameOn(find('ownMark')?.value ?? sides.humanMark);
  if (slot === 'person') return find('person') ?? find(ownName);
  if (slot !== ownName) return find(slot);
  // A name never carries over to one player when the other has it already.
  const [person, rival] = [find('person'), find(slot === 'xName' ? 'oName' : 'xName')];
  return find(slot) ?? (person?.value === rival?.value ? undefined : person);
}

/** The choices that were in force when a match was saved. */
export function choicesIn({ settings, replaced }: SavedSettings): Choices {
  return (Object.entries(replaced) as [PanelSetting, string][]).map(([setting, replaced]) => ({
    slot: slotOf(setting, settings),
    setting,
    value: `${settings[setting]}`,
    replaced,
  }));
}

/** Keeps the first choice for each slot, field and default. The others could never count. */
export const distinct = (choices: Choices): Choices =>
  choices.filter(
    (choice, index) =>
      index ===
      choices.findIndex(
        ({ slot, setting, replaced }) =>
          slot === choice.slot && setting === choice.setting && replaced === choice.replaced,
      ),
  );
