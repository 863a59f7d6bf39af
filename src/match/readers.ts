/** How the values written to one setting are understood. */
export interface Reader<Value> {
  readonly fallback: Value;
  /** What may be written, in words for a warning. */
  readonly allowed: string;
  /** `undefined` for a value that makes no sense. May throw instead, to name the cause. */
  parse(value: unknown): Value | undefined;
}

/** A written value as trimmed text. Objects and functions have none. */
export const textOf = (value: unknown): string | undefined =>
  Object(value) === value ? undefined : String(value ?? '').trim();

/** One of these words; the first is the default. */
export const keyword = <Word extends string>(words: readonly Word[]): Reader<Word> => ({
  fallback: words[0],
  allowed: words.join(', '),
  parse: (value) => words.find((word) => word.toLowerCase() === textOf(value)?.toLowerCase()),
});

export const wordList = (words: readonly string[], fallback: string): Reader<string> => ({
  fallback,
  allowed: `any of ${words.join(', ')}`,
  parse(value) {
    const written = textOf(value)
      ?.toLowerCase()
      .split(/[\s,]+/);
    return written?.every((word) => words.includes(word)) ? written.join(' ') : undefined;
  },
});

export const numeric = <Fallback>(
  fallback: Fallback,
  allowed: string,
  isAllowed: (value: number) => boolean,
): Reader<number | Fallback> => ({
  fallback,
  allowed,
  parse(value) {
    const number = Number(textOf(value));
    // Vue writes 0 to a number property that it means to unset.
    return isAllowed(number) ? number : number === 0 ? fallback : undefined;
  },
});

export const text: Reader<string> = { fallback: '', allowed: 'text', parse: textOf };

export const flag: Reader<boolean> = {
  fallback: false,
  allowed: 'true, false',
  parse: (value) => Boolean(value) && textOf(value)?.toLowerCase() !== 'false',
};

export const ofType = <Value>(type: 'function' | 'object'): Reader<Value | null> => ({
  fallback: null,
  allowed: `any ${type}`,
  parse: (value) => (typeof value === type ? (value as Value) : undefined),
});
