// How the computer plays at each strength. `npm run bench -- levels` checks the numbers here.
import { freeCells, rowAndColumn } from '../rules/board.js';
import type { Game } from '../rules/game.js';
import { analysisOf } from './analyse.js';
import { canAnalyse } from './exact-limit.js';
import type { MoveAnalysis } from './analyse.js';
import type { assess } from './engine/assess.js';
import { Endgame } from './engine/endgame.js';
import { Position } from './engine/position.js';
import { happens, pick, seededRandom } from './random.js';
import type { Random } from './random.js';
import { runInSlices } from './slices.js';
import type { Work } from './slices.js';

/** The visits of `hard`. They are counted, not timed, so that a seed gives one move on any machine. */
export const VISITS = 2500;

/** What the computer has in mind for one move. */
interface Attention {
  /** Whether it would notice that it can win at once. */
  readonly seesWin: boolean;
  /** Whether it would notice that it may lose at once. */
  readonly seesDanger: boolean;
  /** Whether it looks further ahead than that. */
  readonly plans: boolean;
  /** How many positions a plan looks at, where it cannot see to the end. */
  readonly visits: number;
  /** How much noise is added to the appeal of a plan's first moves. A little varies the games. */
  readonly whimsy: number;
  /** With no plan it picks the most urgent cell. This is how much noise is added to the urgency. */
  readonly blur: number;
}

/**
 * Up to 0.4 it learns to notice wins and dangers, and only then to plan: first more often, then
 * further. Small boards forgive more, so they take more blur and fewer plans to be beatable.
 */
export async function moveAt(
  game: Game,
  strength: number,
  seed: number | null,
  signal?: AbortSignal,
): Promise<number> {
  const random = seed === null ? Math.random : seededRandom(`${seed} ${game.board}`);
  const attention: Attention = {
    seesWin: happens(0.7 + strength, random),
    seesDanger: happens(0.1 + 2.5 * strength, random),
    plans: happens(((strength - 0.4) / 0.6) * ((game.size + 5) / 8), random),
    visits: Math.ceil(VISITS * 2 ** (27 * (strength - 1))),
    whimsy: 0.5 + 28 * (1 - strength) ** 3,
    blur: 96 / 2 ** (10 * strength) / game.size,
  };
  if (game.variant !== 'classic') return runInSlices(variantMove(game, attention, random), signal);
  const engine = attention.plans && !canAnalyse(game) ? await import('./engine/assess.js') : null;
  return runInSlices(classicMove(game, attention, random, engine?.assess), signal);
}

function* classicMove(
  game: Game,
  attention: Attention,
  random: Random,
  search?: typeof assess,
): Work<number> {
  const { seesWin, seesDanger, plans, visits, whimsy, blur } = attention;
  const position = new Position(game);
  const { us, them } = position;
  const forced = seesWin && us.wins.length ? us.wins : seesDanger ? them.wins : [];
  const cells = forced.length ? forced : nearTheAction(game);
  if (!plans) {
    const impressions = cells.map((cell) => position.urgency(cell, 2 / 3) * random() ** blur);
    return cells[impressions.indexOf(Math.max(...impressions))];
  }
  // On a wide, empty board no search could tell the central cells apart.
  if (forced.length || (game.size > 7 && !game.board.some(Boolean))) return pick(cells, random);
  if (!search) return yield* new Endgame(position).bestMove(random);
  const whim = (appeal: number): number => appeal + whimsy * random();
  return (yield* search(game, visits, { whim, hurries: true })).moves[0].cell;
}

/** The quickest win, else a tie, else the slowest loss. An outcome that it overlooks counts as a tie. */
function* variantMove(game: Game, attention: Attention, random: Random): Work<number> {
  const { seesWin, seesDanger, plans } = attention;
  function merit({ outcome, plies }: MoveAnalysis): number {
    if (outcome === 'tie') return 0;
    if (outcome === 'loss' && (plans || (seesDanger && plies < 3))) return -1 / plies;
    // In misere, a computer that overlooks the danger takes completing a line for a win.
    return plans || (seesWin && plies < 2) ? 1 / plies : 0;
  }
  const analysis = yield* analysisOf(game);
  const best = Math.max(...analysis.map(merit));
  const bestMoves = analysis.filter((move) => merit(move) === best);
  return pick(bestMoves, random).cell;
}

/** The free cells that touch a mark, or the centre of an empty board. Never none. */
function nearTheAction({ board, size }: Game): number[] {
  const marks = [...board.keys()].filter((cell) => board[cell]);
  const centre = (size - 1) / 2;
  const spots = marks.length ? marks.map((cell) => rowAndColumn(cell, size)) : [[centre, centre]];
  return freeCells(board).filter((cell) => {
    const [row, column] = rowAndColumn(cell, size);
    return spots.some(([y, x]) => Math.abs(y - row) <= 1 && Math.abs(x - column) <= 1);
  });
}
