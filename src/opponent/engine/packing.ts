// Weights as text that gzip shrinks well. Each is a whole number of steps, written in base 57 with
// digits on both sides of zero. Most need one character. The rest have a second in front of it.

/** How many steps make 1. */
export const STEPS = 128;
export const BASE = 57;
/** The character codes that stand for zero, in a last digit and in a first. */
export const LOW_ZERO = 63;
export const HIGH_ZERO = 109;

export function unpack(text: string): Float64Array {
  const weights: number[] = [];
  let high = 0;
  for (const character of text) {
    const code = character.charCodeAt(0);
    const isHigh = code > LOW_ZERO + BASE / 2;
    if (!isHigh) weights.push((high * BASE + code - LOW_ZERO) / STEPS);
    high = isHigh ? code - HIGH_ZERO : 0;
  }
  return Float64Array.from(weights);
}
