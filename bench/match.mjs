import { seededRandom } from '../dist/lib/opponent/random.js';
import { level, playGame, timed } from './players.mjs';
import { RELEASE, releasedHard } from './release.mjs';
import { median, ms } from './support.mjs';

const GAMES = 100;

/** Three moves at random in the central 7×7. From an empty board, the games would be much alike. */
function opening(seed) {
  const random = seededRandom(`opening ${seed}`);
  const line = () => 4 + Math.floor(random() * 7);
  const cells = new Set();
  while (cells.size < 3) cells.add(line() * 15 + line());
  return [...cells];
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
