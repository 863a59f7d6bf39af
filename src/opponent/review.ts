import type { Mark } from '../rules/board.js';
import { assertGame, play, rewind, sideToMove } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { analysisOf, bestFirst, canAnalyse } from './analyse.js';
import { Judge } from './engine/judge.js';
import { CLOSE_LOOK, DEFENCES_KEPT, GLANCE, LOOKS, REVIEW_BUDGET } from './engine/tuning.js';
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
  const lastOfLoser = findings.length - (findings.at(-1)?.outcome === 'win' ? 1 : 0);
  for (let step = lastOfLoser; step > 0; step -= 2) {
    const move = findings[step - 1];
    if (move.outcome === 'loss' && isOwn(move)) deciding = step;
    if (!mayBeLostEarlier(move, findings[step])) break;
  }
  const mistake = findings.findIndex((move) => isOwn(move) && move.better.length) + 1;
  return deciding || mistake || findings.length;
}

/** True of a loss with no defence, and of a threat that leaves one reply and so only buys time. */
const mayBeLostEarlier = ({ outcome, better }: Finding, reply?: Finding): boolean =>
  outcome === 'loss' ? !better.length : outcome === 'unknown' && reply?.verdict === 'good';

/** What a judge has found out about a move. */
interface Facts extends Pick<Finding, 'outcome' | 'line'> {
  /** Whether no other move can have been better. */
  readonly isBest?: boolean;
  /** The one to advise comes first. */
  readonly better?: readonly number[];
  /** If that one wins: in how many moves of both sides. */
  readonly plies?: number;
}

/** From the last move back, so that the budget goes first to the moves that decided the game. */
function* judgeMoves(game: Game): Work<Finding[]> {
  const games = [rewind(game, 0)];
  for (const cell of game.moves) {
    games.push(play(games.at(-1)!, cell));
    yield;
  }
  const findings: Finding[] = [];
  const looks = { X: CLOSE_LOOK, O: CLOSE_LOOK };
  let budget = REVIEW_BUDGET;
  for (const [index, cell] of [...game.moves.entries()].reverse()) {
    const before = games[index];
    const mark = sideToMove(before);
    const look = Math.min(looks[mark], Math.max(1, budget / LOOKS));
    const judge = !canAnalyse(before) && new Judge(before, look);
    const facts = yield* judge
      ? judgeByProof(judge, cell, findings[0])
      : judgeExactly(before, games[index + 1], cell);
    if (judge) budget -= judge.position.nodes;
    findings.unshift({ cell, mark, isExact: !judge, ...conclude(facts) });
    if (!mayBeLostEarlier(findings[0], findings[1])) looks[mark] = GLANCE;
    yield;
  }
  return findings;
}

function conclude(facts: Facts): Omit<Finding, 'cell' | 'mark' | 'isExact'> {
  const { outcome, line, isBest = false, better = [], plies } = facts;
  const mistake = outcome === 'loss' ? 'losing' : 'missed-win';
  return {
    verdict: better.length ? mistake : isBest ? 'good' : 'unknown',
    better: [...better].sort((first, second) => first - second),
    outcome,
    line,
    wasLost: isBest && outcome === 'loss',
    advised: better[0],
    winsIn: plies && Math.ceil(plies / 2),
  };
}

function* judgeExactly(before: Game, after: Game, cell: number): Work<Facts> {
  const moves = bestFirst(yield* analysisOf(before));
  const [best] = moves;
  const { outcome } = moves.find((move) => move.cell === cell)!;
  const line: number[] = [];
  for (let game = after; outcome === 'loss' && game.turn; game = play(game, line.at(-1)!)) {
    line.push(bestFirst(yield* analysisOf(game))[0].cell);
  }
  if (outcome === best.outcome) return { outcome, line, isBest: true };
  const better = moves.filter((move) => move.outcome === best.outcome).map((move) => move.cell);
  return { outcome, line, better, plies: best.outcome === 'win' ? best.plies : undefined };
}

function* judgeByProof(judge: Judge, cell: number, reply?: Finding): Work<Facts> {
  const { wins } = judge.position.us;
  if (wins.includes(cell)) return { outcome: 'win', line: [], isBest: true };
  const line = (yield* judge.lossAfter(cell))?.line ?? [];
  const isWin = !line.length && (reply ? reply.wasLost : yield* judge.winAfter(cell));
  const outcome = line.length ? 'loss' : isWin ? 'win' : 'unknown';
  if (wins.length) return { outcome, line, better: wins, plies: 1 };
  if (isWin) return { outcome, line, isBest: true };
  if (!line.length) {
    const isBest =
      judge.position.answers() && (yield* judge.defences(judge.others(cell), 1)).isLost;
    return { outcome, line, isBest };
  }
  const win = yield* judge.win();
  if (win) return { outcome, line, better: [win.line[0]], plies: win.plies };
  const { cells, isLost } = yield* judge.defences(judge.others(cell), DEFENCES_KEPT);
  return { outcome, line, better: cells, isBest: isLost };
}
