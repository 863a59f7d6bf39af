// Plays one game with each set of weights that it is sent.
import { parentPort } from 'node:worker_threads';
import { Network } from '../../dist/lib/opponent/engine/network.js';
import { selfPlay } from './self-play.mjs';

parentPort.on('message', (weights) => {
  parentPort.postMessage(selfPlay(new Network(weights), Math.random));
});
