// Holds mounting and clicks to those of an earlier commit, measured side by side.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inTurns, mount, mountable, OURS } from './browser.mjs';
import { median, ms } from './support.mjs';

const BASELINE = 'b083a30';
const PAIRS = 21;
/** A pair counts as slower beyond this ratio. */
const ALLOWANCE = 1.05;
/** Chance gives this many slower pairs once in 25 runs to a build that is right at the allowance. */
const TOO_MANY = 15;

/** The single file of that commit, built from git history by its own configuration. */
function buildBaseline() {
  const root = join(import.meta.dirname, '..');
  const folder = mkdtempSync(join(tmpdir(), 'tic-tac-toe-'));
  try {
    const input = execFileSync('git', ['archive', BASELINE], { cwd: root, maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
    // Its server imports a package that is no longer installed. The board needs none of that.
    const config = join(folder, 'tsconfig.build.json');
    writeFileSync(
      config,
      readFileSync(config, 'utf8').replace('"noEmitOnError": true', '"noEmitOnError": false'),
    );
    const rollup = ['node_modules/rollup/dist/bin/rollup', '-c', '--silent'];
    execFileSync(process.execPath, rollup, { cwd: folder });
    return readFileSync(join(folder, 'dist/tic-tac-toe.js'), 'utf8');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Thirty clicks, each drawn and laid out before the next. */
async function clickAround(board) {
  const cells = board.shadowRoot.querySelectorAll('[part~=cell]');
  for (let move = 0; move < 30; move++) {
    const cell = cells[(move * 37) % 225];
    cell.click();
    await board.updateComplete;
    cell.getBoundingClientRect();
    if (!cell.querySelector('[part~=mark]')) throw new Error('A click made no mark.');
    if (board.mode === 'one-player') board.undo();
    await board.updateComplete;
  }
}

/** In the main thread's CPU time, up to the next frame. That leaves out other programs' turns. */
async function measure(page) {
  const devtools = await page.createCDPSession();
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function clock() {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }
  async function timed(work) {
    const before = await clock();
    await work();
    return (await clock()) - before;
  }
  async function clicking(mode) {
    await mount(page, 1, `size="15" controls="all" mode="${mode}" reply-delay="100000"`);
    return timed(() => page.$eval('tic-tac-toe', clickAround));
  }
  return {
    'The first board': await timed(() => mount(page, 1)),
    '30 clicks, one player': await clicking('one-player'),
    '30 clicks, two players': await clicking('two-player'),
    '100 boards': await timed(() => mount(page, 100)),
  };
}

export async function againstBaseline(withPage, report) {
  const builds = { now: OURS, old: mountable(buildBaseline()) };
  const { now, old } = await inTurns(PAIRS, builds, (script) => withPage(script, measure));
  for (const name of Object.keys(now[0])) {
    const ratios = now.map((times, pair) => times[name] / old[pair][name]);
    const slower = ratios.filter((ratio) => ratio > ALLOWANCE).length;
    const time = ms(median(now.map((times) => times[name])));
    report(
      name,
      `${time} of CPU, ${median(ratios).toFixed(2)} of ${BASELINE}, slower in ${slower} of ${PAIRS} pairs`,
      `slower in under ${TOO_MANY}`,
      slower < TOO_MANY,
    );
  }
}
