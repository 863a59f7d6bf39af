// Follows docs/online.md from the packed package, in a new folder.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { before, it } from 'node:test';
import { attachRooms } from 'tic-tac-toe-element/server';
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
  X_WINS,
} from './rooms-support.mjs';
import { snippetsUnder } from './snippets.mjs';
import { htmlPage, part, read, ROOT, run, typeCheck, untilShown } from './support.mjs';

const phone = usePhones();
const postgres = usePostgres();
const scratch = newFolder();
const project = join(scratch, 'my-game');
const [setUp, page, withExpress] = snippetsUnder('online.md', 'On your own site');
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
  for (const folder of ['dist', 'demo/club']) {
    cpSync(join(ROOT, folder), join(clone, folder), { recursive: true });
  }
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
  assert.match(await o.$eval(part('review'), ({ innerText }) => innerText), /Repaso/);
  await o.locator(part('review')).click();
  await untilShown(o, part('previous'));
});

it("refuses Koa's and Fastify's apps as it does Express's, and takes their servers", async () => {
  run('sh', ['-ec', `${QUICKLY}npm install koa@3 fastify@5`], project);
  const load = createRequire(join(project, 'server.mjs'));
  const [koa, fastify] = [new (load('koa'))(), load('fastify')()];
  for (const app of [load('express')(), koa, fastify]) {
    await assert.rejects(attachRooms(app), /takes an HTTP server/);
  }
  koa.use((context) => (context.body = 'My site'));
  await fastify.get('/', async () => 'My site').ready();
  for (const server of [createServer(koa.callback()), fastify.server]) {
    const rooms = await attachRooms(server, { database: join(newFolder(), 'rooms.db') });
    afterTest(() => rooms.close());
    const site = await listen(server);
    await takeTurns(await pair(site), [0]);
    await takeTurns(await pair(site, { transports: ['polling'] }), [0]);
    assert.equal(await (await fetch(site.url)).text(), 'My site');
  }
});

it('stops with the line for SIGTERM, though players are connected', async () => {
  const [line] = snippetsUnder('online.md', 'Health and shutdown');
  const server = await runSnippet(withExpress + line, await freePort());
  await Promise.all([pair(server), pair(server, { transports: ['polling'] })]);
  assert.deepEqual([await server.stop('SIGTERM'), server.errors], [0, '']);
});

