import { assign, emit, enqueueActions, setup } from 'xstate';
import { isFree, play, sideToMove } from '../rules/game.js';
import { computerMove } from './computer.js';
import type { Computer } from './computer.js';
import {
  gameOver,
  isComputerTurn,
  newMatch,
  nextGame,
  takeBack,
  undoLength,
  withoutScore,
} from './context.js';
import type {
  GameContext,
  GameEmitted,
  GameEvent,
  GameInput,
  GameMoveDetail,
  MatchRules,
  Progress,
} from './types.js';

/** What the names in the statechart stand for. */
export const gameSetup = setup({
  types: {} as {
    context: GameContext;
    events: GameEvent;
    emitted: GameEmitted;
    input: GameInput;
    tags: 'thinking' | 'failed';
  },

  actors: { computerMove },

  guards: {
    isCellFree: ({ context, event }) => event.type === 'PLAY' && isFree(context.game, event.cell),
    isPersonTurn: ({ context }) => !isComputerTurn(context),
    computerMayMove: ({ context }) => isComputerTurn(context) && !context.paused,
    isUnderWay: ({ context: { game } }) => game.moves.length > 0 || !game.turn,
    isOToMove: ({ context }) => context.game.turn === 'O',
    isPaused: ({ context }) => context.paused,
    isWon: ({ context }) => context.game.winner !== null,
    isTie: ({ context }) => context.game.result === 'Tie',
    canUndoMove: ({ context }) => undoLength(context) === 1,
    canUndoMoveAndReply: ({ context }) => undoLength(context) === 2,
    addsOrRemovesOpponent: ({ context, event }) =>
      event.type === 'SET_COMPUTER' && !event.computer.opponent !== !context.computer.opponent,
  },

  actions: {
    placeMark: enqueueActions(
      ({ context, enqueue }, { cell, by }: Pick<GameMoveDetail, 'cell' | 'by'>) => {
        const mark = sideToMove(context.game);
        const game = play(context.game, cell);
        enqueue.assign({ game, lastChange: 'move' });
        enqueue.emit({ type: 'game-move', detail: { cell, mark, by, game } });
      },
    ),
    // Scoring on entry to `won` instead would count a finished game again each time it is loaded.
    checkWinner: enqueueActions(({ context, enqueue }) => {
      if (context.game.result === 'None') return;
      const detail = gameOver(context);
      enqueue.assign({ score: detail.score });
      enqueue.emit({ type: 'game-over', detail });
    }),
    undo: assign(({ context }) => ({
      game: takeBack(context),
      lastChange: 'undo',
    })),
    nextGame: assign(({ context }) => nextGame(context)),
    newMatch: assign((_, { rules, progress }: { rules: MatchRules; progress?: Progress }) => ({
      ...newMatch(rules, progress),
      lastChange: progress ? 'load' : 'settings',
    })),
    resetScore: assign(({ context }) => withoutScore(context)),
    setComputer: assign((_, { computer }: { computer: Computer }) => ({ computer })),
    pause: assign({ paused: true }),
    resume: assign({ paused: false }),
    reportError: emit((_, { error }: { error: unknown }) => ({
      type: 'game-error' as const,
      detail: { error },
    })),
  },
});
