import { otherMark } from '../rules/board.js';
import type { Mark } from '../rules/board.js';
import { createGame, play } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import type { GameContext, GameOverDetail, MatchRules, Progress, Score } from './types.js';

const NO_SCORE: Score = Object.freeze({ X: 0, O: 0, ties: 0 });

/** The game that these moves lead to. Throws on an illegal one. */
export const replay = (rules: MatchRules, opener: Mark, moves: readonly number[]): Game =>
  moves.reduce(play, createGame({ ...rules, firstPlayer: opener }));

export function newMatch(
  rules: MatchRules,
  progress?: Progress,
): Pick<GameContext, 'rules' | 'opener' | 'game' | 'score'> {
  const opener = progress?.opener ?? (rules.firstPlayer === 'O' ? 'O' : 'X');
  return {
    rules,
    opener,
    game: replay(rules, opener, progress?.moves ?? []),
    score: progress ? Object.freeze({ ...progress.score }) : NO_SCORE,
  };
}

export function nextGame({ rules, opener, game }: GameContext): Partial<GameContext> {
  if (!game.moves.length) return {};
  const next = rules.firstPlayer === 'alternate' && !game.turn ? otherMark(opener) : opener;
  return { opener: next, game: replay(rules, next, []), lastChange: 'restart' };
}

export const takeBack = (context: GameContext): Game =>
  replay(context.rules, context.opener, context.game.moves.slice(0, -undoLength(context)));

export const withoutScore = ({ score }: GameContext): Partial<GameContext> =>
  score.X || score.O || score.ties ? { score: NO_SCORE, lastChange: 'score' } : {};

export const isComputerTurn = ({ rules, game }: GameContext): boolean =>
  game.turn !== null && game.turn === rules.computerMark;

/** How many moves lead back to before a person's last one; 0 if no person has moved. */
export function undoLength({ rules, game }: GameContext): number {
  const length = rules.computerMark && game.turn !== rules.computerMark ? 2 : 1;
  return length <= game.moves.length ? length : 0;
}

/** The end of a finished game, with the score that counts it. */
export function gameOver({ rules, game, score }: GameContext): GameOverDetail {
  const { result, winner, lines } = game;
  const column = winner ?? 'ties';
  const outcome = !winner ? 'tie' : winner === rules.computerMark ? 'loss' : 'win';
  return {
    result,
    winner,
    lines,
    outcome: rules.computerMark ? outcome : null,
    score: Object.freeze({ ...score, [column]: score[column] + 1 }),
    game,
  };
}
