// Each tenth of `strength` plays the tenth below it.
import { evenOpening, isClearlyWorse, match, shortOrFull, summary } from './match.mjs';
import { level, timed } from './players.mjs';
import { ms, quantile } from './support.mjs';

const TENTHS = Array.from({ length: 11 }, (_, tenth) => tenth / 10);

/** Above 3×3, games at the top of the dial are slow, so there are fewer of them, or none. */
const GAMES = shortOrFull({ 7: 40, 8: 20, 9: 0, 10: 0 }, { 8: 100, 9: 40, 10: 30 });

async function climb(players, options, onStep) {
  for (let tenth = 1; tenth <= 10; tenth++) {
    const games = (options.rules.size ? GAMES[tenth] : undefined) ?? shortOrFull(100, 200);
    if (!games) continue;
    const tally = await match(players[tenth], players[tenth - 1], games, options);
    onStep(`${TENTHS[tenth]} v ${TENTHS[tenth - 1]}`, tally);
  }
}

/** On 15×15 every step has to be felt, and none may be a wall. */
export async function largeLadder(report) {
  const times = TENTHS.map(() => []);
  const players = TENTHS.map((strength, tenth) => timed(level(strength), times[tenth]));
  await climb(players, { rules: { size: 15 }, opening: evenOpening }, (step, tally) => {
    const isMet = tally.percent > 50 && tally.percent <= 90;
    report(`15×15, ${step}`, summary(tally), 'over half, at most 90%', isMet);
  });
  const slow = times.filter((moves) => moves.length).map((moves) => quantile(moves, 0.9));
  report(
    '15×15, 9 in 10 of those moves, from 0 up',
    `within ${slow.map(ms).join(', ')}`,
    'none slower than the strongest',
    Math.max(...slow) === slow.at(-1),
  );
}

/** Small boards end in ties too often for that. */
export async function smallLadder(report, board, rules) {
  const tallies = [];
  await climb(TENTHS.map(level), { rules }, (step, tally) => tallies.push(tally));
  report(
    `${board}, each tenth v the one below`,
    tallies.map(({ percent }) => `${Math.round(percent)}%`).join(', '),
    'none clearly worse',
    !tallies.some(isClearlyWorse),
  );
}
