// npm run bench [-- size page speed strength levels coach puzzles rooms] [--full].
// Exits with 1 if a target is missed.
import { cpus } from 'node:os';

const SUITES = ['size', 'page', 'speed', 'strength', 'levels', 'coach', 'puzzles', 'rooms'];
const named = process.argv.slice(2).filter((word) => word !== '--full');
const wanted = named.length ? named : SUITES;

/** One figure. With a target, also whether it is met. */
function report(name, figure, target, isMet) {
  const verdict = target ? `  [${isMet ? 'met' : 'MISSED'}: ${target}]` : '';
  console.log(`  ${name}: ${figure}${verdict}`);
  if (target && !isMet) process.exitCode = 1;
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const suite of wanted) {
  if (!SUITES.includes(suite)) throw new Error(`No suite "${suite}". Try ${SUITES.join(', ')}.`);
  console.log(`\n${suite}`);
  await (await import(`./${suite}.mjs`)).default(report);
}
