import { execFileSync } from 'node:child_process';

/** What CI allows, in bytes after `gzip -9`. The benchmark holds the single file to a lower target. */
export const SIZE_LIMITS = {
  singleFile: 77_000,
  split: 53_000,
  room: 103_000,
  checkGameWinner: 2400,
};

// The real gzip: Node's zlib packs the same input to a slightly different size.
export const gzip = (input) => execFileSync('gzip', ['-9'], { input });
export const gzipSize = (input) => gzip(input).length;
