import { readAnnotated } from '../records/record.js';
import type { AnnotatedGame } from '../records/record.js';
import { MAX_SIZE } from '../rules/board.js';
import type { Variant } from '../rules/variants.js';
import { keyword, length, writtenText } from './readers.js';
import type { Reader } from './readers.js';

/** The settings that a record is read by, as they were written or as they are in force. */
export interface RecordRules {
  readonly firstPlayer?: unknown;
  readonly size?: unknown;
  readonly winLength?: unknown;
}

/** Several settings depend on the record, so it would be read several times in a row. */
let last: { key: string; record: AnnotatedGame } | undefined;

/** Throws `invalid-record`. A length that is not valid gives way to the default. */
export function recordOf(text: string, variant: Variant, rules: RecordRules): AnnotatedGame {
  const [size, winLength] = [rules.size, rules.winLength].map(
    (value) => (variant === 'classic' && length(MAX_SIZE, 0).parse(value)) || undefined,
  );
  const firstPlayer = keyword(['X', 'O']).parse(rules.firstPlayer);
  const key = `${variant} ${firstPlayer} ${size} ${winLength} ${text}`;
  if (key !== last?.key)
    last = { key, record: readAnnotated(text, { variant, size, winLength, firstPlayer }) };
  return last.record;
}

export const recordIn = (variant: Variant, rules: RecordRules): Reader<string> => ({
  fallback: '',
  allowed: 'a game as coordinates such as "h8 i9", as PSQ or as SGF',
  parse(value) {
    const text = writtenText(value);
    return text && recordOf(text, variant, rules) && text;
  },
});
