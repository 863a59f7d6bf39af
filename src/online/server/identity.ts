// Finds out who is on a connection: a browser by its secrets, and an account by asking the host.
import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Socket } from 'socket.io';
import { quote } from '../../rules/errors.js';
import { MAX_PLAYER_NAME } from '../protocol.js';
import type { Account, Identity } from '../room.js';
import { fieldsOf, toOneLine } from './messages.js';

/** PostgreSQL can neither index a very long id nor store a NUL. */
const ACCOUNT_ID = /^[^\p{Cc}\p{Cs}]{1,255}$/u;

/** A secret is long and random, so a plain hash hides it. */
export const keyOf = (secret: string): string =>
  createHash('sha256').update(secret).digest('base64url');

/** The secret that holds a seat in a room from `rooms.json`. */
export const readCookie = ({ cookie }: IncomingHttpHeaders): string | undefined =>
  cookie?.match(/(?:^|; )ttt-player=(\w{24})\b/)?.[1];

/** Gives `null` for a page that sent no secret. Rejects if the host's `identify` fails. */
export async function identityOf(
  { handshake, request }: Socket,
  identify?: (request: IncomingMessage) => unknown,
): Promise<Identity | null> {
  const { secret } = fieldsOf(handshake.auth);
  if (typeof secret !== 'string' || !/^[\da-f]{32}$/i.test(secret)) return null;
  const cookie = readCookie(request.headers);
  const keys: Identity['keys'] = cookie ? [keyOf(secret), keyOf(cookie)] : [keyOf(secret)];
  if (!identify) return { keys };
  const account = await identify(request);
  return { keys, account: account ? readAccount(account) : null };
}

/** A database's number, as an id, is the same account as its digits. */
export function readAccountId(id: unknown): string {
  const text = Number.isSafeInteger(id) || typeof id === 'bigint' ? String(id) : id;
  if (typeof text === 'string' && ACCOUNT_ID.test(text)) return text;
  throw new TypeError(`An account's id is a string of 1 to 255 characters, not ${quote(id)}.`);
}

/** A long name is cut, because its owner cannot shorten it here. */
export function readAccount(account: unknown): Account {
  const fields = fieldsOf(account);
  const [id, name] = [readAccountId(fields.id), fields.name ?? ''];
  if (typeof name !== 'string') {
    throw new TypeError(`An account's name is a string, not ${quote(name)}.`);
  }
  return { id, name: [...toOneLine(name)].slice(0, MAX_PLAYER_NAME).join('').trim() };
}
