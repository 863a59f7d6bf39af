/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same text always gives the same sequence. */
export function seededRandom(text: string): Random {
  let state = 0;
  for (const character of text) state = scramble(state + character.charCodeAt(0));
  return () => scramble(++state) / 2 ** 32;
}

function scramble(value: number): number {
  for (let round = 0; round < 3; round++) value = Math.imul(value ^ (value >>> 15), 0x9e3779b1);
  return value >>> 0;
}

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[Math.floor(random() * items.length)];

/** True with this probability. At 0 and at 1, it draws no random number. */
export const happens = (chance: number, random: Random): boolean =>
  chance >= 1 || (chance > 0 && random() < chance);
