import { aTimeout, fixture } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import '../../src/entries/index.ts';

export const X_WINS = [0, 3, 1, 4, 2];
export const TIE = [0, 1, 2, 4, 3, 5, 7, 6, 8];
const EVENTS = ['game-move', 'game-over', 'game-change', 'settings-change', 'game-error'];

export const mount = (attributes = '') => fixture(`<tic-tac-toe ${attributes}></tic-tac-toe>`);
export const mountPair = (attributes = '') => mount(`mode="two-player" ${attributes}`);

export const parts = (element, name) => [...element.shadowRoot.querySelectorAll(`[part~=${name}]`)];
export const part = (element, name) => parts(element, name)[0];
export const cells = (element) => parts(element, 'cell');
export const cellsWith = (element, name) =>
  cells(element).flatMap((cell, index) => (cell.part.contains(name) ? index : []));
export const focusedCell = (element) => cells(element).indexOf(element.shadowRoot.activeElement);
export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const statusOf = (element) => textOf(part(element, 'status'));
export const announced = (element) => textOf(element.shadowRoot.querySelector('[aria-live]'));
export const field = (element, name) => element.shadowRoot.querySelector(`[name=${name}]`);

export async function playAll(element, moves) {
  for (const cell of moves) {
    if (!element.play(cell)) throw new Error(`Cell ${cell} was refused.`);
  }
  await element.updateComplete;
}

const DOUBLE_CLICK_MS = 450;
const isWebKit = navigator.vendor.startsWith('Apple');
let lastClicked;

/** A single click of the real mouse. */
export async function click(node) {
  // WebKit's driver turns two quick clicks on one spot into a double click. The others never do.
  if (isWebKit && node === lastClicked) await aTimeout(DOUBLE_CLICK_MS);
  lastClicked = node;
  node.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = node.getBoundingClientRect();
  await sendMouse({ type: 'click', position: [x + width / 2, y + height / 2].map(Math.round) });
  await aTimeout(0);
}

/** Picks a value in the settings panel, opening it if need be. */
export async function choose(element, name, value) {
  if (!part(element, 'panel')) part(element, 'settings').click();
  await element.updateComplete;
  field(element, name).value = value;
  field(element, name).dispatchEvent(new Event('change', { bubbles: true }));
  await element.updateComplete;
}

/** A list that grows by `{ type, ...detail }` for each event heard. */
export function listen(target, types = EVENTS) {
  const heard = [];
  for (const type of types) {
    target.addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
  }
  return heard;
}

/** Gives the element an opponent that answers only when the test tells it to. */
export function manualOpponent(element) {
  const requests = [];
  element.opponent = (game, { signal }) =>
    new Promise((answer, fail) => requests.push({ game, signal, answer, fail }));
  return requests;
}

export async function until(isDone) {
  const deadline = Date.now() + 20_000;
  while (!isDone()) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${isDone}`);
    await aTimeout(5);
  }
}

/** Collects `console.warn` messages during each test of the calling suite. */
export function collectWarnings() {
  const warnings = [];
  const { warn } = console;
  beforeEach(() => {
    warnings.length = 0;
    console.warn = (message) => warnings.push(message);
  });
  afterEach(() => {
    console.warn = warn;
  });
  return warnings;
}
