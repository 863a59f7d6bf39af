// The levels against scripted players, against each other and against boardgame.io's bot.
import { largeLadder, smallLadder } from './ladder.mjs';
import { match, shortOrFull, summary } from './match.mjs';
import { mcts } from './mcts.mjs';
import { level } from './players.mjs';
import { careful, careless } from './scripted.mjs';

const [easy, medium, hard] = ['easy', 'medium', 'hard'].map(level);

const BOARDS = {
  '3×3': {},
  vanishing: { variant: 'vanishing' },
  misere: { variant: 'misere' },
  '5×5': { size: 5 },
  '9×9': { size: 9 },
  '15×15': { size: 15 },
};

const share = (least, most) => [
  `${least} to ${most}%`,
  ({ percent }) => percent >= least && percent <= most,
];

const FAIR_SHARES = {
  'misere, careless v easy': share(55, 100),
  '5×5, careless v medium': share(0, 50),
  '9×9, careless v easy': share(55, 85),
  '9×9, careful v medium': share(30, 60),
  '15×15, careless v easy': share(55, 85),
  '15×15, careful v medium': share(30, 60),
};

/** The scripted players open each game, as a person does by default. */
const scriptedMatches = Object.entries(BOARDS).flatMap(([board, rules]) =>
  Object.entries({ careless, careful }).flatMap(([name, player]) =>
    Object.entries({ easy, medium }).map(([difficulty, rival]) => {
      const title = `${board}, ${name} v ${difficulty}`;
      return [title, [player, rival, 200, { rules, sides: 'X' }], FAIR_SHARES[title]];
    }),
  ),
);

const noLoss = ['no loss', ({ lost }) => !lost];
const mostlyWon = ['80% won', ({ won, tied, lost }) => won >= 4 * (tied + lost)];
const allWon = ['all won', ({ percent }) => percent === 100];
const rivals = Object.entries({ easy, medium, hard, MCTSBot: mcts });
const on = (size, winLength, sides) => ({ rules: { size, winLength }, sides });

const levelMatches = [
  // People know these levels on the classic board, so a new tuning must not move them.
  ['3×3, hard v medium', [hard, medium, 1000], share(61, 67)],
  ['3×3, hard v easy', [hard, easy, 1000], share(86, 92)],
  ['3×3, medium v easy', [medium, easy, 1000], share(77, 83)],
  ['15×15, hard v medium', [hard, medium, shortOrFull(2, 20), on(15)], mostlyWon],
  ['15×15, medium v easy', [medium, easy, 100, on(15)], mostlyWon],
];

const slowMatches = [
  ['3×3, hard v MCTSBot', [hard, mcts, 20], noLoss],
  ['7×7 with four, hard v MCTSBot', [hard, mcts, 6, on(7, 4)], noLoss],
  ['15×15, hard v MCTSBot', [hard, mcts, 2, on(15)], noLoss],
  ...rivals.flatMap(([name, rival]) => [
    [`4×4 with three, hard opens v ${name}`, [hard, rival, 10, on(4, 3, 'X')], allWon],
    [`4×4 with four, hard v ${name}`, [hard, rival, 10, on(4, 4)], noLoss],
  ]),
];

async function playAll(matches, report) {
  for (const [name, setup, [target, isMet] = []] of matches) {
    const tally = await match(...setup);
    report(name, summary(tally), target, isMet?.(tally));
  }
}

export default async function levels(report) {
  await playAll(scriptedMatches, report);
  await largeLadder(report);
  for (const board of ['3×3', 'vanishing', 'misere', '5×5']) {
    await smallLadder(report, board, BOARDS[board]);
  }
  await playAll([...levelMatches, ...shortOrFull([], slowMatches)], report);
}
