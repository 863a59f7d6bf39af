import { expect } from '@open-wc/testing';
import { cells, mountPair, part, parts, playAll, statusOf } from '../../support/element.js';
import { messagesOf, TRANSLATIONS } from '../../support/languages.js';

const axesOf = (element) =>
  parts(element, 'axis').map(({ children }) =>
    [...children].map((name) => name.innerText).join(' '),
  );

describe('coordinates', () => {
  it('letter the columns and count the rows from the bottom, until they are turned off', async () => {
    const element = await mountPair('coordinates size="4"');
    expect(axesOf(element)).to.eql(['4 3 2 1', 'a b c d']);
    expect(cells(element)[1].ariaLabel).to.equal('b4: empty');
    element.coordinates = false;
    await element.updateComplete;
    expect([axesOf(element), cells(element)[1].ariaLabel]).to.eql([[], 'Row 1, column 2: empty']);
  });

  it('stand clear of the cells and inside the game, which keeps its size', async () => {
    const plain = await mountPair('size="15" controls="none" style="width: 280px"');
    const element = await mountPair('coordinates size="15" controls="none" style="width: 280px"');
    const [host, board, rows, columns] = [
      element,
      part(element, 'board'),
      ...parts(element, 'axis'),
    ].map((node) => node.getBoundingClientRect());
    expect(host.height).to.equal(plain.getBoundingClientRect().height);
    expect(rows.right).to.be.below(board.left);
    expect(columns.top).to.be.above(board.bottom);
    expect(columns.bottom).to.be.at.most(host.bottom);
    expect(board.right).to.be.at.most(host.right + 0.1);
  });

  it('name the cell of a hint, also in a page’s own message with a row and a column', async () => {
    const element = await mountPair('coordinates');
    await playAll(element, [0, 3, 1, 4]);
    await element.hint();
    await element.updateComplete;
    expect(statusOf(element)).to.equal('c3 wins the game.');
    element.messages = { winHint: 'File {column}, rank {row}!' };
    await element.updateComplete;
    expect(statusOf(element)).to.equal('File c, rank 3!');
  });

  it('name cells in every language', async () => {
    const element = await mountPair('coordinates');
    for (const language of TRANSLATIONS) {
      element.messages = await messagesOf(language);
      await element.updateComplete;
      expect(cells(element)[7].ariaLabel, language).to.match(/^b1\s?[:：]/);
    }
  });
});
