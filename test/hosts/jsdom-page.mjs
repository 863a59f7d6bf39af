// Loads the element into jsdom in the two ways that test runners do.
import { readFileSync } from 'node:fs';
import { JSDOM, VirtualConsole } from 'jsdom';

const dist = (file) => new URL(`../../dist/${file}`, import.meta.url);

function newWindow(faults, runScripts) {
  const virtualConsole = new VirtualConsole();
  for (const type of ['jsdomError', 'error', 'warn']) {
    virtualConsole.on(type, (fault) => faults.push(fault));
  }
  const options = { url: 'http://localhost/', runScripts, virtualConsole };
  return new JSDOM('<!doctype html><html lang="en">', options).window;
}

/** Like Jest: the code runs inside the window, and sees none of Node's globals. */
export function withSingleFile(faults) {
  const window = newWindow(faults, 'outside-only');
  window.eval(readFileSync(dist('tic-tac-toe.js'), 'utf8'));
  return window;
}

/** Like Vitest: the window's names are copied into Node, which then imports the package. */
export async function withPackage(faults) {
  const window = newWindow(faults);
  const isNew = (name) => !(name in globalThis) || /Event|Abort/.test(name);
  for (const name of Object.getOwnPropertyNames(window).filter(isNew)) {
    Object.defineProperty(globalThis, name, { configurable: true, get: () => window[name] });
  }
  await import(dist('lib/entries/index.js'));
  return window;
}
