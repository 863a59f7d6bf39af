import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support.mjs';

export const snippetsIn = (text) =>
  [...text.matchAll(/^```(\w+)\n([^]*?)^```/gm)].map(([, language, code]) => ({ language, code }));

/** The code of the snippets under one heading of a page in `docs`. */
export function snippetsUnder(page, heading) {
  const sections = readFileSync(join(ROOT, 'docs', page), 'utf8').split(/^#+ /m);
  const snippets = snippetsIn(sections.find((text) => text.startsWith(`${heading}\n`)) ?? '');
  assert.ok(snippets.length, `${page} has no snippet under “${heading}”.`);
  return snippets.map(({ code }) => code);
}
