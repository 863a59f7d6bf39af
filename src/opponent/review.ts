import { readGame, play, rewind, sideToMove } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { canAnalyse } from './exact-limit.js';
import {
  CLEAR_FALL,
  decidingOf,
  estimateOf,
  fallOf,
  HOPELESS,
  loserOf,
  steepest,
  withChances,
} from './chances.js';
import type { Estimate } from './chances.js';
import type { assess, Assessment } from './engine/assess.js';
import { Judge } from './engine/judge.js';
import {
  CLOSE_LOOK,
  CLOSE_POSITIONS,
  CLOSE_VISITS,
  GLANCE,
  GLANCE_VISITS,
  LOOKS,
  REVIEW_BUDGET,
} from './engine/tuning.js';
import { checkByProof, choicesOf } from './hint.js';
import { runInSlices } from './slices.js';
import type { Work } from './slices.js';
import { conclude, judgeByProof, judgeExactly } from './verdicts.js';
import type { Finding, MoveReview } from './verdicts.js';

export type { Finding, MoveReview };

/** Often enough to look alive. A review that is quicker than this reports only its result. */
const REPORT_MS = 150;
/** More than a few would bury the move that mattered. */
const MOST_DOUBTS = 3;

interface ReviewOptions {
  signal?: AbortSignal;
  /** Gets what is known so far, one finding for each move, and how much is done, from 0 to 1. */
  onProgress?(findings: readonly Finding[], progress: number): void;
}

/** How each of the game's moves was. Rejects with the signal's reason on abort. */
export async function reviewGame(
  game: Game,
  { signal }: Pick<ReviewOptions, 'signal'> = {},
): Promise<MoveReview[]> {
  return toReviews(await judgeGame(game, { signal }));
}

export async function judgeGame(
  game: Game,
  { signal, onProgress }: ReviewOptions = {},
): Promise<Finding[]> {
  game = readGame(game);
  const start = rewind(game, 0);
  // Either way the caller gets a chance to abort, even if the answer would be instant.
  const engine = await (canAnalyse(start) ? undefined : import('./engine/assess.js'));
  const reviewer = new Reviewer(start, engine?.assess);
  function* reporting(work: Work<void>): Work<void> {
    for (let reported = performance.now(); !work.next().done; yield) {
      if (performance.now() - reported < REPORT_MS) continue;
      onProgress?.(reviewer.findings, reviewer.progress);
      reported = performance.now();
    }
  }
  await runInSlices(reporting(reviewer.judge(game.moves)), signal);
  return reviewer.findings;
}

export const toReviews = (findings: readonly Finding[]): MoveReview[] =>
  findings.map(({ cell, mark, verdict, better, outcome, line, chance }) => ({
    ...{ cell, mark, verdict, better: [...better], outcome, line: [...line] },
    ...(!findings[0].isExact && { chance }),
  }));

/** Glances at every move, and then looks closely at the few where the chance seems to fall. */
class Reviewer {
  progress = 0;
  readonly #assess: typeof assess;
  /** These three are by the number of moves made. */
  readonly #games: Game[];
  readonly #estimates: Estimate[] = [];
  readonly #closeLooks = new Map<number, Assessment>();
  readonly #findings: Finding[] = [];

  /** A game that can be solved from its start needs no `engine`. */
  constructor(start: Game, engine?: typeof assess) {
    this.#games = [start];
    this.#assess = engine!;
  }

