// What can be proven about one move of a game.
import type { Mark } from '../rules/board.js';
import type { Game } from '../rules/game.js';
import { analysisOf, bestFirst, bestLine } from './analyse.js';
import type { Judge } from './engine/judge.js';
import type { Proof } from './engine/prover.js';
import { DEFENCES_KEPT } from './engine/tuning.js';
import type { Work } from './slices.js';

export interface MoveReview {
  cell: number;
  mark: Mark;
  /** `doubtful` is an estimate: the chance fell clearly, and `better` keeps it. */
  verdict: 'good' | 'missed-win' | 'losing' | 'doubtful' | 'unknown';
  /** Ascending; empty unless the move was a mistake, or doubtful. */
  better: readonly number[];
  /** For the side that moved, after this move. Only what is proven. */
  outcome: 'win' | 'tie' | 'loss' | 'unknown';
  /** For a loss: legal moves in turn, from there to the other side's win. Else empty. */
  line: readonly number[];
  /**
   * On boards too large to solve: how the mover stands after the move, from 0 to 1, where 0.5 is
   * even. It is an estimate, unless `outcome` is known.
   */
  chance?: number;
}

/** A move's review, with the details that the coach needs to say exactly what is proven. */
export interface Finding extends MoveReview {
  /** Whether the position was small enough to solve completely. */
  readonly isExact: boolean;
  /** Whether every move here is proven to lose. */
  readonly wasLost: boolean;
  /** The move to name instead: the quickest win that was found, or else the soundest move. */
  readonly advised?: number;
  /** If `advised` is proven to win: how. */
  readonly missedWin?: Proof;
  /** Whether `advised` is proven to win by a quiet move, which has no one line to show. */
  readonly isQuietWin?: boolean;
  /** If missing that win was a mistake: how many of its own moves the winner needs at most. */
  readonly winsIn?: number;
  /** The `chance` after the best move that was found. */
  readonly bestChance?: number;
}

/** What a judge has found out about a move. */
interface Facts extends Pick<Finding, 'outcome' | 'line' | 'missedWin'> {
  /** Whether no other move can have been better. */
  readonly isBest?: boolean;
  /** The one to advise comes first. */
  readonly better?: readonly number[];
}

export function conclude(facts: Facts): Omit<Finding, 'cell' | 'mark' | 'isExact'> {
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

export function* judgeExactly(before: Game, after: Game, cell: number): Work<Facts> {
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

export function* judgeByProof(judge: Judge, cell: number, reply?: Finding): Work<Facts> {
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
