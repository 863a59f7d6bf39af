// Every language on a phone of 320 px, which leaves the game 304.
import { aTimeout, expect } from '@open-wc/testing';
import { mount, part, parts, statusOf, TIE, until, X_WINS } from '../support/element.js';
import { LANGUAGES, messagesOf } from '../support/languages.js';

const WIDTH = 304;
/** A wide font, such as DejaVu Sans, makes the toolbar up to 16 px longer than the tests' own. */
const SPARE = 24;
const LOST = [0, 4, 1, 2, 8, 6];
const PUZZLE = 'goal="win" position="XO./.X./..O"';

const mountOnPhone = (attributes) =>
  mount(`${attributes} controls="all" style="width: ${WIDTH}px"`);

const load = (moves) => (game) => game.load({ moves });
const play = (cell) => (game) => game.play(cell);
const press = (name) => async (game) => {
  await until(() => part(game, name)?.getAttribute('aria-disabled') !== 'true' && part(game, name));
  part(game, name).click();
};
const review = [load(LOST), press('review')];

/**
 * The steps that reach each look of the status, the message that it then shows, and the others
 * that take the same look. A plus joins two that are shown together.
 */
const SCENES = {
  'a turn': { shows: 'yourTurn', others: 'turn waiting' },
  'a wait': { steps: [play(0)], shows: 'thinking' },
  'a win': {
    attributes: 'mode="two-player"',
    steps: [load(X_WINS)],
    shows: 'wins',
    others: 'youWin youWin+resigned wins+youResigned wins+resigned',
  },
  'a loss': { steps: [load(LOST)], shows: 'wins' },
  'a tie': { steps: [load(TIE)], shows: 'tie' },
  'a hint': {
    steps: [load([0, 3, 1, 4]), press('hint')],
    shows: 'winHint',
    others: `blockHint forkHint bestHint forcedWinHint onlyDefenceHint onlySafeHint defenceHint
      likelyHint loadFailed noDefenceHint chanceHint lostHint seeking failed tapAgain fadingTaken restartQuestion resetQuestion`,
  },
  'a review': {
    steps: review,
    shows: 'losingMove',
    others: `judging reviewStart goodMove unknownMove attackedMove lostMove undefendedMove
      slowWinMove losingWinMove+deepWin missedWinMove+deepWin noMistake youMadeNoMistake
      doubtfulMove otherMove noMistakeFound doubtfulMove otherMove whyLine whyTie whyMaybe whyLikely thinking+mayBeLost
      noWinFound notJudged winGone+likelyHint winGone+noDefenceHint`,
  },
  practice: { steps: [...review, press('try')], shows: 'yourTurn' },
  'a puzzle': { attributes: PUZZLE, shows: 'winTask', others: 'holdTask stopTask rightMove' },
  'a wrong move': {
    attributes: PUZZLE,
    steps: [play(2)],
    shows: 'wrongTies',
    others: 'wrongLoses wrongDelays notSolution',
  },
  'a solved puzzle': {
    attributes: 'goal="win" position="XX./OO./..."',
    steps: [play(2)],
    shows: 'solved',
    others: 'attackStopped',
  },
  'the settings': { attributes: 'size="4"', steps: [press('settings')], shows: 'yourTurn' },
};

/** With the longest numbers that a board has. */
const filled = (text, words) =>
  text
    .replace('{name}', words.computer)
    .replace('{mark}', 'X')
    .replace(/\{(cell|Cell|betterCell)\}/g, words.cell)
    .replace(/\{\w+\}/g, '15');

const boardTop = (game) =>
  part(game, 'board').getBoundingClientRect().top - game.getBoundingClientRect().top;

const overflows = (game) =>
  [game, ...parts(game, 'button')].some((box) => box.scrollWidth > box.clientWidth);

/** A word that is too long for its button does not overflow: it is broken over two lines. */
const brokenWords = (game) =>
  parts(game, 'button')
    .flatMap((button) => [...button.childNodes].filter((node) => node instanceof Text))
    .flatMap((text) =>
      [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? word : [];
      }),
    );