  get findings(): Finding[] {
    return withChances(this.#findings, this.#estimates);
  }

  *judge(moves: readonly number[]): Work<void> {
    for (const cell of moves) {
      const before = this.#games.at(-1)!;
      this.#games.push(play(before, cell));
      const unjudged = conclude({ outcome: 'unknown', line: [] });
      this.#findings.push({
        cell,
        mark: sideToMove(before),
        isExact: canAnalyse(before),
        ...unjudged,
      });
    }
    yield* this.#glanceAtAll();
    const examined = new Set<number>();
    while (this.#closeLooks.size < CLOSE_POSITIONS) {
      const index = suspectIn(this.findings, examined);
      if (index < 0) break;
      examined.add(index);
      yield* this.#examine(index);
    }
  }

  /** From the last move back, so that the budget goes first to the moves that decided the game. */
  *#glanceAtAll(): Work<void> {
    const findings = this.#findings;
    const looks = { X: CLOSE_LOOK, O: CLOSE_LOOK };
    let budget = REVIEW_BUDGET;
    for (let index = findings.length - 1; index >= 0; index--) {
      const { cell, mark, isExact } = findings[index];
      const [before, after] = this.#games.slice(index);
      const look = Math.min(looks[mark], Math.max(1, budget / LOOKS));
      const judge = !isExact && new Judge(before, look);
      const facts = yield* judge
        ? judgeByProof(judge, cell, findings[index + 1])
        : judgeExactly(before, after, cell);
      if (judge) budget -= judge.position.nodes;
      const finding = (findings[index] = { cell, mark, isExact, ...conclude(facts) });
      if (!mayBeLostEarlier(finding, findings[index + 1])) looks[mark] = GLANCE;
      if (finding.outcome === 'unknown' && !findings[index + 1]) yield* this.#glanceAt(index + 1);
      if (judge && finding.verdict !== 'good') yield* this.#glanceAt(index);
      this.progress += 0.5 / findings.length;
      yield;
    }
  }

  *#glanceAt(step: number): Work<void> {
    this.#estimates[step] = estimateOf(yield* this.#assess(this.#games[step], GLANCE_VISITS));
  }

  *#lookAt(step: number): Work<Assessment> {
    let look = this.#closeLooks.get(step);
    if (!look) {
      look = yield* this.#assess(this.#games[step], CLOSE_VISITS);
      this.#closeLooks.set(step, look);
      this.#estimates[step] = estimateOf(look);
      this.progress += 0.5 / (CLOSE_POSITIONS + 2);
    }
    return look;
  }

  /** Blames a move only if a hint in its place would have been another, and names that one. */
  *#examine(index: number): Work<void> {
    const { cell, outcome } = this.#findings[index];
    const look = yield* this.#lookAt(index);
    if (look.moves[0].cell === cell && outcome === 'unknown') return;
    const mayFall = outcome === 'unknown' && fallOf(this.findings[index]) > 0;
    const loss = mayFall && this.#games[index + 1].turn && (yield* this.#lookAt(index + 1)).proof;
    if (loss) Object.assign(this.#findings[index], { outcome: 'loss', line: loss.line });
    const finding = this.findings[index];
    const mayMatter = fallOf(finding) > 0 && finding.bestChance! >= HOPELESS;
    if (!mayMatter && !finding.better.length) return;

    const advice = yield* checkByProof(this.#games[index], choicesOf(look));
    const isHopeless = advice.finding === 'lost' || advice.finding === 'no-defence';
    const advised = isHopeless ? cell : advice.cell;
    const value = look.moves.find((move) => move.cell === advised)?.value ?? -1;
    this.#estimates[index] = { cell: advised, chance: isHopeless ? 0 : (value + 1) / 2 };
    if (advised === cell) return;
    const better = [...new Set([advised, ...finding.better])].sort(
      (first, second) => first - second,
    );
    const blame = finding.outcome === 'loss' && { verdict: 'losing', better };
    const isQuietWin = advice.finding === 'forced-win';
    Object.assign(this.#findings[index], { advised, isQuietWin }, blame);
  }
}

/** Whether to look further back: the move lost with no defence, or only forced the reply. */
const mayBeLostEarlier = ({ outcome, better }: Finding, reply?: Finding): boolean =>
  outcome === 'loss' ? !better.length : outcome === 'unknown' && reply?.verdict === 'good';

/** The move to examine next: where the game seems to have turned, and then any other clear fall. */
function suspectIn(findings: readonly Finding[], examined: ReadonlySet<number>): number {
  if (findings.filter(({ verdict }) => verdict === 'doubtful').length >= MOST_DOUBTS) return -1;
  const loser = loserOf(findings);
  const isOpen = (move: Finding): boolean =>
    !move.isExact && !move.missedWin && !examined.has(findings.indexOf(move));
  const isClear = (move: Finding): boolean => fallOf(move) >= CLEAR_FALL;
  const lost = findings.filter(({ mark }) => mark === loser);
  const deciding = decidingOf(
    lost.filter((move) => move.better.length || (isOpen(move) && isClear(move))),
  );
  if (deciding && isOpen(deciding)) return findings.indexOf(deciding);
  // A loss that is not yet explained makes a small fall worth a look too.
  const suspects =
    loser && !(deciding && isClear(deciding))
      ? lost.filter((move) => fallOf(move) > 0)
      : findings.slice(4).filter((move) => fallOf(move) >= 2 * CLEAR_FALL && !move.better.length);
  return findings.indexOf(steepest(suspects.filter(isOpen))!);
}
