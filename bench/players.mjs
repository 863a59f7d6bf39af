import { createRequire } from 'node:module';
import { chooseMove, createGame, play } from '../dist/lib/entries/core.js';
import { boardgame } from './peers/boardgame.js';

// boardgame.io's entries resolve for CommonJS only.
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { Client } = require('boardgame.io/client');

/** A player is `(game, seed) => Promise<cell>`. This one plays at a difficulty or a strength. */
export const level = (value) => (game, seed) =>
  chooseMove(game, { [typeof value === 'number' ? 'strength' : 'difficulty']: value, seed });

/** boardgame.io's MCTSBot at its defaults. */
export async function mcts({ size, winLength, moves }, seed) {
  const game = boardgame(size, winLength);
  const client = Client({ game, debug: false });
  for (const cell of moves) client.moves.mark(cell);
  const bot = new MCTSBot({ game, enumerate: game.ai.enumerate, seed: `${seed} ${moves}` });
  const { action } = await bot.play(client.store.getState(), String(moves.length % 2));
  return action.payload.args[0];
}

/** The player, noting each move's milliseconds. CPU time varies less with the machine's load. */
export const timed = (player, times) => async (game, seed) => {
  const start = process.cpuUsage();
  const cell = await player(game, seed);
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return cell;
};

export async function playGame(players, seed, options, opening = []) {
  let game = opening.reduce(play, createGame(options));
  while (game.turn) game = play(game, await players[game.turn](game, seed));
  return game;
}

/** Positions from the opening to the end of seeded 15×15 games between strong players. */
export async function positions(games) {
  const found = [];
  const noting = (game, seed) => (found.push(game), level('hard')(game, seed));
  for (let seed = 0; seed < games; seed++)
    await playGame({ X: noting, O: noting }, seed, { size: 15 });
  return found;
}
