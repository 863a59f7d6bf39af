// `hard` against that of an earlier commit, each as it plays by default.
import { BEFORE, hardBefore } from './before.mjs';
import { evenOpening, shortOrFull, isClearlyWorse, match, nearOpening, summary } from './match.mjs';
import { level, timed } from './players.mjs';

/** CPU times within a twentieth count as equal. The ten games of a short run can show less. */
const TARGET = shortOrFull({ percent: 50, cost: 1.2 }, { percent: 70, cost: 1.05 });

/** Size, win length, and the games of a short and of a full run. */
const OTHER_BOARDS = [
  [4, 4, 2, 20],
  [5, 4, 2, 30],
  [6, 4, 2, 30],
  [7, 5, 0, 20],
  [9, 5, 0, 30],
  [11, 5, 0, 20],
  [11, 6, 0, 6],
  [15, 4, 0, 20],
];

const sum = (times) => times.reduce((total, time) => total + time, 0);

/** The tally, and the CPU time of the player's moves as a multiple of the rival's. */
async function timedMatch(games, options) {
  const [now, before] = [[], []];
  const tally = await match(timed(level('hard'), now), timed(hardBefore, before), games, options);
  const cost = sum(now) / sum(before);
  return { tally, cost, figure: `${summary(tally)}, in ${cost.toFixed(2)} times its CPU time` };
}

export default async function strength(report) {
  const { tally, cost, figure } = await timedMatch(shortOrFull(10, 100), {
    rules: { size: 15 },
    opening: evenOpening,
  });
  const isMet = tally.percent >= TARGET.percent && cost <= TARGET.cost;
  report(`15×15, v ${BEFORE}`, figure, `${TARGET.percent}% in at most ${TARGET.cost} times`, isMet);
  for (const [size, winLength, short, full] of OTHER_BOARDS) {
    if (!shortOrFull(short, full)) continue;
    const options = { rules: { size, winLength }, opening: nearOpening(size) };
    const { tally, figure } = await timedMatch(shortOrFull(short, full), options);
    report(
      `${size}×${size} with ${winLength}`,
      figure,
      'not clearly worse',
      !isClearlyWorse(tally),
    );
  }
}
