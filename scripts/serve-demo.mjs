import { context } from 'esbuild';

// Not @web/dev-server, which listens on every network interface when asked for localhost.
const server = await context({ logLevel: 'silent' });
const { port } = await server.serve({ servedir: 'site', host: '127.0.0.1' });
console.log(`The demo is at http://localhost:${port}/`);
