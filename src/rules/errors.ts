export type ErrorCode =
  | 'invalid-character'
  | 'invalid-grid'
  | 'invalid-option'
  | 'invalid-game'
  | 'invalid-record'
  | 'two-winners'
  | 'illegal-move'
  | 'game-over'
  | 'too-many-cells'
  | 'invalid-save'
  | 'unsupported-version';

/** Every error of this package. The `code` is stable; the message is for people. */
export interface GameError extends Error {
  readonly code: ErrorCode;
}

export function fail(code: ErrorCode, message: string): never {
  throw Object.assign(new Error(message), { code });
}

/** Names any value in a message, briefly, without running the value's own code. */
export function quote(value: unknown): string {
  const text = Object(value) === value ? Object.prototype.toString.call(value) : String(value);
  const brief = text.length > 60 ? text.slice(0, 60) + '…' : text;
  return typeof value === 'string' ? `"${brief}"` : brief;
}
