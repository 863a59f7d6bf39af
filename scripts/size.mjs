import { execFileSync } from 'node:child_process';

/** What CI allows, in bytes after `gzip -9`. */
export const SIZE_LIMITS = {
  singleFile: 68_000,
  split: 53_000,
  room: 76_000,
  checkGameWinner: 2000,
};

// The real gzip: Node's zlib packs the same input to a slightly different size.
export const gzip = (input) => execFileSync('gzip', ['-9'], { input });
export const gzipSize = (input) => gzip(input).length;
