// Node 20 expands no pattern, and neither does every shell: node scripts/test-e2e.mjs [name…]
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const names = process.argv.slice(2).map((name) => `${name}.e2e.mjs`);
const all = readdirSync('test/e2e').filter((file) => file.endsWith('.e2e.mjs'));
const files = (names.length ? names : all).map((file) => `test/e2e/${file}`);
const options = ['--test', '--test-concurrency=1', '--test-reporter=spec'];

process.exitCode =
  spawnSync(process.execPath, [...options, ...files], { stdio: 'inherit' }).status ?? 1;
