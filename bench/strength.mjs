import { matchAgainstRelease } from './match.mjs';
import { level, mcts, playGame } from './players.mjs';

const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(level);

async function record(player, rival, games, options, sides = 'XO') {
  const tally = { won: 0, tied: 0, lost: 0 };
  for (let seed = 0; seed < games; seed++) {
    const side = sides[seed % sides.length];
    const { winner } = await playGame({ X: rival, O: rival, [side]: player }, seed, options);
    tally[!winner ? 'tied' : winner === side ? 'won' : 'lost']++;
  }
  return tally;
}

export default async function strength(report) {
  const noLoss = ['no loss', ({ lost }) => !lost];
  const mostly = ['80% won', ({ won }, games) => won >= 0.8 * games];
  const always = ['all won', ({ won }, games) => won === games];
  const fourByThree = { size: 4, winLength: 3 };
  const rivals = Object.entries({ easy, medium, hard, MCTSBot: mcts });
  const matches = [
    ['3×3, hard v MCTSBot', [hard, mcts, 20], noLoss],
    ['7×7 with four, hard v MCTSBot', [hard, mcts, 6, { size: 7, winLength: 4 }], noLoss],
    ['15×15, hard v MCTSBot', [hard, mcts, 4, { size: 15 }], noLoss],
    ['15×15, hard v medium', [hard, medium, 30, { size: 15 }], mostly],
    ['15×15, medium v easy', [medium, easy, 100, { size: 15 }], mostly],
    ...rivals.map(([name, rival]) => [
      `4×4 with three, hard opens v ${name}`,
      [hard, rival, 10, fourByThree, 'X'],
      always,
    ]),
    ...rivals.map(([name, rival]) => [
      `4×4 with four, hard v ${name}`,
      [hard, rival, 10, { size: 4 }],
      noLoss,
    ]),
    ['3×3, hard v medium', [hard, medium, 1000]],
    ['3×3, hard v easy', [hard, easy, 1000]],
    ['3×3, medium v easy', [medium, easy, 1000]],
  ];
  for (const [name, match, [target, isMet] = []] of matches) {
    const tally = await record(...match);
    report(
      name,
      `won ${tally.won}, tied ${tally.tied}, lost ${tally.lost}`,
      target,
      isMet?.(tally, match[2]),
    );
  }
  await matchAgainstRelease(report);
}
