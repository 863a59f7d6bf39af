// Each example is a whole page. The site shows it at work, above its source.
import { basename } from 'node:path';
import { codeBlock } from './code.mjs';
import { CONTENTS, read } from './contents.mjs';
import { download, languageDownloads } from './downloads.mjs';

/** An example's heading and first paragraph, the rest of it, and its style for that rest alone. */
export function partsOf(source) {
  const [, style] = source.match(/<style>([^]*)<\/style>/);
  const [, lead, rest] = source.match(/<main>([^]*?<\/p>)([^]*)<\/main>/);
  return {
    head: `<style>.example { ${style.replace(' main {', ' & {')} }</style>`,
    lead,
    example: `<div class="example">${rest}</div>`,
  };
}

function howToSave(name, source) {
  const page = download(name, `data:text/html;charset=utf-8,${encodeURIComponent(source)}`);
  const [script] = source.match(/tic-tac-toe(-room)?\.js/);
  const steps = `Save ${page} and ${download(script)} in one folder, and open the page.`;
  if (!source.includes('locales/')) return steps;
  return `${steps} Put the languages that you want in <code>locales/</code> there: ${languageDownloads()}.`;
}

export const examplePages = () =>
  [...CONTENTS.Examples, ...CONTENTS.Recipes].map((page) => {
    const source = read(page.file);
    const { head, lead, example } = partsOf(source);
    const body = `${lead}<div class="frame">${example}</div>
      <h2>Take it with you</h2>
      <p>${howToSave(basename(page.file), source)}</p>
      ${codeBlock(source, 'html')}`;
    return { ...page, head, body };
  });
