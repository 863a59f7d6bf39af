// All that it takes to read what earlier releases stored. Nothing is written in these formats.
import { isUsed } from '../machine/context.js';
import type { Progress } from '../machine/types.js';
import { choicesIn, distinct, slotOf } from '../settings/choices.js';
import type { Choice, Choices, Replaced } from '../settings/choices.js';
import { MAX_STORED_TEXT } from '../settings/readers.js';
import { haveSameRules, resolveSettings } from '../settings/table.js';
import type { SavedMatch } from './save.js';

type Settings = SavedMatch['settings'];

/** What `save()` gave in earlier releases. */
export interface OldSave extends Progress {
  readonly version: 1 | 2;
  readonly settings: Omit<Settings, 'variant' | 'adaptive'> & Partial<Settings>;
  readonly replaced: Replaced;
}

/** The settings that came after this version of the save. */
export const missingFrom = (version: number, adaptive: boolean): Partial<Settings> => ({
  ...(version < 2 && { variant: 'classic' }),
  ...(version < 3 && { adaptive }),
});

/** Names once had no limit. Cut a very long one rather than lose its match. */
export const withShortNames = (save: unknown): unknown =>
  JSON.parse(JSON.stringify(save), (_, value) =>
    typeof value === 'string' && value.length > MAX_STORED_TEXT
      ? value.slice(0, MAX_STORED_TEXT).trim()
      : value,
  );

/**
 * Early releases stored no `:choices`, so the choices are worked out from the saves. Say an older
 * save chose 7 × 7 over the page's 3 × 3. If the latest is 3 × 3 again, that choice was withdrawn.
 */
export function choicesAmong([latest, ...older]: readonly SavedMatch[]): Choices {
  if (!latest) return [];
  const { settings } = latest;
  function isWithdrawn({ slot, setting, value, replaced }: Choice): boolean {
    const agrees = (text: string): boolean =>
      resolveSettings({ ...settings, [setting]: text }).settings[setting] === settings[setting];
    return slot === slotOf(setting, settings) && agrees(replaced) && !agrees(value);
  }
  const standing = older.flatMap(choicesIn).filter((choice) => !isWithdrawn(choice));
  // Early releases could store one two-player match twice. Take the names from the played copy.
  const twin = older.find((saved) => !isUsed(latest) && haveSameRules(saved.settings, settings));
  const names = twin ? choicesIn(twin).filter(({ slot }) => slot.endsWith('Name')) : [];
  return distinct([...names, ...choicesIn(latest), ...standing]);
}
