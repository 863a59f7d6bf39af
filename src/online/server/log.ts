const QUIET_MS = 10_000;
/** In that time. An error may quote a visitor, who could make each line a new one. */
const MAX_LINES = 100;

const recent = new Set<string>();

/** An error's cause, on one line. A refused connection to several addresses has only a code. */
export function describe(error: unknown): string {
  const { message, code } = Object(error) as NodeJS.ErrnoException;
  return String(message || code || error).replace(/\s+/g, ' ');
}

/** Tells the operator of a fault. One that every player runs into is told once in a while. */
export function log(fault: unknown): void {
  const line = describe(fault);
  if (recent.has(line) || recent.size >= MAX_LINES) return;
  recent.add(line);
  setTimeout(() => recent.delete(line), QUIET_MS).unref();
  console.error(`tic-tac-toe rooms: ${line}`);
}