it("lets the club's members pair up, find their game and play it on any device", async () => {
  const [install, copy, command] = snippetsUnder('online.md', 'Accounts')[0].split('\n');
  run('sh', ['-ec', `${QUICKLY}${install}\n${copy}`], project);
  const argv = [process.execPath, command.replace('node ', '')];
  const club = await serve(await freePort(), { cwd: project, argv });
  async function choose(page, name, action) {
    await page.select('form select', name);
    await Promise.all([page.waitForNavigation(), page.locator(`[formaction="${action}"]`).click()]);
    return page;
  }
  const signIn = async (name) => choose(await phone(club.url), name, '/sign-in');
  async function resume(name) {
    const page = await signIn(name);
    const link = await page.waitForSelector('ul a');
    assert.equal(await link.evaluate(({ innerText }) => innerText), 'Ana – Bo: your turn');
    await Promise.all([page.waitForNavigation(), link.click()]);
    await untilState(page, 'playing');
    return page;
  }

  const laptop = await choose(await signIn('Ana'), 'Bo', '/games');
  const guest = await phone(laptop.url());
  await untilState(guest, 'watching');
  await pressInTurn([laptop, guest], [112]);
  const bo = await resume('Bo');
  await pressInTurn([bo, laptop], [0]);
  await pressInTurn([await resume('Ana'), bo], [113, 1, 114, 2, 115, 3, 116]);
  await until(() => club.output.includes("1 { X: 'u0', O: 'u1' } X"));

  await choose(guest, 'Bo', '/sign-in');
  await untilState(guest, 'playing');
  await guest.waitForSelector('[formaction="/games"]:not([hidden])');
  assert.equal(await guest.$('ul a'), null);
  await guest.locator('tic-tac-toe-room >>>> [part~=leave]').click();
  await guest.waitForSelector('ul a');

  const forged = { cookie: `session=${btoa('{"id":"u0"}')}`, origin: club.url };
  assert.equal((await visitor(club, { extraHeaders: forged }).create()).refusal, 'sign-in');
  assert.equal((await fetch(`${club.url}/games`)).status, 401);
  assert.equal((await fetch(`${club.url}/healthz`)).status, 200);
  assert.deepEqual([await club.stop('SIGTERM'), club.errors], [0, '']);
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

/** Starts nginx as the manual has it, in front of these servers. */
async function nginx(...servers) {
  const [port, cwd] = [await freePort(), newFolder()];
  const upstreams = servers.map(({ url }) => `server ${new URL(url).host};`).join(' ');
  const lines = snippetsUnder('online.md', 'Behind a proxy')[0]
    .replace('server 127.0.0.1:8080;', upstreams)
    .replace('listen 80;', `listen 127.0.0.1:${port};`);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(cwd, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {}
     http {
       access_log off; ${folders.map((name) => `${name}_temp_path ${name};`).join(' ')}
       ${lines}
     }`,
  );
  const argv = ['/usr/sbin/nginx', '-p', cwd, '-c', 'nginx.conf', '-e', 'stderr'];
  return serve(port, { cwd, argv });
}

it("works behind nginx, which limits an address's connections", async () => {
  const front = await nginx(await start({}, COMMAND));
  const x = await phone(`${front.url}/game`);
  const o = await accept(await phone(await invite(x)));
  const crowd = Array.from({ length: 110 }, () => visitor(front, { path: '/game/rooms' }).isLetIn);
  assert.ok((await Promise.all(crowd)).includes(false));
  await until(() => front.errors.includes('limiting connections'));
  await pressInTurn([x, o], [4, 0]);
});

it("limits an address's arrivals behind nginx, but not a player's polls", async () => {
  const front = await nginx(await start({}, COMMAND));
  const players = await pair(front, { path: '/game/rooms', transports: ['polling'] });
  await until(async () => (await fetch(`${front.url}/game/`, { method: 'HEAD' })).status === 503);
  await takeTurns(players, X_WINS);
});

for (const [index, kind] of ['SQLite', 'PostgreSQL'].entries()) {
  it(`backs up ${kind} during play, and an open page follows the restored room`, async () => {
    const [backUp, restore] = snippetsUnder('online.md', 'Backups').map(
      (lines) => lines.split('\n')[index],
    );
    const DATABASE_URL = index ? await postgres.create() : 'rooms.db';
    const server = await start({ DATABASE_URL });
    const shell = (line) => run('sh', ['-ec', `DATABASE_URL=${DATABASE_URL}; ${line}`], server.cwd);
    const x = await phone(server.url);
    const o = await accept(await phone(await invite(x)));
    await pressInTurn([x, o], [4]);
    shell(backUp);
    await pressInTurn([o, x], [0, 8]);
    await server.stop();
    shell(restore);
    await server.startAgain();
    for (const page of [x, o]) await until(() => read(page, ({ game }) => `${game.moves}` === '4'));
    await pressInTurn([o, x], [2, 6]);
  });
}

it('has types that need no package but those of Node', () => {
  for (const name of ['socket.io', 'libsql']) hide(name);
  write(
    'typed.mts',
    `import { createServer } from 'node:https';
     import { attachRooms } from 'tic-tac-toe-element/server';
     import type { FinishedGame, Rooms } from 'tic-tac-toe-element/server';
     const onGameOver = ({ winner }: FinishedGame): 'X' | 'O' | null => winner;
     const rooms: Rooms = await attachRooms(createServer(), { onGameOver });
     const ana = { id: 'u1', name: 'Ana' };
     await attachRooms(createServer(), { identify: async ({ headers }) => headers.cookie ? ana : null });
     const { room } = await rooms.create({ rules: { size: 15 }, players: { X: ana, O: ana } });
     (await rooms.list({ player: ana.id })).filter((game) => game.room === room && game.turn);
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

it('runs several instances on PostgreSQL with no libsql, and keeps a polling page on one', async () => {
  const [lines] = snippetsUnder('online.md', 'Several instances');
  const [install, command] = lines.replace(/postgres:\S+/, await postgres.create()).split('\n');
  run('sh', ['-ec', QUICKLY + install], project);
  hide('libsql');
  const [a, b] = await Promise.all([startScript(command), startScript(command)]);
  await takeTurns(await pair(a, { other: b }), [4, 0]);
  const polling = { path: '/game/rooms', transports: ['polling'] };
  await takeTurns(await pair(await nginx(a, b), polling), X_WINS);
});

it('answers /healthz with 503 only while the database is down', async () => {
  const server = await start({ DATABASE_URL: await postgres.create() });
  const health = async () => {
    const answer = await fetch(`${server.url}/healthz`);
    return `${answer.status} ${await answer.text()}`;
  };
  assert.equal(await health(), '200 ok');
  await postgres.stop();
  assert.equal(await health(), '503 The database does not answer.');
  await postgres.start();
  await until(async () => (await health()) === '200 ok');
});
