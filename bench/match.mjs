import { seededRandom } from '../dist/lib/opponent/random.js';
import { playGame } from './players.mjs';

/** `npm run bench -- --full` plays more games. */
export const shortOrFull = (short, full) => (process.argv.includes('--full') ? full : short);

/** Seeded games, in which `player` takes each of `sides` in turn, on the same opening. */
export async function match(player, rival, games, { rules, sides = 'XO', opening } = {}) {
  const tally = { won: 0, tied: 0, lost: 0 };
  for (let seed = 0; seed < games; seed++) {
    const side = sides[seed % sides.length];
    const moves = opening?.(Math.floor(seed / sides.length));
    const { winner } = await playGame({ X: rival, O: rival, [side]: player }, seed, rules, moves);
    tally[!winner ? 'tied' : winner === side ? 'won' : 'lost']++;
  }
  return { ...tally, percent: (100 * (tally.won + tally.tied / 2)) / games };
}

export const summary = ({ won, tied, lost, percent }) =>
  `won ${won}, tied ${tied}, lost ${lost}; ${Math.round(percent)}%`;

/** A lead of two standard errors counts as clear. */
export const isClearlyWorse = ({ won, lost }) => lost - won > 2 * Math.sqrt(won + lost);

/** Two moves at random, in the central 5×5 of any board. */
export const nearOpening = (size) => (seed) => {
  const random = seededRandom(`opening ${seed}`);
  const width = Math.min(size, 5);
  const line = () => Math.floor((size - width) / 2) + Math.floor(random() * width);
  const cells = new Set();
  while (cells.size < 2) cells.add(line() * size + line());
  return [...cells];
};

const distance = (first, second) =>
  Math.max(...first.map((line, axis) => Math.abs(line - second[axis])));

/**
 * Three moves at random in the central 7×7 of 15×15, with X's marks three or four cells apart and O's within
 * two of the first. In self-play X scores 33 to 62% from those; most others all but decide the game.
 */
export function evenOpening(seed) {
  const random = seededRandom(`opening ${seed}`);
  const spot = () => [0, 1].map(() => 4 + Math.floor(random() * 7));
  for (;;) {
    const [x, o, secondX] = [spot(), spot(), spot()];
    const isEven = [3, 4].includes(distance(x, secondX)) && [1, 2].includes(distance(x, o));
    if (isEven && distance(o, secondX))
      return [x, o, secondX].map(([row, column]) => row * 15 + column);
  }
}
