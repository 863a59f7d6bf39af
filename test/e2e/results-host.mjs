// A site whose onGameOver is slow and often fails. It notes each call in the file JOURNAL.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { appendFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { attachRooms } from 'tic-tac-toe-element/server';

const { DATABASE_URL, JOURNAL, NAME, PORT } = process.env;
let calls = 0;

async function onGameOver({ room, round }) {
  const note = (event) => appendFileSync(JOURNAL, `${event} ${NAME} ${room}/${round}\n`);
  const [wait, luck] = createHash('sha256').update(`${NAME} ${calls++}`).digest();
  // Each failure doubles the wait for the next call, so no game fails more than twice.
  const failures = readFileSync(JOURNAL, 'utf8').match(RegExp(`failed . ${room}/${round}\n`, 'g'));
  const fails = luck < 64 && (failures?.length ?? 0) < 2;
  note('called');
  await delay(wait);
  note(fails ? 'failed' : 'resolved');
  if (fails) throw new Error('The results table is busy.');
}

const server = createServer();
await attachRooms(server, { database: DATABASE_URL, onGameOver });
await once(server.listen(PORT, '127.0.0.1'), 'listening');
console.log(`http://127.0.0.1:${server.address().port}`);
