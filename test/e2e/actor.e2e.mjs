// Runs the snippets under “Watching the element” in docs/core.md.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { bundleApp } from '../hosts/tools.mjs';
import { snippetsUnder } from './snippets.mjs';
import { playToTheEnd, read, SCRIPT, useBrowser } from './support.mjs';

const { show, serve } = useBrowser();
const [subscribing, inspecting] = snippetsUnder('core.md', 'Watching the element');

// X takes the top row, and O answers twice.
const PAGE = `<tic-tac-toe></tic-tac-toe>
  <script>
    document.querySelector('tic-tac-toe').opponent = ({ board }) => board.lastIndexOf(null);
    window.logged = [];
    console.log = (value) => logged.push(JSON.parse(JSON.stringify(value)));
  </script>
  <script type="module" src="app.js"></script>`;

for (const [source, { script = '', imports = '' }] of Object.entries({
  'the package': { imports: `import 'tic-tac-toe-element';` },
  'the single file': { script: SCRIPT },
})) {
  async function playWatchedBy(snippet) {
    serve('/app.js', await bundleApp(imports + snippet));
    const page = await show(script + PAGE);
    assert.equal(await playToTheEnd(page), 'X wins');
    return page;
  }

  it(`a subscriber sees each state of a game, from ${source}`, async () => {
    const page = await playWatchedBy(subscribing);
    const states = (await page.evaluate('logged')).map((value) => JSON.stringify(value));
    const round = ['{"oTurn":"thinking"}', '{"xTurn":"waiting"}'];
    assert.deepEqual(
      states.filter((state, index) => state !== states[index - 1]),
      ['"idle"', ...round, ...round, '"won"'],
    );
  });

  it(`an inspector gets the chart, its events and its snapshots, from ${source}`, async () => {
    const page = await playWatchedBy(inspecting);
    await page.waitForFunction(`logged.some(({ snapshot }) => snapshot?.value === 'won')`);
    const logged = await page.evaluate('logged');
    const ofType = (name) => logged.filter(({ type }) => type === `@xstate.${name}`);

    const [game, ...replies] = ofType('actor');
    const { states } = JSON.parse(game.definition);
    assert.deepEqual(Object.keys(states).sort(), ['idle', 'oTurn', 'tie', 'won', 'xTurn']);
    assert.deepEqual(
      replies.map(({ parentId }) => parentId),
      [game.sessionId, game.sessionId],
    );
    const moves = ofType('event').filter(({ event }) => event.type === 'PLAY');
    assert.deepEqual(
      moves.map(({ event }) => event.cell),
      [0, 1, 2],
    );
    assert.deepEqual(ofType('snapshot').at(-1).snapshot.context.score, { X: 1, O: 0, ties: 0 });
  });
}

it('keeps one actor, and its subscribers, through new rules, a load and a move in the page', async () => {
  const page = await show(`${SCRIPT}<tic-tac-toe mode="two-player"></tic-tac-toe>`);
  const seen = await read(page, (element) => {
    const { actor } = element;
    let moves;
    actor.subscribe(({ context }) => (moves = context.game.moves));
    element.size = 5;
    element.load({ moves: [24] });
    document.body.append(element);
    element.play(0);
    return [element.actor === actor, moves];
  });
  assert.deepEqual(seen, [true, [24, 0]]);
});

for (const [who, watch] of Object.entries({
  'an inspector that posts each event': 'actor.system.inspect((e) => postMessage(e.event))',
  'an inspector that always throws': 'actor.system.inspect({ next: fail })',
  'a subscriber that throws': 'actor.subscribe(fail)',
  'a listener that throws': `actor.on('*', fail)`,
})) {
  it(`${who} is reported, and stops no game`, async () => {
    const page = await show(`${SCRIPT}${PAGE.replace(/<script type.*/, '')}<script>
      const { actor } = document.querySelector('tic-tac-toe');
      const fail = () => { throw new Error('Oops'); };
      addEventListener('error', (event) => (event.preventDefault(), (window.wasReported = true)));
      ${watch}</script>`);
    const played = await read(page, (game) => [game.play(0), game.play(1), game.game.moves]);
    assert.deepEqual(played, [true, false, [0]]);
    assert.equal(await playToTheEnd(page), 'X wins');
    await page.waitForFunction('window.wasReported');
  });
}
