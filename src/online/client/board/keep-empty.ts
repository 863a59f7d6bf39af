import { SUFFIXES } from '../../../storage/stored.js';

/** Calls `act`. If a board's `storage-key` held nothing before, it holds nothing afterwards. */
export function keepEmpty(key: string, act: () => void): void {
  const wasEmpty = isEmpty(key);
  act();
  if (wasEmpty) for (const suffix of SUFFIXES) localStorage.removeItem(key + suffix);
}

function isEmpty(key: string): boolean {
  try {
    return !!key && localStorage.getItem(key) === null;
  } catch {
    // The storage is blocked.
    return false;
  }
}
