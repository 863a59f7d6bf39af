import type { TicTacToeElement } from '../src/entries/element.js';
import { write } from './attributes.js';
import type { Attributes, View } from './attributes.js';

/** What makes a kind. Who plays, their names and the level are no part of it. */
const PLAIN = {
  goal: '',
  variant: '',
  record: '',
  position: '',
  size: '',
  'win-length': '',
  'x-symbol': '',
  'o-symbol': '',
};

const PUZZLE = { goal: 'win', position: 'XO./.X./..O', 'human-mark': '', 'first-player': '' };

/** A caption must hold for either side, and for one player or two. */
const KINDS: [name: string, caption: string, attributes: Attributes][] = [
  ['Classic', 'Three in a row wins.', PLAIN],
  ['Vanishing', 'Three marks each, and few ties.', { ...PLAIN, variant: 'vanishing' }],
  ['Misère', 'Make the other side finish a line.', { ...PLAIN, variant: 'misere' }],
  ['Five in a row', 'Watch out for open threes.', { ...PLAIN, size: '15' }],
  ['Puzzle', 'X starts, and can win in two moves.', { ...PLAIN, ...PUZZLE }],
  ['Emoji', 'Any short text can be a mark.', { ...PLAIN, 'x-symbol': '🦊', 'o-symbol': '🐸' }],
];

/** A button for each kind of game. The element keeps each kind's game and score. */
export function connectKinds(game: TicTacToeElement, group: Element, caption: Element): View {
  const buttons = KINDS.map(([textContent, , attributes]) => {
    const button = Object.assign(document.createElement('button'), { textContent });
    button.addEventListener('click', () => {
      write(game, { ...attributes, labels: '', solution: '', disabled: '' });
    });
    return group.appendChild(button);
  });

  return (attributes) => {
    const current = KINDS.findIndex(([, , own]) =>
      Object.entries(own).every(([name, value]) => value === (attributes[name] ?? '')),
    );
    buttons.forEach((button, index) => (button.ariaPressed = `${index === current}`));
    caption.textContent = KINDS[current]?.[1] ?? 'A game of your own.';
  };
}
