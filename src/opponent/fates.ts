// What is known of each move, for hints and reviews. Unlike the engine's scores, it is never a guess.
import { legalMoves } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { analysisOf, canAnalyse } from './analyse.js';
import { Position } from './engine/position.js';
import type { Work } from './slices.js';

/** The other side wins at once or by a fork, however long threats put it off. */
export const LOSES = 0;
/** The mover's threats go on for longer than they are followed. */
const UNCLEAR = 1;
/** The other side is left with neither a win at once nor a fork. */
export const HOLDS = 2;
/** The mover gets two threats at once, by force. */
export const FORKS = 3;
/** The move completes a line. */
export const WINS = 4;

/** One of the five above. Higher is better for the side that moves. */
export type Fate = number;

/** How many threats in a row are followed, each with its forced block. */
const THREATS_FOLLOWED = 4;

/** The fate of each of `legalMoves`. Where `analyse` answers, these are a loss, a tie and a win. */
export function* fatesOf(game: Game): Work<Fate[]> {
  if (canAnalyse(game)) {
    const analysis = yield* analysisOf(game);
    return analysis.map(({ outcome }) => ({ loss: LOSES, tie: HOLDS, win: WINS })[outcome]);
  }
  const position = new Position(game);
  const { wins } = position.us;
  const fates: Fate[] = [];
  for (const cell of legalMoves(game)) {
    fates.push(wins.includes(cell) ? WINS : yield* fateOfMove(position, cell));
  }
  return fates;
}

function* fateOfMove(position: Position, cell: number, depth = 0): Work<Fate> {
  yield;
  position.play(cell);
  const { us: rival, them: mover } = position;
  const threats = mover.wins;
  let fate: Fate;
  if (rival.wins.length) fate = LOSES;
  else if (!threats.length) fate = rival.findFork() === undefined ? HOLDS : LOSES;
  else if (threats.length > 1) fate = FORKS;
  else if (depth === THREATS_FOLLOWED) fate = UNCLEAR;
  else {
    // One threat only buys time: what counts is how things stand after the block.
    position.play(threats[0]);
    fate = yield* bestDefence(position, depth + 1);
    position.takeBack();
  }
  position.takeBack();
  return fate;
}

/** The fate of the first move that holds, or else the best of the rest. */
function* bestDefence(position: Position, depth: number): Work<Fate> {
  const answers = position.answers();
  if (!answers) return HOLDS;
  let best = LOSES;
  for (const cell of answers) {
    if (best < HOLDS) best = Math.max(best, yield* fateOfMove(position, cell, depth));
  }
  return best;
}
