import { evenOpening, isClearlyWorse, match, summary } from '../../bench/match.mjs';
import { assess } from '../../dist/lib/opponent/engine/assess.js';
import { Network } from '../../dist/lib/opponent/engine/network.js';
import { unpack } from '../../dist/lib/opponent/engine/packing.js';
import { runAtOnce } from '../../dist/lib/opponent/slices.js';
import { pack } from './weights.mjs';

const VISITS = 300;

/** Plays with the weights rounded, as they would be shipped. */
function playerWith(weights) {
  const network = new Network(unpack(pack(weights)));
  return (game) => runAtOnce(assess(game, VISITS, { network, hurries: true })).moves[0].cell;
}

/** The same search with both, on 15×15. */
export async function compare(weights, others, games) {
  const options = { rules: { size: 15 }, opening: evenOpening };
  const tally = await match(playerWith(weights), playerWith(others), games, options);
  if (isClearlyWorse(tally)) return `${summary(tally)}: clearly weaker`;
  const isBetter = isClearlyWorse({ won: tally.lost, lost: tally.won });
  return `${summary(tally)}: ${isBetter ? 'clearly stronger' : 'too close to call'}`;
}
