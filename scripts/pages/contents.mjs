// What the site holds, in the order of its navigation.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

export const read = (file) => readFileSync(file, 'utf8');

/** The README's table of docs gives the order. A page that it leaves out comes last. */
function manual() {
  const rows = read('README.md').matchAll(/^\| *\[(.+?)\]\((docs\/[\w-]+\.md)\) *\| *(.*?) *\|/gm);
  const pages = [...rows].map(([, title, file, about]) => ({ title, file, about }));
  for (const file of readdirSync('docs').map((name) => `docs/${name}`)) {
    if (!file.endsWith('.md') || pages.some((page) => page.file === file)) continue;
    pages.push({ title: read(file).match(/^# (.+)/m)[1], file, about: '' });
  }
  return pages.map((page) => ({ ...page, path: `docs/${basename(page.file, '.md')}.html` }));
}

const examples = (abouts) =>
  Object.entries(abouts).map(([name, about]) => {
    const file = `demo/examples/${name}.html`;
    const [, title] = read(file).match(/<title>(.+)<\/title>/);
    return { title, file, about, path: `examples/${name}.html` };
  });

export const CONTENTS = {
  Manual: [
    {
      title: 'Getting started',
      file: 'README.md',
      about: 'What it is, how to get it, and its limits',
      path: 'docs/index.html',
    },
    ...manual(),
    {
      title: 'Changelog',
      file: 'CHANGELOG.md',
      about: 'What is new, and how to upgrade',
      path: 'docs/changelog.html',
    },
  ],
  Examples: examples({
    embed: 'The smallest page that plays',
    friend: 'Send a link, and play online',
    lesson: 'A lesson with exercises',
    puzzles: 'A worksheet, one tag for each',
    themes: 'Four looks in CSS alone',
    languages: 'The game follows the page',
    'two-tabs': 'A seat each, while others watch',
  }),
  Recipes: examples({
    'best-of-five': 'A match with an end',
    ladder: 'Ten levels, remembered',
    share: 'The game in the address',
    sound: 'With a mute button',
    computers: 'Sit back and watch',
    bot: 'One function plays the other side',
  }),
};

export const REVIEW = {
  title: 'Review a game',
  file: 'demo/review.html',
  about: 'Paste a game of five in a row, and see where it turned.',
  path: 'review.html',
};

export const LICENCE = { title: 'Licence', file: 'LICENSE', path: 'licence.html' };
