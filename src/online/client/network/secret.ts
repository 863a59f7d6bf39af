/** Where the storage is blocked, a secret lasts for the visit. */
const unstored = new Map<string, string>();

/** What holds this visitor's seats. Each server has its own, so none can use another's. */
export function secretFor(server: string): string {
  const key = `tic-tac-toe-room:${server}`;
  let secret = unstored.get(key) ?? newSecret();
  try {
    const stored = localStorage.getItem(key);
    if (stored?.match(/^[\da-f]{32}$/)) secret = stored;
    else localStorage.setItem(key, secret);
  } catch {
    unstored.set(key, secret);
  }
  return secret;
}

// Not `randomUUID`, which pages on plain HTTP do not have.
const newSecret = (): string =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
