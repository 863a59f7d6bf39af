import { createRequire } from 'node:module';
import { boardgame } from './peers/boardgame.js';

// boardgame.io's entries resolve for CommonJS only.
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { Client } = require('boardgame.io/client');

/** boardgame.io's MCTSBot at its defaults. */
export async function mcts({ size, winLength, moves }, seed) {
  const game = boardgame(size, winLength);
  const client = Client({ game, debug: false });
  for (const cell of moves) client.moves.mark(cell);
  const bot = new MCTSBot({ game, enumerate: game.ai.enumerate, seed: `${seed} ${moves}` });
  const { action } = await bot.play(client.store.getState(), String(moves.length % 2));
  return action.payload.args[0];
}
