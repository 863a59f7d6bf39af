// How long a puzzle's move takes to judge on 15×15, and how fair an adaptive computer is.
import { createActor, waitFor } from 'xstate';
import { gameMachine } from '../dist/lib/entries/core.js';
import { Judge } from '../dist/lib/opponent/engine/judge.js';
import { CLOSE_LOOK } from '../dist/lib/opponent/engine/tuning.js';
import { openingStep } from '../dist/lib/opponent/chances.js';
import { judgeGame } from '../dist/lib/opponent/review.js';
import { judgeMove } from '../dist/lib/opponent/puzzle.js';
import { runInSlices } from '../dist/lib/opponent/slices.js';
import { rewind } from '../dist/lib/rules/game.js';
import { decidedGames, measure, most } from './coaching.mjs';
import { summary } from './match.mjs';
import { careful, careless, keen } from './scripted.mjs';
import { median, ms } from './support.mjs';

const PUZZLE_GAMES = 40;
const MOVES_TRIED = 8;
const ADAPTIVE_GAMES = 20;

/** Each game gives two: the loser's last chance to hold, and the winner's win just after it. */
async function puzzlesIn(game) {
  const step = openingStep(await judgeGame(game), null);
  const puzzles = [
    { game: rewind(game, step - 1), goal: 'hold' },
    { game: rewind(game, step), goal: 'win' },
  ];
  return puzzles.filter((puzzle) => puzzle.game.turn);
}

async function judging(report) {
  const runs = [];
  for (const decided of await decidedGames(PUZZLE_GAMES)) {
    for (const { game, goal } of await puzzlesIn(decided.game)) {
      const cells = new Judge(game, CLOSE_LOOK).position.mostUrgent(MOVES_TRIED);
      for (const cell of cells)
        runs.push(await measure(() => runInSlices(judgeMove(game, cell, goal))));
    }
  }
  const [usual, slowest] = [median(runs.map(({ time }) => time)), most(runs, 'time')];
  report(
    `judging each of ${runs.length} moves`,
    `median ${ms(usual)}, slowest ${ms(slowest)}`,
    'median 50 ms, 1 s at most',
    usual <= 50 && slowest <= 1000,
  );
  const task = most(runs, 'task');
  report('its longest task', ms(task), 'within 50 ms', task <= 50);
}

/** One match on the game's own machine, in which the scripted player opens each game. */
async function adaptiveMatch(player) {
  const rules = { size: 15, computerMark: 'O' };
  const actor = createActor(gameMachine, { input: { rules } }).start();
  const gameNow = () => actor.getSnapshot().context.game;
  for (let seed = 0; seed < ADAPTIVE_GAMES; seed++) {
    actor.send({ type: 'RESTART' });
    actor.send({ type: 'SET_COMPUTER', computer: { adaptive: true, seed } });
    while (gameNow().turn) {
      actor.send({ type: 'PLAY', cell: player(gameNow(), seed) });
      await waitFor(actor, (snapshot) => !snapshot.hasTag('thinking'));
    }
  }
  const { X: won, O: lost, ties: tied } = actor.getSnapshot().context.score;
  return { won, tied, lost, percent: (100 * (won + tied / 2)) / ADAPTIVE_GAMES };
}

export default async function puzzles(report) {
  await judging(report);
  for (const [name, player] of Object.entries({ careless, careful, keen })) {
    const tally = await adaptiveMatch(player);
    const isFair = tally.percent >= 35 && tally.percent <= 65;
    report(`15×15, ${name} v adaptive`, summary(tally), '35 to 65%', isFair);
  }
}
