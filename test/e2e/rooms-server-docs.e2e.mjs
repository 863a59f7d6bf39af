// Follows docs/online.md from the packed package, in a new folder.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { before, it } from 'node:test';
import { accept, invite, pressInTurn, untilState, usePhones } from './phones.mjs';
import { usePostgres } from './postgres.mjs';
import {
  afterTest,
  freePort,
  launch,
  listen,
  newFolder,
  pair,
  refusal,
  start,
  takeTurns,
  until,
  visitor,
} from './rooms-support.mjs';
import { snippetsUnder } from './snippets.mjs';
import { htmlPage, part, ROOT, run, typeCheck, untilShown } from './support.mjs';

const phone = usePhones();
const postgres = usePostgres();
const scratch = newFolder();
const project = join(scratch, 'my-game');
const [setUp, page, withExpress, withNode] = snippetsUnder('online.md', 'On your own site');
const QUICKLY = 'export npm_config_prefer_offline=true npm_config_audit=false\n';
const COMMAND = { cwd: project, argv: [process.execPath, 'node_modules/.bin/tic-tac-toe-server'] };

const write = (name, text) => writeFileSync(join(project, name), text);
const startScript = (lines) =>
  start(
    { ...process.env, PORT: '0' },
    { cwd: project, argv: ['sh', '-ec', QUICKLY + lines], detached: true },
  );

/** Launches a server that does not print its address. */
async function serve(port, options) {
  const server = launch({ PORT: port }, options);
  server.url = `http://127.0.0.1:${port}`;
  await until(() => fetch(server.url).catch(() => false));
  return server;
}

function runSnippet(code, port) {
  write('server.mjs', code);
  return serve(port, { cwd: project, argv: [process.execPath, 'server.mjs'] });
}

function hide(name) {
  const folder = join(project, 'node_modules', name);
  renameSync(folder, `${folder}-hidden`);
  afterTest(() => renameSync(`${folder}-hidden`, folder));
}

before(() => {
  // A stand-in for the clone, already built, so that packing has no script to run.
  const clone = join(scratch, 'clone');
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  cpSync(join(ROOT, 'dist'), join(clone, 'dist'), { recursive: true });
  writeFileSync(join(clone, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  run('sh', ['-ec', QUICKLY + setUp], clone);
});

it('with Express, two phones play five in a row in two languages, through a crash', async () => {
  write('public/index.html', page);
  const spanish = '<html lang="es"><script src="locales/es.js"></script>';
  write('public/es.html', page.replace('<script', `${spanish}$&`));
  const port = await freePort();
  const first = await runSnippet(withExpress, port);
  const x = await phone(first.url);
  const link = await invite(x);
  const o = await accept(await phone(link.replace('/?', '/es.html?')));
  await pressInTurn([x, o], [112, 0, 113, 1]);

  await first.stop();
  await untilState(x, 'reconnecting');
  const second = await runSnippet(withExpress, port);
  await Promise.all([x, o].map((each) => untilState(each, 'playing')));
  await pressInTurn([x, o], [114, 2, 115, 3, 116]);
  await until(() => second.output);
  assert.equal(second.output, "{ X: '', O: '' } X\n");
  assert.match(await o.$eval(part('review'), ({ innerText }) => innerText), /Repasar/);
  await o.locator(part('review')).click();
  await untilShown(o, part('previous'));
});

it('with plain Node, serves the site and rooms', async () => {
  const server = await runSnippet(withNode, await freePort());
  await takeTurns(await pair(server, { path: '/play' }), [0]);
  assert.equal(await (await fetch(`${server.url}/play`)).text(), 'My site');
});

it('serves a static page on another origin, and no other origin', async () => {
  const [command, tag] = snippetsUnder('online.md', 'A static page, with a server elsewhere');
  const script = readFileSync(join(project, 'public/tic-tac-toe-room.js'));
  const site = await listen(
    createServer(({ url }, response) => {
      const body = `<script src="room.js"></script>${tag.replace('https://play.example.com', server.url)}`;
      response.end(url === '/room.js' ? script : htmlPage(body));
    }),
  );
  const server = await startScript(command.replace('https://example.com', site.url));
  const x = await phone(site.url);
  await pressInTurn([x, await accept(await phone(await invite(x)))], [4, 0]);
  assert.equal(await visitor(server).isLetIn, false);
});

it('works behind nginx', async () => {
  const [location] = snippetsUnder('online.md', 'Behind a proxy');
  const [server, port, cwd] = [await start({}, COMMAND), await freePort(), newFolder()];
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(cwd, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {}
     http {
       access_log off; ${folders.map((name) => `${name}_temp_path ${name};`).join(' ')}
       server { listen 127.0.0.1:${port}; ${location.replace('http://127.0.0.1:8080', server.url)} }
     }`,
  );
  const argv = ['/usr/sbin/nginx', '-p', cwd, '-c', 'nginx.conf', '-e', 'stderr'];
  const x = await phone(`${(await serve(port, { cwd, argv })).url}/game`);
  await pressInTurn([x, await accept(await phone(await invite(x)))], [4, 0]);
});

it('has types that need no package but those of Node', () => {
  for (const name of ['socket.io', 'libsql']) hide(name);
  write(
    'typed.mts',
    `import { createServer } from 'node:https';
     import { attachRooms } from 'tic-tac-toe-element/server';
     import type { FinishedGame, Rooms } from 'tic-tac-toe-element/server';
     const onGameOver = ({ winner }: FinishedGame): 'X' | 'O' | null => winner;
     const rooms: Rooms = await attachRooms(createServer(), { onGameOver });
     // @ts-expect-error
     await attachRooms(createServer(), { database: rooms });`,
  );
  typeCheck(project, ['--types', 'node', 'typed.mts']);
});

it('names a missing package with its install line', async () => {
  const DATABASE_URL = 'postgres://127.0.0.1:1/none';
  assert.match(
    await refusal({ DATABASE_URL }, COMMAND),
    /pg is missing. Run: npm install socket.io pg\n/,
  );
  for (const name of ['libsql', 'socket.io']) {
    hide(name);
    const line = `The package ${name} is missing. Run: npm install socket.io libsql\n`;
    assert.equal(await refusal({}, COMMAND), line);
  }
});

it('runs several instances on PostgreSQL, with no libsql', async () => {
  const [lines] = snippetsUnder('online.md', 'Several instances');
  const [install, command] = lines.replace(/postgres:\S+/, await postgres.create()).split('\n');
  run('sh', ['-ec', QUICKLY + install], project);
  hide('libsql');
  const [a, b] = await Promise.all([startScript(command), startScript(command)]);
  await takeTurns(await pair(a, { other: b }), [4, 0]);
});
