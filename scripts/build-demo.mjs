// Gathers the demo and the built scripts in site/, a folder that any static host can serve.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('site', { recursive: true, force: true });
cpSync('demo', 'site', { recursive: true, filter: (path) => !/\.(ts|json)$/.test(path) });
// The examples look for the script beside them, as they will on a reader's disk.
for (const folder of ['site', 'site/examples']) {
  cpSync('dist', folder, { recursive: true, filter: (path) => !path.endsWith('lib') });
}
await build({ entryPoints: ['demo/main.ts'], outfile: 'site/main.js', bundle: true });

const STYLE = `<style>
  :root { background: Canvas; }
  body > header, body > footer { max-width: 66rem; margin: 1rem auto; }
  body > footer { margin-top: 3rem; border-top: 1px solid #8886; }
  body > footer pre { padding: 1rem; border-radius: 0.5rem; background: #8881; overflow: auto; font-size: 0.8rem; }
</style>`;

const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const download = (name, href = name) => `<a href="${href}" download="${name}">${name}</a>`;
const languages = readdirSync('dist/locales')
  .filter((name) => name.endsWith('.js'))
  .map((name) => download(name, `locales/${name}`));

/** Adds the way back and the source, neither of which belongs in a reader's copy. */
function framed(name, source) {
  const page = download(name, `data:text/html;charset=utf-8,${encodeURIComponent(source)}`);
  const extras = source.includes('locales/')
    ? `Put the languages that you want in <code>locales/</code> there: ${languages.join(', ')}.`
    : '';
  const header = '<header><a href="../index.html">← &lt;tic-tac-toe&gt;</a></header>';
  const footer = `<footer>
    <h2>This page’s source</h2>
    <p>Save ${page} and ${download('tic-tac-toe.js')} in one folder, and open the page. ${extras}</p>
    <pre tabindex="0"><code>${escape(source)}</code></pre>
  </footer>`;
  return source
    .replace('</head>', (end) => `<link rel="icon" href="data:," />${STYLE}${end}`)
    .replace('<body>', (start) => start + header)
    .replace('</body>', (end) => footer + end);
}

for (const name of readdirSync('demo/examples').filter((name) => name.endsWith('.html'))) {
  const source = readFileSync(`demo/examples/${name}`, 'utf8');
  writeFileSync(`site/examples/${name}`, framed(name, source));
}
