import type { Mark } from '../rules/board.js';
import { assertGame, play, rewind, sideToMove } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { analysisOf, bestFirst, bestLine, canAnalyse } from './analyse.js';
import { Judge } from './engine/judge.js';
import type { Proof } from './engine/prover.js';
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

/** A move's review, with the details that the coach needs to say exactly what is proven. */
export interface Finding extends MoveReview {
  /** Whether the position was small enough to solve completely. */
  readonly isExact: boolean;
  /** Whether every move here is proven to lose. */
  readonly wasLost: boolean;
  /** The move to name instead: the quickest win that was found, or else the soundest defence. */
  readonly advised?: number;
  /** If `advised` is proven to win: how. */
  readonly missedWin?: Proof;
  /** If missing that win was a mistake: how many of its own moves the winner needs at most. */
  readonly winsIn?: number;
}

interface ReviewOptions {
  signal?: AbortSignal;
  onProgress?(findings: readonly Finding[], progress: number): void;
}

/** How each of the game's moves was. Rejects with the signal's reason on abort. */
export async function reviewGame(game: Game, options?: ReviewOptions): Promise<MoveReview[]> {
  return (await judgeGame(game, options)).map(toReview);
}

export async function judgeGame(game: Game, { signal }: ReviewOptions = {}): Promise<Finding[]> {
  assertGame(game);
  // Give the caller a chance to abort, even if the answer would be instant.
  await Promise.resolve();
  return runInSlices(judgeMoves(game), signal);
}

export function toReview({ cell, mark, verdict, better, outcome, line }: Finding): MoveReview {
  return { cell, mark, verdict, better: [...better], outcome, line: [...line] };
}

/**
 * The step that a review opens on: the move by which `side` lost the game for good, or else its
 * first mistake, or else the last move. A `side` of `null` stands for both.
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

/** Whether to look further back: the move lost with no defence, or only forced the reply. */
const mayBeLostEarlier = ({ outcome, better }: Finding, reply?: Finding): boolean =>
  outcome === 'loss' ? !better.length : outcome === 'unknown' && reply?.verdict === 'good';

/** What a judge has found out about a move. */
interface Facts extends Pick<Finding, 'outcome' | 'line' | 'missedWin'> {
  /** Whether no other move can have been better. */
  readonly isBest?: boolean;
  /** The one to advise comes first. */
  readonly better?: readonly number[];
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
  const { outcome, line, isBest = false, better = [], missedWin } = facts;
  const mistake = outcome === 'loss' ? 'losing' : 'missed-win';
  return {
    verdict: better.length ? mistake : isBest ? 'good' : 'unknown',
    better: [...better].sort((first, second) => first - second),
    outcome,
    line,
    wasLost: isBest && outcome === 'loss',
    advised: missedWin?.line[0] ?? better[0],
    missedWin,
    winsIn: missedWin && better.length ? Math.ceil(missedWin.plies / 2) : undefined,
  };
}

function* judgeExactly(before: Game, after: Game, cell: number): Work<Facts> {
  const moves = bestFirst(yield* analysisOf(before));
  const [best] = moves;
  const { outcome, plies } = moves.find((move) => move.cell === cell)!;
  const line = outcome === 'loss' ? yield* bestLine(after) : [];
  const isBest = outcome === best.outcome;
  const better = isBest ? [] : moves.filter((move) => move.outcome === best.outcome);
  // A slower win is no mistake, but a win in one is worth pointing out.
  const isMissed = best.outcome === 'win' && (!isBest || (best.plies === 1 && plies > 1));
  const missedWin = isMissed ? { line: yield* bestLine(before), plies: best.plies } : undefined;
  return { outcome, line, isBest, better: better.map((move) => move.cell), missedWin };
}

function* judgeByProof(judge: Judge, cell: number, reply?: Finding): Work<Facts> {
  const { wins } = judge.position.us;
  if (wins.includes(cell)) return { outcome: 'win', line: [], isBest: true };
  const line = (yield* judge.lossAfter(cell))?.line ?? [];
  const isWin = !line.length && (reply ? reply.wasLost : yield* judge.winAfter(cell));
  const outcome = line.length ? 'loss' : isWin ? 'win' : 'unknown';
  if (wins.length) return { outcome, line, better: wins, missedWin: { line: [wins[0]], plies: 1 } };
  if (isWin) return { outcome, line, isBest: true };
  if (!line.length) {
    const isBest =
      judge.position.answers() && (yield* judge.defences(judge.others(cell), 1)).isLost;
    return { outcome, line, isBest };
  }
  const win = yield* judge.win();
  if (win) return { outcome, line, better: [win.line[0]], missedWin: win };
  const { cells, isLost } = yield* judge.defences(judge.others(cell), DEFENCES_KEPT);
  return { outcome, line, better: cells, isBest: isLost };
}
