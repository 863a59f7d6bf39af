// How strongly the computer plays: at a fixed strength, or at a level that moves with each game.
import { levelsOf } from '../opponent/choose-move.js';
import { otherMark } from '../rules/board.js';
import type { GameContext, Score } from './types.js';

export const TOP_LEVEL = 10;

const inRange = (level: number): number => Math.max(1, Math.min(TOP_LEVEL, level));

const fixedStrength = ({ computer, game }: GameContext): number =>
  computer.strength ?? levelsOf(game)[computer.difficulty ?? 'medium'];

/** The person's wins less their losses. Two ties count as a loss, or many would never win again. */
const leadIn = ({ rules: { computerMark } }: GameContext, score: Score): number =>
  score[otherMark(computerMark!)] - score[computerMark!] - Math.floor(score.ties / 2);

/** The adaptive computer's level, if that is who plays. */
export function levelOf(context: GameContext): number | undefined {
  const { computer, rules, score, level } = context;
  if (!computer.adaptive || computer.opponent || !rules.computerMark) return undefined;
  return level ?? inRange(Math.round(fixedStrength(context) * TOP_LEVEL) + leadIn(context, score));
}

/** The level once a game has brought the score to `score`. */
export function levelAfter(context: GameContext, score: Score): number | undefined {
  const level = levelOf(context);
  if (!level) return context.level;
  return inRange(level + leadIn(context, score) - leadIn(context, context.score));
}

/** From 0 to 1. */
export function strengthOf(context: GameContext): number {
  const level = levelOf(context);
  return level ? (level - 1) / (TOP_LEVEL - 1) : fixedStrength(context);
}
