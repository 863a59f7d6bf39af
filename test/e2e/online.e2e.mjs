// Runs the two files of docs/online.md as they stand, in a project with the packed package.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { WebSocket } from 'ws';
import { cell, installPacked, read, ROOT, useBrowser } from './support.mjs';

const { open } = useBrowser();
let server, address;

before(async () => {
  const { folder } = installPacked(join(ROOT, 'node_modules/ws'));
  const manual = readFileSync(join(ROOT, 'docs/online.md'), 'utf8');
  for (const [, name, code] of manual.matchAll(/^## (\S+)\n\n```\w+\n([^]*?)^```/gm)) {
    writeFileSync(join(folder, name), code);
  }
  server = spawn(process.execPath, ['server.mjs'], {
    cwd: folder,
    env: { ...process.env, PORT: '0', HOST: '127.0.0.1' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  address = `${await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) })}`.trim();
});
after(() => server?.kill());

/** Lets a test reach the page's latest socket, to drop it or to send what the page never would. */
function exposeSocket() {
  window.WebSocket = class extends window.WebSocket {
    constructor(url) {
      window.socket = super(url);
    }
  };
}

const until = (page, condition, value) => page.waitForFunction(condition, { polling: 10 }, value);
const says = (page, text) =>
  until(page, (text) => document.querySelector('p').textContent.includes(text), text);
const sees = (page, moves) =>
  until(
    page,
    (moves) => `${document.querySelector('tic-tac-toe').game.moves}` === moves,
    `${moves}`,
  );

async function enter(room, greeting) {
  const page = await open(`${address}?room=${room}`, (page) =>
    page.evaluateOnNewDocument(exposeSocket),
  );
  await says(page, greeting);
  return page;
}

async function click(page, selector) {
  await page.bringToFront();
  await page.click(selector);
}

/** The two take these cells in turn, and each move must reach the other. */
async function takeTurns([mover, other], cells) {
  for (const index of cells) {
    const moves = await read(mover, ({ game }) => game.moves);
    await click(mover, cell(index));
    await sees(other, [...moves, index]);
    [mover, other] = [other, mover];
  }
}

it('two pages play, reconnect to their seats, and agree on a rematch while a third watches', async () => {
  const x = await enter('match', 'not here');
  const o = await enter('match', 'You play O');
  const watcher = await enter('match', 'watching');
  await click(watcher, cell(8));
  await click(o, cell(8));
  await takeTurns([x, o], [0, 3]);

  await o.reload();
  await says(o, 'You play O');
  await sees(o, [0, 3]);
  await o.evaluate('socket.close()');
  await says(o, 'Reconnecting');
  await takeTurns([x, o], [1]);
  await says(o, 'You play O');
  await takeTurns([o, x], [4, 2]);

  await click(x, 'body > button');
  await click(x, 'body > button');
  await says(o, 'X asks for a rematch');
  await sees(watcher, [0, 3, 1, 4, 2]);
  await click(o, 'body > button');
  for (const page of [x, o]) await sees(page, []);
  await takeTurns([o, x], [4]);
  await sees(watcher, [4]);
  for (const page of [x, o, watcher]) {
    assert.deepEqual(await read(page, ({ game, score }) => [game.board[4], score]), [
      'O',
      { X: 1, O: 0, ties: 0 },
    ]);
  }
  await sees(await enter('another', 'not here'), []);
});

it('the game goes on after a page sends a malformed, oversized or out-of-turn message', async () => {
  const x = await enter('faults', 'not here');
  const o = await enter('faults', 'You play O');
  await o.evaluate(`socket.send('{')`);
  await says(o, 'JSON');

  await takeTurns([x, o], [0]);
  // A page that takes the other seat shows its move, and the server's answer takes it back.
  await read(x, (game) => (game.seat = 'O'));
  await click(x, cell(8));
  await says(x, 'not your turn');
  await sees(x, [0]);

  await o.evaluate('socket.send(JSON.stringify({ type: "move", cell: 8 }).padEnd(257))');
  await says(o, 'Reconnecting');
  await says(o, 'You play O');
  await takeTurns([o, x], [3, 1, 4, 2]);
  assert.equal(await read(o, ({ game }) => game.result), 'X wins');
});

it(
  'the server names the cause of each refusal, and keeps the match',
  { timeout: 30_000 },
  async (test) => {
    async function connect() {
      const socket = new WebSocket(`${address.replace('http', 'ws')}?room=refusals`);
      test.after(() => socket.close());
      const messages = on(socket, 'message');
      const next = async () => JSON.parse((await messages.next()).value[0]);
      return { socket, next, welcome: await next() };
    }
    async function refuses({ socket, next }, text, cause) {
      socket.send(text);
      let answer = await next();
      while (!answer.error) answer = await next();
      assert.match(answer.error, cause);
      assert.deepEqual(answer.match.moves, [4]);
    }
    const [x, o, watcher] = [await connect(), await connect(), await connect()];
    assert.deepEqual([watcher.welcome.seat, watcher.welcome.token], [null, undefined]);
    x.socket.send('{"type":"move","cell":4}');

    await refuses(x, '{"type":"move","cell":0}', /not your turn/);
    await refuses(watcher, '{"type":"move","cell":0}', /watching/);
    await refuses(o, '{"type":"move","cell":4}', /taken/);
    await refuses(o, '{"type":"rematch"}', /not over/);
    for (const value of [9, -1, 0.5, '0', null, [0], {}, undefined]) {
      await refuses(o, JSON.stringify({ type: 'move', cell: value }), /not one of 0 to 8/);
    }
    for (const text of ['null', '7', '[]', '{"type":"undo"}'])
      await refuses(o, text, /move or a rematch/);
    for (const text of ['', 'move', Buffer.of(255, 0)]) await refuses(o, text, /JSON/);

    o.socket.send(' '.repeat(100_000));
    assert.equal((await once(o.socket, 'close'))[0], 1009);
    await refuses(x, '{"type":"move","cell":0}', /not your turn/);
  },
);
