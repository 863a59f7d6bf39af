// Installs a folder's dependencies unless they are all there: node scripts/install.mjs [folder]
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2] ?? '.';
const readJson = (...path) => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));
const { packages } = readJson('package-lock.json');

const isInstalled = (name) =>
  existsSync(join(folder, 'node_modules', name, 'package.json')) &&
  readJson('node_modules', name, 'package.json').version ===
    packages[`node_modules/${name}`].version;

const { dependencies, devDependencies } = packages[''];
if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: folder,
    stdio: 'inherit',
  });
}
