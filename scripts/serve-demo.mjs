import { context } from 'esbuild';

// Not @web/dev-server, which listens on every network interface when asked for localhost.
const server = await context({ logLevel: 'silent' });
const wanted = Number(process.env.PORT) || undefined;
const { port } = await server.serve({ servedir: 'site', host: '127.0.0.1', port: wanted });
console.log(`The demo is at http://localhost:${port}/`);
