import { execFileSync } from 'node:child_process';

/** Bytes after `gzip -9`. The single file may be half of a bare React and XState board. */
export const SIZE_LIMITS = { singleFile: 41_000, checkGameWinner: 2000 };

// The real gzip: Node's zlib packs the same input to a slightly different size.
export const gzipSize = (input) => execFileSync('gzip', ['-9'], { input }).length;
