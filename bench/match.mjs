import { seededRandom } from '../dist/lib/opponent/random.js';
import { playGame } from './players.mjs';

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
