import { assign, createMachine } from 'xstate';
import { winnerOf } from './minimax.js';

const turn = (mark, next) => ({
  always: [
    { guard: ({ context }) => winnerOf(context.board), target: 'won' },
    { guard: ({ context }) => !context.board.includes(null), target: 'tie' },
  ],
  on: {
    PLAY: {
      guard: ({ context, event }) => !context.board[event.cell],
      actions: assign({ board: ({ context, event }) => context.board.with(event.cell, mark) }),
      target: next,
    },
  },
});

export const machine = createMachine({
  context: { board: Array(9).fill(null) },
  initial: 'xTurn',
  states: { xTurn: turn('X', 'oTurn'), oTurn: turn('O', 'xTurn'), won: {}, tie: {} },
});
