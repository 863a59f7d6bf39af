import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createActor, fromPromise } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { createGame, gameMachine, play } from '../../src/entries/core.ts';

const CELLS = [...Array(9).keys()];
const plays = CELLS.map((cell) => ({ type: 'PLAY', cell }));
const NEW = { opener: 'X', moves: [], score: { X: 0, O: 0, ties: 1 } };
const start = (input) => createActor(gameMachine, { input }).start();
const stateName = ({ value }) =>
  typeof value === 'string' ? value : Object.entries(value)[0].join('.');

describe('the machine', () => {
  it('has the five states of the diagram, and starts idle without any input', () => {
    expect(Object.keys(gameMachine.states)).to.eql(['idle', 'xTurn', 'oTurn', 'won', 'tie']);
    expect(start().getSnapshot().value).to.equal('idle');
  });

  it('starts with the side to move', () => {
    for (const [firstPlayer, state] of [
      ['X', 'xTurn'],
      ['O', 'oTurn'],
    ]) {
      const actor = start({ rules: { firstPlayer } });
      actor.send({ type: 'START' });
      expect(actor.getSnapshot().matches(state)).to.equal(true);
    }
  });

  it('emits game-change last, with the state that the change led to', () => {
    const actor = start({ rules: { position: 'XX./OO./...' } });
    const heard = [];
    actor.on('*', ({ type, detail }) =>
      heard.push(detail.reason ? [detail.reason, detail.state] : type),
    );
    for (const event of [plays[2], { type: 'RESET_SCORE' }, { type: 'RESET_SCORE' }])
      actor.send(event);
    for (const type of ['RESTART', 'RESTART']) actor.send({ type });
    expect(heard).to.eql([
      'game-move',
      'game-over',
      ['move', 'won'],
      ['score', 'won'],
      ['restart', 'idle'],
    ]);
  });

  it('refuses a player while disabled, but not a script', () => {
    const actor = start({ disabled: true });
    const progress = { opener: 'X', moves: [4], score: { X: 1, O: 0, ties: 0 } };
    actor.send({ type: 'NEW_MATCH', rules: {}, progress });
    for (const type of ['PLAY', 'UNDO', 'RESTART', 'RESET_SCORE']) {
      const can = (by) => actor.getSnapshot().can({ type, cell: 0, by });
      expect([can(), can('player'), can('script')], type).to.eql([false, false, true]);
    }
  });

  it('takes a change of settings in one step, and asks the computer about the new game only', async () => {
    const asked = [];
    const computer = { opponent: (game) => (asked.push(game.size), new Promise(() => {})) };
    const actor = start({ rules: { computerMark: 'X' }, computer, paused: true });
    const steps = [];
    actor.subscribe((snapshot) => steps.push(stateName(snapshot)));
    actor.send({ type: 'CONFIGURE', computer, match: { rules: { size: 4, computerMark: 'X' } } });
    await Promise.resolve();
    expect([steps, asked]).to.eql([['xTurn.thinking'], [4]]);
  });

  it('names the guard of every transition, and shows isCellFree on PLAY', () => {
    const transitionsOf = (node) => [
      ...[...node.transitions.values(), node.always ?? []].flat(),
      ...Object.values(node.states).flatMap(transitionsOf),
    ];
    const guarded = transitionsOf(gameMachine.root).filter(({ guard }) => guard);
    const namesOf = ({ guard }) => guard.guards ?? [guard.type ?? guard];
    expect(gameMachine.implementations.guards).to.have.all.keys(
      ...new Set(guarded.flatMap(namesOf)),
    );
    const moves = guarded.filter(({ eventType, actions }) => eventType === 'PLAY' && actions[0]);
    expect(moves.map(namesOf)).to.eql(Array(3).fill(['isCellFree', 'mayMove']));
  });

  it('lets a player resign only their own side, in an unfinished game that has moves', () => {
    const can = (input, moves, event) =>
      start({ ...input, progress: { ...NEW, moves } })
        .getSnapshot()
        .can({ type: 'RESIGN', ...event });
    const paused = { rules: { computerMark: 'O' }, paused: true };
    const marks = ['X', 'O', 'x', undefined];
    expect(marks.map((mark) => can({}, [4], { mark }))).to.eql([true, true, false, false]);
    for (const input of [{ seat: 'X' }, paused])
      expect(['X', 'O'].map((mark) => can(input, [4], { mark }))).to.eql([true, false]);
    expect(
      ['player', 'script'].map((by) => can({ disabled: true }, [4], { mark: 'X', by })),
    ).to.eql([false, true]);
    expect([[], [0, 3, 1, 4, 2]].map((moves) => can({}, moves, { mark: 'O' }))).to.eql([
      false,
      false,
    ]);
  });

  it('tells of no change when CHANGED comes from outside', () => {
    const actor = start();
    const heard = [];
    actor.on('game-change', ({ detail }) => heard.push(detail.reason));
    for (const event of [{ type: 'CHANGED' }, plays[4], { type: 'CHANGED' }]) actor.send(event);
    expect(heard).to.eql(['move']);
  });

  it('has paths to all 5,478 positions and every top-level state', () => {
    const paths = getShortestPaths(gameMachine, {
      events: plays,
      serializeState: ({ context }) => `${context.game.board}`,
    });
    expect(paths).to.have.length(5478);
    const reached = new Set(paths.map(({ state }) => stateName(state).split('.')[0]));
    expect([...reached]).to.have.members(Object.keys(gameMachine.states));
  });

  it('agrees with the rules along a path through every transition between its states', () => {
    const others = ['START', 'UNDO', 'RESTART'].map((type) => ({ type }));
    const games = ['03142', '031485', '012435768'];
    const paths = getShortestPaths(gameMachine, {
      // The next moves of a win for each side and of a tie, and a cell that is soon taken.
      events: ({ context: { game } }) => [
        ...games
          .filter((moves) => moves.startsWith(game.moves.join('')))
          .flatMap((moves) => plays[moves[game.moves.length]] ?? []),
        plays[0],
        ...others,
      ],
      serializeState: (state, event, previous) =>
        `${previous && stateName(previous)} ${event?.type} ${stateName(state)} ${state.context.game.moves}`,
    });
    const walked = new Set();
    for (const { steps } of paths) {
      const actor = start();
      let moves = [];
      for (const { event, state } of steps.slice(1)) {
        const before = actor.getSnapshot();
        const { turn, board } = moves.reduce(play, createGame());
        if (event.type === 'RESTART') moves = [];
        if (event.type === 'UNDO' && turn) moves = moves.slice(0, -1);
        if (event.type === 'PLAY' && turn && !board[event.cell]) moves = [...moves, event.cell];
        actor.send(event);
        const { context, value } = actor.getSnapshot();
        expect([context.game, value]).to.eql([moves.reduce(play, createGame()), state.value]);
        walked.add(
          `${stateName(before)} ${event.type} ${stateName(state)}`.replaceAll('.waiting', ''),
        );
      }
    }
    expect([...walked]).to.include.members([
      'idle START xTurn',
      'idle PLAY oTurn',
      'oTurn UNDO xTurn',
      'xTurn UNDO oTurn',
      'xTurn PLAY won',
      'oTurn PLAY won',
      'xTurn PLAY tie',
      'won RESTART idle',
      'tie RESTART idle',
    ]);
  });

  it('has paths to every substate of both turns', () => {
    const reached = ['X', 'O'].flatMap((computerMark) =>
      getShortestPaths(gameMachine, {
        input: { rules: { computerMark } },
        events: ({ children }) => [
          { type: 'PLAY', cell: 0 },
          { type: 'PAUSE' },
          {
            type: 'NEW_MATCH',
            rules: { computerMark },
            progress: { ...NEW, opener: computerMark },
            sharedAs: 'key',
          },
          { type: `xstate.after.headStart.game.${computerMark.toLowerCase()}Turn.following` },
          ...Object.keys(children).map((id) => ({ type: `xstate.error.actor.${id}` })),
        ],
        serializeState: stateName,
      }).map(({ state }) => stateName(state)),
    );
    for (const turn of ['xTurn', 'oTurn']) {
      const substates = Object.keys(gameMachine.states[turn].states);
      expect(reached).to.include.members(substates.map((name) => `${turn}.${name}`));
    }
  });

  it('keeps its invariants through random events', async () => {
    const machine = gameMachine.provide({
      actors: { computerMove: fromPromise(async ({ input }) => input.game.board.indexOf(null)) },
    });
    const others = ['START', 'UNDO', 'RESTART', 'PAUSE', 'RESUME', 'RETRY', 'RESET_SCORE'];
    const event = fc.oneof(
      {
        weight: 8,
        arbitrary: fc.integer({ min: -1, max: 9 }).map((cell) => ({ type: 'PLAY', cell })),
      },
      { weight: 1, arbitrary: fc.constantFrom(...others).map((type) => ({ type })) },
    );
    const rules = fc.record({
      computerMark: fc.constantFrom(null, 'X', 'O'),
      firstPlayer: fc.constantFrom('X', 'O', 'alternate'),
    });
    let gamesEnded = 0;

    async function run(rules, events) {
      const actor = createActor(machine, { input: { rules } }).start();
      const snapshots = [actor.getSnapshot()];
      const heard = [];
      actor.subscribe((snapshot) => snapshots.push(snapshot));
      actor.on('game-over', ({ detail }) => heard.push(detail.game));
      for (const next of events) {
        actor.send(next);
        await Promise.resolve();
      }
      actor.stop();

      snapshots.forEach((snapshot, index) => {
        const { game, opener, lastChange } = snapshot.context;
        const marks = game.moves.map((cell) => game.board[cell]);
        expect(marks.every((mark, n) => (mark === opener) === (n % 2 === 0))).to.equal(true);
        const state = game.winner ? 'won' : game.turn ? `${game.turn.toLowerCase()}Turn` : 'tie';
        expect(snapshot.matches(state) || (snapshot.matches('idle') && !marks.length)).to.equal(
          true,
        );
        const before = snapshots[index - 1]?.context.game ?? game;
        if (before === game || lastChange === 'restart') return;
        expect(before.turn, 'a finished game is final').not.to.equal(null);
        if (lastChange === 'undo') return;
        expect(CELLS.filter((c) => before.board[c] && before.board[c] !== game.board[c])).to.eql(
          [],
        );
      });
      const finished = new Set(snapshots.map(({ context }) => context.game).filter((g) => !g.turn));
      expect(heard).to.eql([...finished]);
      gamesEnded += heard.length;
    }

    const events = fc.array(event, { minLength: 40, maxLength: 120 });
    await fc.assert(fc.asyncProperty(rules, events, run), { seed: 2 });
    expect(gamesEnded).to.be.above(50);
  });
});
