import type { TicTacToeElement } from '../src/element.js';
import { NAMES } from './attributes.js';
import type { Attributes, View } from './attributes.js';

const KINDS: [name: string, about: string, attributes: Attributes][] = [
  ['Classic', 'Lost? Review shows you why.', {}],
  ['Vanishing', 'Three marks each, and few ties.', { variant: 'vanishing' }],
  ['Misère', 'Make the computer finish a line.', { variant: 'misere' }],
  ['Five in a row', 'Watch out for open threes.', { size: '15' }],
  ['Puzzle', 'You are X. Win in two moves.', { position: 'XO./.X./..O', difficulty: 'hard' }],
  ['Emoji', 'Any short text can be a mark.', { xSymbol: '🦊', oSymbol: '🐸' }],
];

/** What tells one kind from another. A new name or level leaves the kind as it is. */
const TRAITS = ['variant', 'position', 'size', 'winLength', 'xSymbol', 'oSymbol'] as const;

/** A button for each kind of game. */
export function connectKinds(game: TicTacToeElement, group: Element, caption: Element): View {
  const buttons = KINDS.map(([textContent, , attributes]) => {
    const button = Object.assign(document.createElement('button'), { textContent });
    button.addEventListener('click', () => {
      const unset = Object.fromEntries(NAMES.map((name) => [name, null]));
      Object.assign(game, unset, { controls: 'all' }, attributes);
      game.restart();
    });
    return group.appendChild(button);
  });

  return (attributes) => {
    const current = KINDS.findIndex(([, , own]) =>
      TRAITS.every((name) => own[name] === attributes[name]),
    );
    buttons.forEach((button, index) => (button.ariaPressed = `${index === current}`));
    caption.textContent = KINDS[current]?.[1] ?? 'A game of your own.';
  };
}
