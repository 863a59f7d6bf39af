import { expect } from '@open-wc/testing';
import { createActor, fromCallback, SimulatedClock } from 'xstate';
import { replay } from '../../../src/machine/context.ts';
import { shownRoom } from '../../../src/online/client/room.context.ts';
import { roomMachine, stateOf } from '../../../src/online/client/room.machine.ts';

const rules = { variant: 'classic', size: 3, winLength: 3 };

const view = (version, moves = [], changes = {}) => ({
  id: 'a',
  version,
  step: moves.length,
  round: 1,
  rules,
  match: { opener: 'X', moves, score: { X: 0, O: 0, ties: 0 } },
  names: { X: 'Ana', O: 'Bo' },
  offer: null,
  news: null,
  left: [],
  claims: [],
  seat: 'X',
  ...changes,
});

/** The chart, with a socket that only notes what it is given. */
function start(target = { id: 'a' }) {
  const socket = fromCallback(({ receive }) => {
    room.sockets++;
    receive(({ action }) => room.sent.push(action));
    return () => room.sockets--;
  });
  const clock = new SimulatedClock();
  const actor = createActor(roomMachine.provide({ actors: { socket } }), { clock }).start();
  const room = {
    clock,
    sockets: 0,
    sent: [],
    send: (type, fields) => actor.send({ type, ...fields }),
    move: (...moves) => room.send('MOVE', { game: replay(rules, 'X', moves) }),
    state: () => stateOf(actor.getSnapshot()),
    presence: () => actor.getSnapshot().context.presence,
    match: () => shownRoom(actor.getSnapshot().context).match,
  };
  room.send('ENTER', { target });
  return room;
}

describe('the room’s chart', () => {
  it('follows the seats', () => {
    const room = start();
    const states = [
      { seat: null, names: { X: '', O: null } },
      { seat: null, names: { X: '', O: '' } },
      { seat: 'O', names: { X: '', O: '' } },
      { seat: 'O', names: { X: null, O: '' } },
    ].map((seats, version) => {
      room.send('OPENED', { room: view(version, [], seats) });
      return room.state();
    });
    expect(states).to.eql(['invited', 'watching', 'playing', 'waiting']);
  });

  for (const isThere of [true, false]) {
    it(`waits to hear whether a player who has just joined is there: ${isThere}`, () => {
      const room = start();
      room.send('OPENED', { room: view(1, [], { names: { X: '', O: null } }) });
      room.send('PRESENCE', { presence: { X: true, O: false } });
      room.send('CHANGED', { room: view(2) });
      expect(room.presence()).to.equal(undefined);
      if (isThere) room.send('PRESENCE', { presence: { X: true, O: true } });
      room.clock.increment(60_000);
      expect(room.presence().O).to.equal(isThere);
    });
  }

  it('shows a move at once, and sends it again until it is answered', () => {
    const room = start();
    room.send('OPENED', { room: view(1, [0, 3, 1, 4]) });
    room.move(0, 3, 1, 4, 2);
    const [action] = room.sent;
    room.send('ANSWERED', { action, reply: { refusal: 'too-fast', room: view(1, [0, 3, 1, 4]) } });
    room.send('OPENED', { room: view(2, [0, 3, 1, 4]) });
    expect(room.match()).to.deep.include({
      moves: [0, 3, 1, 4, 2],
      score: { X: 1, O: 0, ties: 0 },
    });

    room.send('ANSWERED', { action, reply: { room: view(3, [0, 3, 1, 4, 2]) } });
    room.send('OPENED', { room: view(3, [0, 3, 1, 4, 2]) });
    expect(room.sent).to.eql(Array(2).fill({ type: 'move', step: 4, cell: 2 }));
  });

  it('takes back a move that the server refuses', () => {
    const room = start();
    room.send('OPENED', { room: view(1) });
    room.move(4);
    room.send('ANSWERED', { action: room.sent[0], reply: { refusal: 'refused', room: view(1) } });
    expect(room.match().moves).to.eql([]);
  });

  it('sends no move of the other side, of another game, or of a board that is not live', () => {
    const room = start();
    room.send('OPENED', { room: view(1, [4]) });
    room.move(4, 0);
    room.move(1, 2, 3);
    room.send('CHANGED', { room: view(2, [4, 0]) });
    room.send('FAILED');
    room.move(4, 0, 8);
    expect(room.sent).to.eql([]);
  });

  it('keeps trying for a room that may come back, but not for an invitation', () => {
    const after = (target, refusal) => {
      const room = start(target);
      room.send('FAILED', { refusal });
      return `${room.state()} ${room.sockets}`;
    };
    for (const refusal of [undefined, 'fault', 'too-fast']) {
      expect(after({ id: 'a' }, refusal)).to.equal('reconnecting 1');
      expect(after({ request: { rules, name: '' } }, refusal)).to.equal('refused 0');
    }
    for (const refusal of ['no-room', 'full'])
      expect(after({ id: 'a' }, refusal)).to.equal('refused 0');
  });

  it('has one socket at most, and none off the page or after leaving', () => {
    const room = start();
    const counts = ['ENTER', 'PAUSE', 'RESUME', 'LEAVE', 'RESUME'].map((type) => {
      room.send(type, { target: { id: 'b' } });
      return room.sockets;
    });
    expect(counts).to.eql([1, 0, 1, 0, 0]);
  });
});
