// How each side stands as a game goes on, and where it turned.
import { otherMark } from '../rules/board.js';
import type { Mark } from '../rules/board.js';
import type { Assessment } from './engine/assess.js';
import type { Finding } from './verdicts.js';

/** A move is doubtful if it gives up this much of the chance. */
export const CLEAR_FALL = 0.12;
/** With less of a chance than this, a side is as good as lost. */
const SAVABLE = 0.25;
/** A proven mistake teaches more than an estimate, so it counts unless the game was hopeless. */
export const HOPELESS = 0.08;

const PROVEN = { win: 1, tie: 0.5, loss: 0, unknown: undefined };

/** The engine's best move in a position, and the chance that it gives. */
export interface Estimate {
  readonly cell: number;
  readonly chance: number;
}

export const estimateOf = ({ moves, value }: Assessment): Estimate => ({
  cell: moves[0].cell,
  chance: (value + 1) / 2,
});

export const fallOf = ({ bestChance = 0, chance = 0 }: Finding): number => bestChance - chance;

/**
 * Gives each move its chances. `estimates[n]` is of the position after `n` moves. They are worked
 * out from the end, because the game itself shows what the engine did not see coming.
 */
export function withChances(
  findings: readonly Finding[],
  estimates: readonly (Estimate | undefined)[],
): Finding[] {
  const rated = [...findings];
  let reply = estimates[findings.length]?.chance;
  for (let index = findings.length - 1; index >= 0; index--) {
    const finding = findings[index];
    const chance = PROVEN[finding.outcome] ?? (reply === undefined ? reply : unproven(1 - reply));
    if (chance === undefined) break;
    reply = bestChanceOf(finding, chance, estimates[index]);
    rated[index] = withDoubt({ ...finding, chance, bestChance: reply });
  }
  return rated;
}

/** A move with no verdict is doubtful if another was advised, and the chance fell clearly. */
function withDoubt(move: Finding): Finding {
  const { verdict, advised } = move;
  const isDoubtful = verdict === 'unknown' && advised !== undefined && fallOf(move) >= CLEAR_FALL;
  return isDoubtful ? { ...move, verdict: 'doubtful', better: [advised] } : move;
}

/** 0 and 1 are kept for what is proven. */
const unproven = (chance: number): number =>
  Math.min(99, Math.max(1, Math.round(100 * chance))) / 100;

function bestChanceOf(move: Finding, chance: number, estimate?: Estimate): number | undefined {
  if (move.missedWin) return 1;
  if (move.verdict === 'good') return chance;
  if (move.isExact) return PROVEN.tie;
  if (!estimate) return undefined;
  // If the engine would have played the same and it went badly, there may still have been a better move.
  const isAgreed = estimate.cell === move.cell && !move.better.length;
  return isAgreed ? (chance + estimate.chance) / 2 : Math.max(chance, estimate.chance);
}

/** The side that ends the game lost, or as good as lost. */
export function loserOf(findings: readonly Finding[]): Mark | undefined {
  const last = findings.at(-1);
  if (last?.chance === undefined) return undefined;
  if (last.chance < SAVABLE) return last.mark;
  return last.chance > 1 - SAVABLE ? otherMark(last.mark) : undefined;
}

export const steepest = (moves: readonly Finding[]): Finding | undefined =>
  [...moves].sort((first, second) => fallOf(second) - fallOf(first))[0];

/** Of a loser's bad moves: the last that threw away a game that could be saved, or else the worst. */
export const decidingOf = (moves: readonly Finding[]): Finding | undefined =>
  moves
    .filter(
      ({ verdict, bestChance = 0 }) => bestChance >= (verdict === 'losing' ? HOPELESS : SAVABLE),
    )
    .at(-1) ?? steepest(moves);

/**
 * The step that a review opens on: where `side` lost the game, or else its first mistake, or else
 * the end. A `side` of `null` stands for both.
 */
export function openingStep(findings: readonly Finding[], side: Mark | null): number {
  const loser = loserOf(findings);
  const mark = side ?? loser;
  const own = findings.filter((move) => move.mark === (mark ?? move.mark));
  const mistakes = own.filter(({ better }) => better.length);
  const move =
    loser && mark === loser
      ? (decidingOf(mistakes) ??
        steepest(own.filter(({ advised }) => advised !== undefined)) ??
        own.find(({ outcome }) => outcome === 'loss'))
      : mistakes[0];
  return move ? findings.indexOf(move) + 1 : findings.length;
}
