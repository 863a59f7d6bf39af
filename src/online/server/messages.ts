// Checks what a page sends. Each reader builds a new value, or gives null.
import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { isIntegerIn, MAX_SIZE, MIN_SIZE } from '../../rules/board.js';
import { VARIANTS } from '../../rules/variants.js';
import { MAX_PLAYER_NAME } from '../protocol.js';
import type { Action, RoomRules } from '../protocol.js';
import type { Identity } from '../room.js';

export const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

export const isCount = (value: unknown): value is number =>
  isIntegerIn(value, 0, Number.MAX_SAFE_INTEGER);

export const isRoomId = (value: unknown): value is string =>
  typeof value === 'string' && /^[\da-f]{24}$/.test(value);

/** A secret is long and random, so a plain hash hides it. */
export const keyOf = (secret: string): string =>
  createHash('sha256').update(secret).digest('base64url');

/** The secret that holds a seat in a room from `rooms.json`. */
export const readCookie = ({ cookie }: IncomingHttpHeaders): string | undefined =>
  cookie?.match(/(?:^|; )ttt-player=(\w{24})\b/)?.[1];

export function readKeys(handshake: {
  auth: unknown;
  headers: IncomingHttpHeaders;
}): Identity['keys'] | null {
  const { secret } = fieldsOf(handshake.auth);
  if (typeof secret !== 'string' || !/^[\da-f]{32}$/i.test(secret)) return null;
  const cookie = readCookie(handshake.headers);
  return cookie ? [keyOf(secret), keyOf(cookie)] : [keyOf(secret)];
}

/** One line of text. */
export function readName(value: unknown): string | null {
  if (typeof value !== 'string') return null;
  const name = value.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return [...name].length <= MAX_PLAYER_NAME ? name : null;
}

export function readRules(value: unknown): RoomRules | null {
  const { variant: written, size, winLength } = fieldsOf(value);
  const variant = VARIANTS.find((name) => name === written);
  const largest = variant === 'classic' ? MAX_SIZE : MIN_SIZE;
  return variant && isIntegerIn(size, MIN_SIZE, largest) && isIntegerIn(winLength, MIN_SIZE, size)
    ? { variant, size, winLength }
    : null;
}

export function readAction(value: unknown): Action | null {
  const { type, step, cell, name: written } = fieldsOf(value);
  switch (type) {
    case 'join':
    case 'rename': {
      const name = readName(written);
      return name === null ? null : { type, name };
    }
    case 'move':
      return isCount(step) && isCount(cell) ? { type, step, cell } : null;
    case 'rematch':
    case 'takeback':
    case 'accept':
    case 'decline':
    case 'resign':
      return isCount(step) ? { type, step } : null;
    case 'leave':
      return { type };
    default:
      return null;
  }
}
