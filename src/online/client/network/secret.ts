import { keep, recall, recallNote, withNote } from '../host/storage.js';

const unstored = new Map<string, string>();

/**
 * What holds this visitor's seats. Each server has its own, so none can use another's.
 * Where the storage is blocked it goes in the tab's history, which outlives a reload.
 */
export function secretFor(server: string): string {
  const known = [recall(server), unstored.get(server), recallNote(server)];
  const secret = known.find(isSecret) ?? newSecret();
  if (keep(server, secret)) return secret;
  unstored.set(server, secret);
  history.replaceState(withNote(server, secret), '');
  return secret;
}

const isSecret = (value: unknown): value is string => /^[\da-f]{32}$/.test(`${value}`);

// Not `randomUUID`, which pages on plain HTTP do not have.
const newSecret = (): string =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
