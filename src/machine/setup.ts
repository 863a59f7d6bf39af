// The guards, actions and actors that the chart in machine.ts names.
import { assign, emit, enqueueActions, setup, stateIn } from 'xstate';
import { isMark } from '../rules/board.js';
import type { Mark } from '../rules/board.js';
import { isFree, play, resign, sideToMove } from '../rules/game.js';
import { claimReply, computerMove, HEAD_START } from './computer.js';
import type { Computer } from './computer.js';
import {
  gameOver,
  hasScore,
  isComputerTurn,
  isOwnTurn,
  isSameMatch,
  newMatch,
  nextGame,
  NO_SCORE,
  ownSide,
  startsByItself,
  takeBack,
  undoLength,
} from './context.js';
import { levelAfter } from './strength.js';
import type {
  ChangeReason,
  GameContext,
  GameEmitted,
  GameEvent,
  GameInput,
  GameMoveDetail,
  NewMatch,
} from './types.js';

export const STATES = ['idle', 'xTurn', 'oTurn', 'won', 'tie'] as const;

type Sender = { type?: string; by?: GameMoveDetail['by'] };
type Move = Sender & { cell: number };
type Resignation = Sender & { mark: Mark };
type Changes = Extract<GameEvent, { type: 'CONFIGURE' }>;

/** `disabled` stops a player, but not a script. */
const mayAct = ({ disabled }: GameContext, { by }: Sender): boolean => by === 'script' || !disabled;

/** A script may move for either seat, but nobody moves for the computer. */
const mayMove = (context: GameContext, { by }: Sender): boolean =>
  by === 'script' ? !isComputerTurn(context) : isOwnTurn(context) && !context.disabled;

export const chart = setup({
  types: {} as {
    context: GameContext;
    events: GameEvent;
    emitted: GameEmitted;
    // `void` makes the input optional: inference would drop `undefined` here.
    input: GameInput | void;
    tags: 'thinking' | 'failed';
  },

  actors: { computerMove, claimReply },

  delays: { headStart: HEAD_START },

  guards: {
    isCellFree: ({ context, event }) => event.type === 'PLAY' && isFree(context.game, event.cell),
    mayMove: ({ context, event }) => mayMove(context, event),
    // A player gives up only their own side.
    mayResign: ({ context }, { mark, by }: Resignation) =>
      isMark(mark) &&
      context.game.moves.length > 0 &&
      (by === 'script' || (!context.disabled && mark === (ownSide(context) ?? mark))),
    mayAct: ({ context }, sender: Sender) => mayAct(context, sender),
    mayClearMoves: ({ context }, sender: Sender) =>
      mayAct(context, sender) && context.game.moves.length > 0,
    mayClearScore: ({ context }, sender: Sender) =>
      mayAct(context, sender) && hasScore(context.score),
    // A player with a seat can take back only their own move.
    mayUndoMove: ({ context }, sender: Sender) =>
      mayAct(context, sender) &&
      undoLength(context) === 1 &&
      (sender.by === 'script' || context.seat !== context.game.turn),
    mayUndoMoveAndReply: ({ context }, sender: Sender) =>
      mayAct(context, sender) && undoLength(context) === 2,
    computerMayMove: ({ context }) => isComputerTurn(context) && !context.paused,
    otherWindowMayMove: ({ context }) =>
      isComputerTurn(context) &&
      !context.paused &&
      !!context.sharedAs &&
      context.lastChange === 'load',
    isPaused: ({ context }) => context.paused,
    isOToMove: ({ context }) => context.game.turn === 'O',
    startsByItself: ({ context }) => startsByItself(context),
    startsWithO: ({ context }) => startsByItself(context) && context.game.turn === 'O',
    isWon: ({ context }) => context.game.winner !== null,
    isTie: ({ context }) => context.game.result === 'Tie',
    hasReason: (_, { reason }: { reason?: ChangeReason }) => !!reason,
    isOtherMatch: ({ context }, match: NewMatch) => !isSameMatch(context, match),
    addsOrRemovesOpponent: ({ context }, { computer }: { computer: Computer }) =>
      !computer.opponent !== !context.computer.opponent,
  },

  actions: {
    placeMark: enqueueActions(({ context, enqueue }, { cell, by = 'player' }: Move) => {
      const mark = sideToMove(context.game);
      const game = play(context.game, cell);
      enqueue.assign({ game, lastChange: 'move' });
      enqueue.emit({ type: 'game-move', detail: { cell, mark, by, game } });
    }),
    // Score here, not on entry to `won`: loading a finished game enters `won` too.
    checkWinner: enqueueActions(({ context, enqueue }) => {
      if (context.game.result === 'None') return;
      const detail = gameOver(context);
      enqueue.assign({ score: detail.score, level: levelAfter(context, detail.score) });
      enqueue.emit({ type: 'game-over', detail });
    }),
    resign: assign(({ context }, { mark }: Resignation) => ({
      game: resign(context.game, mark),
      lastChange: 'resign',
    })),
    undo: assign(({ context }) => ({ game: takeBack(context), lastChange: 'undo' })),
    nextGame: assign(({ context }) => ({ ...nextGame(context), lastChange: 'restart' })),
    newMatch: assign((_, { rules, progress, sharedAs }: NewMatch) => ({
      ...newMatch(rules, progress),
      sharedAs,
      lastChange: progress ? 'load' : 'settings',
    })),
    resetScore: assign({ score: NO_SCORE, level: undefined, lastChange: 'score' }),
    setComputer: assign((_, { computer }: { computer: Computer }) => ({ computer })),
    // Pause first and resume last, so the computer never thinks about a game being replaced.
    configure: enqueueActions(
      ({ enqueue }, { computer, paused, disabled, seat, match }: Changes) => {
        enqueue.assign({ disabled, seat });
        if (paused) enqueue.raise({ type: 'PAUSE' });
        if (computer) enqueue.raise({ type: 'SET_COMPUTER', computer });
        if (match) enqueue.raise({ type: 'NEW_MATCH', ...match });
        if (!paused) enqueue.raise({ type: 'RESUME' });
      },
    ),
    // `game-change` names the new state. A raised event is handled once the chart has reached it.
    changed: enqueueActions(({ context, enqueue }) =>
      enqueue.raise({ type: 'CHANGED', reason: context.lastChange! }),
    ),
    emitChange: enqueueActions(({ context: { lastChange, game, score }, check, enqueue }) => {
      // XState's types do not let `check` take `stateIn`, though it runs it.
      const state = STATES.find((name) => check(stateIn(name) as never))!;
      enqueue.emit({ type: 'game-change', detail: { reason: lastChange!, state, game, score } });
    }),
    emitError: emit((_, { error }: { error: unknown }) => ({
      type: 'game-error' as const,
      detail: { error },
    })),
  },
});
