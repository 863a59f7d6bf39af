// The element itself says what attributes mean: a spare one, never attached, is asked.
import type { TicTacToeElement } from '../src/entries/element.js';

/** Attributes and their text. A missing or empty one has its default. */
export type Attributes = Partial<Record<string, string>>;

/** Draws a part of the page from the game's attributes. */
export type View = (attributes: Attributes) => void;

const Game = customElements.get('tic-tac-toe') as typeof TicTacToeElement;

export const NAMES = Game.observedAttributes;

const propertyOf = (name: string): string => name.replace(/-./g, (dash) => dash[1].toUpperCase());

/** Through properties, since writing the value that an attribute already has must count too. */
export function write(game: TicTacToeElement, attributes: Attributes): TicTacToeElement {
  for (const name in attributes) Reflect.set(game, propertyOf(name), attributes[name]);
  return game;
}

function textOf(value: unknown): string {
  if (value === null || value === false) return '';
  return typeof value === 'object' ? JSON.stringify(value) : `${value}`;
}

const inForce = (game: TicTacToeElement): Attributes =>
  Object.fromEntries(NAMES.map((name) => [name, textOf(Reflect.get(game, propertyOf(name)))]));

/** The value of every attribute, given these. */
export const effectOf = (attributes: Attributes): Attributes =>
  inForce(write(new Game(), attributes));

/** Why values are refused, by attribute, in the words of the element's own warnings. */
export function problemsWith(attributes: Attributes): Attributes {
  const problems: Attributes = {};
  const { warn } = console;
  console.warn = (warning: string) => {
    const [problem, name] = warning.match(/([\w-]+)=.*/s)!;
    problems[name] = problem;
  };
  // Reading the state makes it apply what was written.
  void write(new Game(), { ...attributes, 'storage-key': '' }).state;
  console.warn = warn;
  return problems;
}

/** The fewest attributes that give a new element the settings that this one has in force. */
export function attributesOf(game: TicTacToeElement): Attributes {
  const attributes = inForce(game);
  const effect = JSON.stringify(effectOf(attributes));
  // A default may follow another setting, as the win length follows the size, so each is tried.
  for (const name of NAMES) {
    const isNeeded =
      attributes[name] && JSON.stringify(effectOf({ ...attributes, [name]: '' })) !== effect;
    if (!isNeeded) delete attributes[name];
  }
  return attributes;
}

/** Draws a view now, and again whenever the game's settings have changed. */
export function watchAttributes(game: TicTacToeElement, view: View): void {
  let drawn = '';
  function hostUpdated(): void {
    const settings = JSON.stringify(inForce(game));
    if (settings !== drawn) view(attributesOf(game));
    drawn = settings;
  }
  game.addController({ hostUpdated });
  hostUpdated();
}
