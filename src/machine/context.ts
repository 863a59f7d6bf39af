import { otherMark } from '../rules/board.js';
import type { Mark } from '../rules/board.js';
import { createGame, play, resign, whoResigned } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import type {
  GameContext,
  GameOverDetail,
  MatchRules,
  NewMatch,
  Progress,
  Score,
} from './types.js';

export const NO_SCORE: Score = Object.freeze({ X: 0, O: 0, ties: 0 });

/** The game that these moves lead to. Throws on an illegal one. */
export const replay = (rules: MatchRules, opener: Mark, moves: readonly number[]): Game =>
  moves.reduce(play, createGame({ ...rules, firstPlayer: opener }));

export function newMatch(
  rules: MatchRules,
  progress?: Progress,
): Pick<GameContext, 'rules' | 'opener' | 'game' | 'score' | 'level'> {
  const opener = progress?.opener ?? (rules.firstPlayer === 'O' ? 'O' : 'X');
  const game = replay(rules, opener, progress?.moves ?? []);
  return {
    rules,
    opener,
    game: progress?.resigned ? resign(game, progress.resigned) : game,
    score: progress ? Object.freeze({ ...progress.score }) : NO_SCORE,
    level: progress?.level,
  };
}

export function progressOf({ opener, game, score, level }: GameContext): Progress {
  const resigned = whoResigned(game);
  return {
    opener,
    moves: [...game.moves],
    score: { ...score },
    ...(resigned && { resigned }),
    ...(level && { level }),
  };
}

/** Whether resuming this match would change nothing. */
export function isSameMatch(context: GameContext, { rules, progress }: NewMatch): boolean {
  const asText = (rules: MatchRules, { opener, moves, score, resigned, level }: Progress): string =>
    JSON.stringify([rules, opener, moves, score.X, score.O, score.ties, resigned, level]);
  return !!progress && asText(rules, progress) === asText(context.rules, progressOf(context));
}

export function nextGame({ rules, opener, game }: GameContext): Partial<GameContext> {
  const { firstPlayer = 'X' } = rules;
  const next = firstPlayer !== 'alternate' ? firstPlayer : game.turn ? opener : otherMark(opener);
  return { opener: next, game: replay(rules, next, []) };
}

export const takeBack = (context: GameContext): Game =>
  replay(context.rules, context.opener, context.game.moves.slice(0, -undoLength(context)));

export const hasScore = ({ X, O, ties }: Score): boolean => X + O + ties > 0;

/** Whether a match has any moves or any score. An unused one is not worth keeping. */
export const isUsed = ({ moves, score }: Progress): boolean => moves.length > 0 || hasScore(score);

/** The side of the person at this board; `null` when two people share it. */
export const ownSide = ({ rules: { computerMark }, seat }: GameContext): Mark | null =>
  computerMark ? otherMark(computerMark) : (seat ?? null);

/** Whether a person here is to move. */
export const isOwnTurn = (context: GameContext): boolean =>
  context.game.turn !== null && context.game.turn === (ownSide(context) ?? context.game.turn);

export const isComputerTurn = ({ rules, game }: GameContext): boolean =>
  game.turn !== null && game.turn === rules.computerMark;

/** Whether to leave `idle` at once: the game is under way, or over, or the computer opens. */
export const startsByItself = (context: GameContext): boolean =>
  context.game.moves.length > 0 ||
  !context.game.turn ||
  (isComputerTurn(context) && !context.paused);

/** How many moves Undo takes back: a person's last one, and any reply. 0 if there is none. */
export function undoLength({ rules, game }: GameContext): number {
  const length = rules.computerMark && game.turn !== rules.computerMark ? 2 : 1;
  return length <= game.moves.length ? length : 0;
}

/** How a finished game went for the side that is played here. */
export function outcomeOf(context: GameContext): GameOverDetail['outcome'] {
  const [side, { winner }] = [ownSide(context), context.game];
  return side && (!winner ? 'tie' : winner === side ? 'win' : 'loss');
}

/** The detail of `game-over`. Its score includes this game. */
export function gameOver(context: GameContext): GameOverDetail {
  const { game, score } = context;
  const { result, winner, lines } = game;
  const column = winner ?? 'ties';
  return {
    result,
    winner,
    lines,
    resigned: !!whoResigned(game),
    outcome: outcomeOf(context),
    score: Object.freeze({ ...score, [column]: score[column] + 1 }),
    game,
  };
}
