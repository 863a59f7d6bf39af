/**
 * Close to `Math.exp`, as (1 + x / 1024) to the power of 1024. Browsers may round `Math.exp` and
 * `Math.tanh` differently, but must add and multiply alike. So a seed gives the same move in all.
 */
export function exp(x: number): number {
  let power = Math.max(0, 1 + x / 1024);
  for (let squarings = 0; squarings < 10; squarings++) power *= power;
  return power;
}

export const tanh = (x: number): number => 1 - 2 / (exp(2 * x) + 1);
