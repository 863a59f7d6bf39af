// Checks what a page sends. Each reader builds a new value, or gives null.
import { isIntegerIn, isMark, MAX_SIZE, MIN_SIZE } from '../../rules/board.js';
import { VARIANTS } from '../../rules/variants.js';
import { MAX_GAMES, MAX_PLAYER_NAME } from '../protocol.js';
import type { Action, RoomRules } from '../protocol.js';

export const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

export const isCount = (value: unknown): value is number =>
  isIntegerIn(value, 0, Number.MAX_SAFE_INTEGER);

export const isRoomId = (value: unknown): value is string =>
  typeof value === 'string' && /^[\da-f]{24}$/.test(value);

/** What is not an id names no room, so it is left out like a room that has gone. */
export const readRoomIds = (value: unknown): string[] | null =>
  Array.isArray(value) && value.length <= MAX_GAMES ? [...new Set(value.filter(isRoomId))] : null;

export const toOneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export function readName(value: unknown): string | null {
  if (typeof value !== 'string') return null;
  const name = toOneLine(value);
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
  const fields = fieldsOf(value);
  const { type, step, cell, seat, claim } = fields;
  switch (type) {
    case 'join':
    case 'rename': {
      const name = readName(fields.name);
      return name === null ? null : { type, name };
    }
    case 'leave':
      return { type };
    case 'move':
      return isCount(step) && isCount(cell) ? { type, step, cell } : null;
    case 'rematch': {
      const rules = fields.rules === undefined ? undefined : readRules(fields.rules);
      return isCount(step) && rules !== null ? { type, step, rules } : null;
    }
    case 'takeback':
    case 'accept':
    case 'decline':
    case 'resign':
      return isCount(step) ? { type, step } : null;
    case 'claim':
      return isMark(seat) ? { type, seat } : null;
    case 'admit':
    case 'deny':
      return isCount(claim) ? { type, claim } : null;
    default:
      return null;
  }
}
