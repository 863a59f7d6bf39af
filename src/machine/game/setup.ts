// What the names in the chart stand for.
import { assign, emit, enqueueActions, setup, stateIn } from 'xstate';
import { isFree, play, sideToMove } from '../../rules/game.js';
import { computerMove } from './computer.js';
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
  startsByItself,
  takeBack,
  undoLength,
} from './context.js';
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

type Sender = { type: string; by?: GameMoveDetail['by'] };
type Move = { cell: number; by?: GameMoveDetail['by'] };
type Conditions = Extract<GameEvent, { type: 'CONFIGURE' }>;

/** Hands an event's fields to a guard or an action, as its `params`. */
export const fromEvent = <Event>({ event }: { event: Event }): Event => event;

export const chart = setup({
  types: {} as {
    context: GameContext;
    events: GameEvent;
    emitted: GameEmitted;
    // `void` makes the input optional: inference would drop `undefined` here.
    input: GameInput | void;
    tags: 'thinking' | 'failed';
  },

  actors: { computerMove },

  guards: {
    isCellFree: ({ context }, { cell }: Move) => isFree(context.game, cell),
    isDisabled: ({ context }, { by }: Sender) => by !== 'script' && !!context.disabled,
    // A script moves for either seat, but nobody moves for the computer.
    isOutOfTurn: ({ context }, { by }: Sender) =>
      by === 'script' ? isComputerTurn(context) : !isOwnTurn(context),
    computerMayMove: ({ context }) => isComputerTurn(context) && !context.paused,
    isPaused: ({ context }) => context.paused,
    isOToMove: ({ context }) => context.game.turn === 'O',
    startsByItself: ({ context }) => startsByItself(context),
    startsWithO: ({ context }) => startsByItself(context) && context.game.turn === 'O',
    isWon: ({ context }) => context.game.winner !== null,
    isTie: ({ context }) => context.game.result === 'Tie',
    hasMoves: ({ context }) => context.game.moves.length > 0,
    hasScore: ({ context }) => hasScore(context.score),
    hasReason: (_, { reason }: { reason?: ChangeReason }) => !!reason,
    // From a seat, a player takes back no move but their own.
    canUndoMove: ({ context }, { by }: Sender) =>
      undoLength(context) === 1 && (by === 'script' || context.seat !== context.game.turn),
    canUndoMoveAndReply: ({ context }) => undoLength(context) === 2,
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
    // Scoring on entry to `won` instead would count a finished game again each time it is loaded.
    checkWinner: enqueueActions(({ context, enqueue }) => {
      if (context.game.result === 'None') return;
      const detail = gameOver(context);
      enqueue.assign({ score: detail.score });
      enqueue.emit({ type: 'game-over', detail });
    }),
    undo: assign(({ context }) => ({ game: takeBack(context), lastChange: 'undo' })),
    nextGame: assign(({ context }) => ({ ...nextGame(context), lastChange: 'restart' })),
    newMatch: assign((_, { rules, progress }: NewMatch) => ({
      ...newMatch(rules, progress),
      lastChange: progress ? 'load' : 'settings',
    })),
    resetScore: assign({ score: NO_SCORE, lastChange: 'score' }),
    setComputer: assign((_, { computer }: { computer: Computer }) => ({ computer })),
    // All in one step, ordered so that the computer never wakes for a game that is going.
    configure: enqueueActions(
      ({ enqueue }, { computer, paused, disabled, seat, match }: Conditions) => {
        enqueue.assign({ disabled, seat });
        if (paused) enqueue.raise({ type: 'PAUSE' });
        if (computer) enqueue.raise({ type: 'SET_COMPUTER', computer });
        if (match) enqueue.raise({ type: 'NEW_MATCH', ...match });
        if (!paused) enqueue.raise({ type: 'RESUME' });
      },
    ),
    // A raised event waits until the chart has settled, so it can tell which state the change led to.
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
