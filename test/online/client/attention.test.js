import { expect } from '@open-wc/testing';
import { callFor } from '../../../src/online/client/attention/attention.connect.ts';
import { act, newRoom, playerOf, viewOf } from '../../../src/online/room.ts';

/** What each step calls these browsers for, as `X:move`. A step is a browser's key and its action. */
function callsFor(...steps) {
  const rules = { variant: 'classic', size: 3, winLength: 3 };
  let room = newRoom('id', rules, { X: playerOf({ keys: ['X'] }, ''), O: null }, 0);
  return steps.map((text) => {
    const [key, type, cell] = text.split(' ');
    const before = room;
    const action = { type, step: room.step, cell: +cell, name: text, seat: 'X' };
    room = act(room, { keys: [key] }, action, {}, 0).room;
    return ['X', 'O', 'watcher']
      .flatMap((key) => {
        const call = callFor(...[before, room].map((it) => viewOf(it, { keys: [key] })));
        return call ? `${key}:${call.reason}` : [];
      })
      .join(' ');
  });
}

describe('a hidden tab', () => {
  it('is called for what the friend does in a game, and never for what its own player does', () => {
    const calls = {
      'O join': 'X:join',
      'X move 0': 'O:move',
      'X takeback': 'O:request',
      'X rename': '',
      'O decline': 'X:answer',
      'O rename': '',
      'O move 3': 'X:move',
      'O takeback': 'X:request',
      'X move 1': 'O:move',
      'O move 4': 'X:move',
      'X move 2': 'O:end',
      'O rematch': 'X:request',
      'X accept': 'O:answer',
      'O move 8': 'X:move',
      'X resign': 'O:end',
      'X leave': '',
    };
    expect(callsFor(...Object.keys(calls))).to.eql(Object.values(calls));
  });

  it('is called for a claim on either seat', () => {
    expect(callsFor('O join', 'phone claim').at(-1)).to.equal('X:request O:request');
  });
});
