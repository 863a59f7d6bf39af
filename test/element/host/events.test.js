import { aTimeout, expect, fixture } from '@open-wc/testing';
import {
  cells,
  click,
  listen,
  mount,
  mountPair,
  playAll,
  TIE,
  X_WINS,
} from '../../support/element.js';

const summary = (heard) => heard.map(({ type, reason }) => reason ?? type);

describe('events', () => {
  it('describe the move, the end and the change, in that order', async () => {
    const element = await mountPair();
    await playAll(element, X_WINS.slice(0, -1));
    const heard = listen(element);
    await click(cells(element)[2]);
    const { game, score } = element;
    const lines = [[0, 1, 2]];
    expect(heard).to.eql([
      { type: 'game-move', cell: 2, mark: 'X', by: 'player', game },
      {
        type: 'game-over',
        result: 'X wins',
        winner: 'X',
        lines,
        resigned: false,
        outcome: null,
        score,
        game,
      },
      { type: 'game-change', reason: 'move', state: 'won', game, score },
    ]);
  });

  it('give the outcome for the person', async () => {
    const element = await mount();
    const ends = listen(element, ['game-over']);
    for (const moves of [X_WINS, [0, 3, 1, 4, 8, 5], TIE]) {
      element.restart();
      element.opponent = (game) => moves[game.moves.length];
      for (const cell of moves.filter((_, index) => index % 2 === 0)) {
        element.play(cell);
        await aTimeout(0);
      }
    }
    expect(ends.map(({ outcome }) => outcome)).to.eql(['win', 'loss', 'tie']);
  });

  it('give a reason for each change, and are silent when nothing changed', async () => {
    const element = document.createElement('tic-tac-toe');
    const changes = listen(element, ['game-change']);
    element.mode = 'two-player';
    element.restart();
    element.resetScore();
    element.play(0);
    element.undo();
    X_WINS.forEach((cell) => element.play(cell));
    element.resetScore();
    element.restart();
    element.load(element.save());
    element.load({ ...element.save(), moves: [4] });
    element.size = 4;
    await aTimeout(0);
    const moves = Array(5).fill('move');
    expect(summary(changes)).to.eql([
      'move',
      'undo',
      ...moves,
      'score',
      'restart',
      'load',
      'settings',
    ]);
  });

  it('bubble out of a shadow root', async () => {
    const host = await fixture('<div></div>');
    host.attachShadow({ mode: 'open' }).innerHTML = '<tic-tac-toe mode="two-player"></tic-tac-toe>';
    const heard = listen(host.parentNode, ['game-move']);
    host.shadowRoot.firstChild.play(4);
    expect(heard.map(({ by }) => by)).to.eql(['script']);
  });

  it('are never nested, and a restart inside the last move still leaves the win', async () => {
    const element = await mountPair();
    await playAll(element, X_WINS.slice(0, -1));
    let inside;
    element.addEventListener('game-move', () => {
      element.restart();
      inside = [element.state, heard.length];
    });
    const heard = listen(element);
    element.play(2);
    expect(inside).to.eql(['idle', 0]);
    expect(summary(heard)).to.eql(['game-move', 'game-over', 'move', 'restart']);
    expect([heard[1].game.result, heard[2].state, element.score.X]).to.eql(['X wins', 'won', 1]);
  });

  it('let a listener answer the computer at once', async () => {
    const element = await mount();
    element.opponent = ({ board }) => board.lastIndexOf(null);
    const answers = [];
    element.addEventListener('game-move', ({ detail: { by, game } }) => {
      if (by === 'computer') answers.push(element.play(game.board.indexOf(null)), element.state);
    });
    element.play(0);
    await aTimeout(0);
    expect(answers).to.eql([true, 'oTurn', true, 'won']);
  });
});
