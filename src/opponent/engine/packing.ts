// Weights as text that gzip shrinks well. Each is a whole number of steps: one digit, after as many
// carries as it needs. The commonest weights get the characters that are commonest in minified code,
// since gzip writes both with one table.

/** How many steps make 1. */
export const STEPS = 128;
/** From `-REACH` steps to `REACH`. */
export const DIGITS =
  "^QZJGXBV87_U4%RzOPTC2*+S!kx?&[0wvm;u{hl:).rinsoa(,c=}dpgf-y#]>b1$|AM<E5/LWNI6D3jH~FqKY@9'";
export const REACH = 44;
/** A carry adds, or takes away, as many steps as there are digits. */
export const CARRY_UP = 't';
export const CARRY_DOWN = 'e';

export function unpack(text: string): Float64Array {
  const weights: number[] = [];
  let carried = 0;
  for (const character of text) {
    if (character === CARRY_UP) carried += DIGITS.length;
    else if (character === CARRY_DOWN) carried -= DIGITS.length;
    else {
      weights.push((carried + DIGITS.indexOf(character) - REACH) / STEPS);
      carried = 0;
    }
  }
  return Float64Array.from(weights);
}
