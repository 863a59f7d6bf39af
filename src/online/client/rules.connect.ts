// The fields in which a player picks the rules of a rematch.
import { resolveSettings } from '../../settings/table.js';
import { MAX_SIZE, MIN_SIZE, range } from '../../rules/board.js';
import { VARIANTS } from '../../rules/variants.js';
import type { RoomRules } from '../protocol.js';
import type { SelectData } from './room.view.js';
import type { Wording } from './wording.js';

export function ruleFieldsOf(
  rules: RoomRules,
  words: Wording,
  pick: (rules: RoomRules) => void,
): SelectData[] {
  const field = (name: keyof RoomRules, options: SelectData['options']): SelectData => ({
    name,
    label: words.ofBoard(name),
    value: `${rules[name]}`,
    options,
    // As in the board's panel, a new size brings its usual win length.
    onChange(text) {
      const kept = name === 'winLength' && { size: rules.size };
      const { variant, size, winLength } = resolveSettings({ ...kept, [name]: text }).settings;
      pick({ variant, size, winLength });
    },
  });
  const upTo = (last: number, text: (count: number) => string): SelectData['options'] =>
    range(MIN_SIZE, last).map((count) => [`${count}`, text(count)]);
  return [
    field(
      'variant',
      VARIANTS.map((variant) => [variant, words.ofBoard(variant)]),
    ),
    rules.variant === 'classic' &&
      field(
        'size',
        upTo(MAX_SIZE, (size) => `${size} × ${size}`),
      ),
    rules.size > MIN_SIZE && field('winLength', upTo(rules.size, String)),
  ].filter((data) => !!data);
}
