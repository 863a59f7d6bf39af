import { seededRandom } from '../dist/lib/opponent/random.js';
import { level, playGame, timed } from './players.mjs';
import { RELEASE, releasedHard } from './release.mjs';
import { median, ms } from './support.mjs';

const GAMES = 100;

const distance = (first, second) =>
  Math.max(...first.map((line, axis) => Math.abs(line - second[axis])));

/**
 * Three moves at random in the central 7×7, with X's marks three or four cells apart and O's within
 * two of the first. In self-play X scores 33 to 62% from those; most others all but decide the game.
 */
function opening(seed) {
  const random = seededRandom(`opening ${seed}`);
  const spot = () => [0, 1].map(() => 4 + Math.floor(random() * 7));
  for (;;) {
    const [x, o, secondX] = [spot(), spot(), spot()];
    const isEven = [3, 4].includes(distance(x, secondX)) && [1, 2].includes(distance(x, o));
    if (isEven && distance(o, secondX))
      return [x, o, secondX].map(([row, column]) => row * 15 + column);
  }
}

/** Five in a row. Each opening is played twice, with the colours swapped. */
export async function matchAgainstRelease(report) {
  const [ourTimes, theirTimes] = [[], []];
  const [ours, theirs] = [timed(level('hard'), ourTimes), timed(releasedHard, theirTimes)];
  const tally = { won: 0, tied: 0, lost: 0 };
  for (let seed = 0; seed < GAMES / 2; seed++) {
    for (const side of 'XO') {
      const players = { X: theirs, O: theirs, [side]: ours };
      const { winner } = await playGame(players, seed, { size: 15 }, opening(seed));
      tally[!winner ? 'tied' : winner === side ? 'won' : 'lost']++;
    }
  }
  const share = (100 * (tally.won + tally.tied / 2)) / GAMES;
  report(
    `15×15, hard v hard at ${RELEASE}`,
    `won ${tally.won}, tied ${tally.tied}, lost ${tally.lost}; ${share}%`,
    '70% of the points',
    share >= 70,
  );
  const mean = (times) => times.reduce((sum, time) => sum + time) / times.length;
  const pace = (times) => `median ${ms(median(times))}, mean ${ms(mean(times))}`;
  report(
    'a move in that match',
    `${pace(ourTimes)}; at ${RELEASE} ${pace(theirTimes)}`,
    'median no slower',
    median(ourTimes) <= median(theirTimes),
  );
}
