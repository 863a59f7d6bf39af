// Starts site/ afresh with the package's tarball. Packing builds the package, through `prepare`.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';

rmSync('site', { recursive: true, force: true });
mkdirSync('site');

const command = 'npm pack --pack-destination site --ignore-scripts=false --loglevel=warn';
process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
