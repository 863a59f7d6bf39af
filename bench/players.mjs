import { chooseMove, createGame, play } from '../dist/lib/entries/core.js';

/** A player is `(game, seed) => Promise<cell>`. This one plays at a difficulty or a strength. */
export const level = (value) => (game, seed) =>
  chooseMove(game, { [typeof value === 'number' ? 'strength' : 'difficulty']: value, seed });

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
