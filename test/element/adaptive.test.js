import { expect } from '@open-wc/testing';
import { chooseMove, createGame, play } from '../../src/entries/core.ts';
import {
  announced,
  choose,
  click,
  field,
  listen,
  mount,
  part,
  parts,
  textOf,
  TIE,
  until,
} from '../support/element.js';

const OPENING = [40, 41, 31];
const captions = (element) => parts(element, 'caption').map(textOf);

/** Ends a game for X, who is the person: as a `W`in, a `L`oss or a `T`ie. */
async function finish(element, result) {
  element.load({ moves: TIE.slice(0, -1) });
  if (result === 'T') element.play(TIE.at(-1));
  else element.resign(result === 'W' ? 'O' : 'X');
  await element.updateComplete;
}

describe('an adaptive computer', () => {
  beforeEach(() => localStorage.clear());

  for (const level of [1, 4, 10]) {
    it(`plays level ${level} at its strength`, async () => {
      const element = await mount('size="9" reply-delay="0" adaptive');
      const game = OPENING.reduce(play, createGame({ size: 9 }));
      for (const seed of [1, 2]) {
        element.seed = seed;
        element.load({ ...element.save(), moves: OPENING, level });
        await until(() => element.game.moves.length > OPENING.length);
        const strength = (level - 1) / 9;
        expect(element.game.moves.at(-1)).to.equal(await chooseMove(game, { strength, seed }));
      }
    });
  }

  for (const [attributes, results, level] of [
    ['', '', 4],
    ['', 'WWL', 5],
    ['', 'T', 4],
    ['', 'TT', 3],
    ['', 'LLLLLLLLLLW', 2],
    ['difficulty="hard"', 'WWWL', 9],
    ['strength="0.7"', 'W', 8],
  ]) {
    it(`is at level ${level} after "${results}" from ${attributes || 'the default'}`, async () => {
      const element = await mount(`adaptive ${attributes}`);
      for (const result of results) await finish(element, result);
      expect(captions(element)).to.eql([`Level ${level} of 10`]);
    });
  }

  it('announces its new level with the game’s end, and starts again when the score is reset', async () => {
    const element = await mount('adaptive');
    await finish(element, 'W');
    expect(announced(element)).to.match(/You win!.* Level 5 of 10$/);
    element.resetScore();
    await element.updateComplete;
    expect(captions(element)).to.eql(['Level 4 of 10']);
  });

  it('is chosen in the panel, and keeps its level over a reload', async () => {
    const page = 'controls="all" storage-key="game"';
    const first = await mount(page);
    const heard = listen(first, ['settings-change']);
    await choose(first, 'difficulty', 'adaptive');
    for (const result of 'LLLLLLW') await finish(first, result);
    const second = await mount(page);
    await click(part(second, 'settings'));
    expect([field(second, 'difficulty').value, captions(second)]).to.eql([
      'adaptive',
      ['Level 2 of 10'],
    ]);
    expect(heard.map(({ settings }) => [settings.adaptive, settings.difficulty])).to.eql([
      [true, 'medium'],
    ]);
  });

  it('can be turned off in the panel of a page that asks for it', async () => {
    const page = 'adaptive controls="all" storage-key="game"';
    await choose(await mount(page), 'difficulty', 'easy');
    const element = await mount(page);
    expect([element.adaptive, element.difficulty, captions(element)]).to.eql([false, 'easy', []]);
  });

  it('stays on when the page loads a save from before that setting was saved', async () => {
    const element = await mount('adaptive');
    element.load(await (await fetch('/test/fixtures/v1/untouched.json')).json());
    expect(element.adaptive).to.equal(true);
  });
});
