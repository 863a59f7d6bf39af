// The room as it is shipped: its script, its entry, the demo, and the manual's few lines.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { build } from 'esbuild';
import { gzipSize, SIZE_LIMITS } from '../../scripts/size.mjs';
import { onDisk } from './demo-support.mjs';
import { accept, invite, PHONE, site, takeTurns, visit } from './room-pages.mjs';
import { start } from './rooms-support.mjs';
import { snippetsUnder } from './snippets.mjs';
import { cell, installPacked, part, ROOT, run, typeCheck } from './support.mjs';

const { folder } = installPacked('socket.io', 'socket.io-client', 'libsql', 'express');
const write = (name, text) => (writeFileSync(join(folder, name), text), name);
const built = (name) => readFileSync(join(ROOT, 'dist', name), 'utf8');

it('has a script within its size limit, in ASCII, and none of it is in the board’s', () => {
  const size = gzipSize(built('tic-tac-toe-room.js'));
  assert.ok(size <= SIZE_LIMITS.room, `${size} bytes after gzip -9`);
  assert.doesNotMatch(built('tic-tac-toe-room.js'), /[^\0-\x7f]/);
  assert.doesNotMatch(built('tic-tac-toe.js'), /WebSocket|Play a friend|room-languages/);
});

it('has a typed entry, which a server can import and a bundler keeps with its language', async () => {
  const source = `import 'tic-tac-toe-element/locales/fr';\nimport 'tic-tac-toe-element/room';\n`;
  run('node', [write('entry.js', source)], folder);
  const use = `const room = document.createElement('tic-tac-toe-room');
    room.messages = { invite: 'Go' };
    room.addEventListener('room-change', ({ detail }) => detail.state === room.state);
    // @ts-expect-error
    room.state = 'local';`;
  typeCheck(folder, [write('typed.ts', source + use)]);

  const entryPoints = [join(folder, 'entry.js')];
  const options = { entryPoints, bundle: true, write: false, minify: true };
  const [{ text }] = (await build(options)).outputFiles;
  const room = '<tic-tac-toe-room lang="fr"><tic-tac-toe></tic-tac-toe></tic-tac-toe-room>';
  const x = await invite((await site(`${room}<script>${text}</script>`)).url);
  await x.says(/^Envoyez ce lien à un ami./);
});

it('says in the demo how to start a server, where there is none', async () => {
  const x = await visit(onDisk('examples/friend.html'));
  await x.press('invite');
  await x.says('The server cannot be reached.');
  assert.match(await x.page.$eval('.example', ({ innerText }) => innerText), /run npm start/);
});

it('lets two phones play five in a row in two languages, through a crash, and review it', async () => {
  const [, html, js] = snippetsUnder('online.md', 'On your own site');
  cpSync(join(folder, 'node_modules/tic-tac-toe-element/dist'), join(folder, 'public'), {
    recursive: true,
  });
  for (const language of ['de', 'ja']) {
    const page = `${html}<html lang="${language}"><script src="locales/${language}.js"></script>`;
    write(`public/${language}.html`, page);
  }
  write('public/favicon.ico', '');
  write('server.mjs', `${js}console.log('http://localhost:' + server.address().port);`);
  const server = await start({}, { cwd: folder, argv: [process.execPath, 'server.mjs'] });

  const x = await invite(`${server.url}/de.html`, { viewport: PHONE });
  const link = (await x.link()).replace('de.html', 'ja.html');
  const o = await accept(link, 'ゆき', { viewport: PHONE });
  await x.says('ゆき ist dabei. Du spielst X.');
  // On cells this small, a finger aims with one tap and plays with the next.
  for (const player of [x, o]) {
    const aim = player.play;
    player.play = (index) => aim(index).then(() => player.page.tap(cell(index)));
  }
  const moves = [112, 97, 113, 98, 114, 99, 115, 100, 116];
  await takeTurns([x, o], moves.slice(0, 4));

  await server.stop('SIGKILL');
  await x.says('Keine Verbindung. Neuer Versuch…');
  await o.says('接続がありません。再接続中…');
  await server.startAgain();
  await takeTurns([x, o], moves.slice(4));

  for (const player of [x, o]) {
    assert.deepEqual(await player.heard('game-move', 'cell'), moves);
    assert.deepEqual(await player.heard('game-over', 'winner'), ['X']);
    await player.page.tap(part('review'));
    await player.reaches(() => player.page.$(part('previous')).then(Boolean), true);
  }
  assert.match(await o.page.$eval(part('status'), ({ innerText }) => innerText), /行/);
});
