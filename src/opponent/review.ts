import type { Mark } from '../rules/board.js';
import { assertGame, play, rewind, sideToMove } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { analysisOf, bestOf, canAnalyse } from './analyse.js';
import { Judge } from './engine/judge.js';
import { CLOSE_LOOK, DEFENCES_KEPT, GLANCE, REVIEW_BUDGET } from './engine/tuning.js';
import { runInSlices } from './slices.js';
import type { Work } from './slices.js';

export interface MoveReview {
  cell: number;
  mark: Mark;
  verdict: 'good' | 'missed-win' | 'losing' | 'unknown';
  /** Ascending; empty unless the move was a mistake. */
  better: readonly number[];
  /** For the side that moved, after this move. Only what is proven. */
  outcome: 'win' | 'tie' | 'loss' | 'unknown';
  /** For a loss: legal moves in turn, from there to the other side's win. Else empty. */
  line: readonly number[];
}

/** A move's review, with what it takes to put it in words that claim no more than is proven. */
export interface Finding extends MoveReview {
  /** Whether `analyse` answered. */
  readonly isExact: boolean;
  /** Whether every move here is proven to lose. */
  readonly wasLost: boolean;
  /** The one of `better` to name: the quickest win that was found, or else the soundest defence. */
  readonly advised?: number;
  /** If `advised` is proven to win: in how many of its side's moves at most, itself included. */
  readonly winsIn?: number;
}

interface ReviewOptions {
  signal?: AbortSignal;
}

/** How each of the game's moves was. Rejects with the signal's reason on abort. */
export async function reviewGame(game: Game, options?: ReviewOptions): Promise<MoveReview[]> {
  return (await judgeGame(game, options)).map(toReview);
}

export async function judgeGame(game: Game, { signal }: ReviewOptions = {}): Promise<Finding[]> {
  assertGame(game);
  // An abort just after the call counts too, however quick the answer would be.
  await Promise.resolve();
  return runInSlices(judgeMoves(game), signal);
}

export function toReview({ cell, mark, verdict, better, outcome, line }: Finding): MoveReview {
  return { cell, mark, verdict, better: [...better], outcome, line: [...line] };
}

/**
 * How many moves a review shows first: up to the move after which the game stayed lost, if `side`
 * made it, or else to that side's first mistake, or else all. A `side` of `null` stands for both.
 */
export function openingStep(findings: readonly Finding[], side: Mark | null): number {
  const isOwn = ({ mark }: Finding): boolean => mark === (side ?? mark);
  let deciding = 0;
  let step = findings.length - Number(findings.at(-1)?.outcome === 'win');
  for (; findings[step - 1]?.outcome === 'loss' && isOwn(findings[step - 1]); step -= 2) {
    deciding = step;
    if (findings[step - 1].better.length) break;
  }
  const mistake = findings.findIndex((move) => isOwn(move) && move.better.length) + 1;
  return deciding || mistake || findings.length;
}

type Judgement = Omit<Finding, 'cell' | 'mark' | 'isExact'>;

/** From the last move back, so that the budget goes first to the moves that decided the game. */
function* judgeMoves(game: Game): Work<Finding[]> {
  const games = [rewind(game, 0)];
  for (const cell of game.moves) {
    games.unshift(play(games[0], cell));
    yield;
  }
  const findings: Finding[] = [];
  const looks = { X: CLOSE_LOOK, O: CLOSE_LOOK };
  let budget = REVIEW_BUDGET;
  for (const [index, before] of games.slice(1).entries()) {
    const cell = games[index].moves.at(-1)!;
    const mark = sideToMove(before);
    const judge = !canAnalyse(before) && new Judge(before, looks[mark]);
    const found = yield* judge
      ? judgeByProof(judge, cell, Math.max(budget / 2, GLANCE), findings[0]?.wasLost)
      : judgeExactly(before, cell);
    if (judge) budget -= judge.position.nodes;
    if (found.outcome !== 'loss' || found.better.length || budget < 0) looks[mark] = GLANCE;
    findings.unshift({ cell, mark, isExact: !judge, ...found });
    yield;
  }
  return findings;
}

function* judgeExactly(game: Game, cell: number): Work<Judgement> {
  const analysis = yield* analysisOf(game);
  const { outcome } = analysis.find((move) => move.cell === cell)!;
  const best = bestOf(analysis);
  const line: number[] = [];
  for (game = play(game, cell); outcome === 'loss' && game.turn; game = play(game, line.at(-1)!)) {
    line.push(bestOf(yield* analysisOf(game)).cell);
  }
  if (outcome === best.outcome)
    return { verdict: 'good', better: [], outcome, line, wasLost: outcome === 'loss' };
  const better = analysis.filter((move) => move.outcome === best.outcome).map((move) => move.cell);
  return mistake(outcome, line, better, best.outcome === 'win' ? best.plies : 0, best.cell);
}

function* judgeByProof(
  judge: Judge,
  cell: number,
  budget: number,
  leavesLost?: boolean,
): Work<Judgement> {
  const { wins } = judge.position.us;
  if (wins.includes(cell))
    return { verdict: 'good', better: [], outcome: 'win', line: [], wasLost: false };
  const line = (yield* judge.after(cell, judge.prove(true)))?.line ?? [];
  const outcome = line.length
    ? 'loss'
    : (leavesLost ?? (yield* judge.after(cell, judge.prove(false))))
      ? 'win'
      : 'unknown';
  if (wins.length) return mistake(outcome, line, wins, 1);
  if (outcome === 'win') return { verdict: 'good', better: [], outcome, line, wasLost: false };
  const others = judge.candidates().filter((other) => other !== cell);
  if (outcome === 'unknown') {
    const isOnly = judge.position.answers() && (yield* judge.defences(others, 1, GLANCE)).isLost;
    return { verdict: isOnly ? 'good' : 'unknown', better: [], outcome, line, wasLost: false };
  }
  const win = yield* judge.prove(true);
  if (win) return mistake(outcome, line, [win.line[0]], win.plies);
  const { cells, isLost } = yield* judge.defences(others, DEFENCES_KEPT, budget);
  if (cells.length) return mistake(outcome, line, cells, 0);
  return { verdict: isLost ? 'good' : 'unknown', better: [], outcome, line, wasLost: isLost };
}

/** `plies` is how long `advised` takes to win, or 0 if it does not. */
const mistake = (
  outcome: Finding['outcome'],
  line: number[],
  better: readonly number[],
  plies: number,
  advised = better[0],
): Judgement => ({
  verdict: outcome === 'loss' ? 'losing' : 'missed-win',
  better: [...better].sort((first, second) => first - second),
  outcome,
  line,
  wasLost: false,
  advised,
  winsIn: Math.ceil(plies / 2) || undefined,
});
