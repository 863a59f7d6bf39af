import { execFileSync } from 'node:child_process';

/** Half of a bare React and XState board. The single file misses it, and the benchmark says so. */
export const SINGLE_FILE_TARGET = 41_000;

/** What CI allows, in bytes after `gzip -9`. */
export const SIZE_LIMITS = { singleFile: 46_500, checkGameWinner: 2000 };

// The real gzip: Node's zlib packs the same input to a slightly different size.
export const gzipSize = (input) => execFileSync('gzip', ['-9'], { input }).length;