describe('on a small phone, in every language', () => {
  let translations;
  before(async () => (translations = await Promise.all(LANGUAGES.map(messagesOf))));

  for (const [name, { attributes = '', steps = [], shows, others }] of Object.entries(SCENES)) {
    it(`${name} fits and leaves the board in place, and fits with 200% text`, async () => {
      const game = await mountOnPhone(`${attributes} reply-delay="100000"`);
      const top = boardTop(game);
      game.messages = { [shows]: 'Reached' };
      for (const step of steps) await step(game);
      await until(() => statusOf(game) === 'Reached');

      const faults = [];
      async function withEachSentence(check) {
        for (const [index, words] of translations.entries()) {
          game.lang = LANGUAGES[index];
          for (const keys of [shows, ...(others?.split(/\s+/) ?? [])]) {
            const text = keys
              .split('+')
              .map((key) => filled(words[key], words))
              .join(' ');
            game.messages = { [shows]: text };
            await game.updateComplete;
            expect(statusOf(game)).to.equal(text.replace(/\s/g, ' '));
            check((fault) => faults.push(`${game.lang} ${keys}: ${fault}`));
          }
        }
      }
      await withEachSentence((note) => {
        if (Math.abs(boardTop(game) - top) > 0.5) note('moves the board');
        if (overflows(game)) note('overflows');
        for (const word of brokenWords(game)) note(`breaks ${word}`);
      });
      game.style.fontSize = '32px';
      await withEachSentence((note) => overflows(game) && note('overflows at 200%'));
      expect(faults.join('\n')).to.equal('');
    });
  }

  it('the toolbar is one row in play, after the game and in a review, with room for a wider font', async () => {
    const game = await mountOnPhone('');
    game.style.width = `${WIDTH - SPARE}px`;
    const wrapped = [];
    for (const step of [() => {}, ...review]) {
      await step(game);
      if (step === review.at(-1)) await until(() => part(game, 'next'));
      for (const lang of LANGUAGES) {
        game.lang = lang;
        game.requestUpdate();
        await aTimeout(0);
        const buttons = [
          ...part(game, 'restart').parentNode.querySelectorAll('button:not([hidden])'),
        ];
        if (new Set(buttons.map(({ offsetTop }) => offsetTop)).size > 1)
          wrapped.push(`${lang}: ${buttons.map(({ innerText }) => innerText)}`);
      }
    }
    expect(wrapped.join('\n')).to.equal('');
  });

  for (const controls of [
    'all',
    'restart undo',
    'restart undo review',
    'restart undo review settings',
  ]) {
    it(`Play again never stands where Undo stood, with controls="${controls}"`, async () => {
      const game = await mountOnPhone(`controls="${controls}"`);
      const covered = [];
      for (const lang of LANGUAGES) {
        game.lang = lang;
        game.load({ moves: LOST.slice(0, -2) });
        await aTimeout(0);
        const undo = part(game, 'undo').getBoundingClientRect();
        for (const step of [load(LOST), (game) => controls === 'all' && game.review()]) {
          await step(game);
          await game.updateComplete;
          const { right, bottom } = part(game, 'restart').getBoundingClientRect();
          if (right > undo.left && bottom > undo.top) covered.push(lang);
        }
      }
      expect(covered.join()).to.equal('');
    });
  }

  it('brackets stay on one line with the row or column inside them', async () => {
    const game = await mountOnPhone('lang="ru"');
    for (const step of review) await step(game);
    await until(() => statusOf(game).includes('('));
    const unbroken = [...part(game, 'status').querySelectorAll('bdi')];
    expect(unbroken.map(({ textContent }) => textContent)).to.eql([
      'X',
      '(строка 3,',
      'столбец 3)',
      '(строка 3,',
      'столбец 1).',
    ]);
  });

  it('no choice in the settings is cut', async () => {
    const game = await mountOnPhone('size="4"');
    await press('settings')(game);
    const cut = [];
    for (const lang of LANGUAGES) {
      game.lang = lang;
      game.requestUpdate();
      await game.updateComplete;
      const selects = game.shadowRoot.querySelectorAll('select');
      expect(selects.length).to.be.above(0);
      for (const select of selects) {
        const given = select.offsetWidth;
        select.style.width = 'max-content';
        if (select.offsetWidth > given) cut.push(`${game.lang} ${select.name}`);
        select.style.width = '';
      }
    }
    expect(cut.join('\n')).to.equal('');
  });
});
