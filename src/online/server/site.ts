// Serves the command's page and its scripts.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { gzipSync } from 'node:zlib';
import english from '../../locales/room/en.js';
import { roomLanguages } from '../../locales/room/registry.js';
import { readCookie } from './messages.js';
import { pickLanguage, renderPage } from './page.js';

/** This module runs from dist/lib/online/server. */
const DIST = new URL('../../../', import.meta.url);

export async function loadSite(): Promise<RequestListener> {
  const languages = readdirSync(new URL('locales', DIST))
    .filter((file) => file.endsWith('.js'))
    .map((file) => file.replace('.js', ''));
  // Each registers its words, which give the page its title.
  for (const name of languages) await import(new URL(`lib/locales/${name}.js`, DIST).href);
  const files = ['tic-tac-toe-room.js', ...languages.map((name) => `locales/${name}.js`)];
  const scripts = new Map(files.map((file) => [`/${file}`, serveScript(file)]));

  const servePage: RequestListener = ({ headers }, response) => {
    const language = pickLanguage(headers['accept-language'], languages);
    const { invite } = roomLanguages.get(language.toLowerCase()) ?? english;
    const cookie = readCookie(headers);
    // Renew a cookie that holds a seat, so that it lasts as long as the match does.
    const renewal = `ttt-player=${cookie}; Max-Age=31536000; HttpOnly; SameSite=Lax`;
    if (cookie) response.setHeader('set-cookie', renewal);
    response.writeHead(200, {
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'private, no-cache',
    });
    response.end(renderPage(language, invite));
  };

  return (request, response) => {
    const [path] = request.url!.split('?');
    const serve = path === '/' ? servePage : scripts.get(path);
    if (serve) serve(request, response);
    else response.writeHead(404, { 'content-type': 'text/plain' }).end('There is no such page.');
  };
}

function serveScript(file: string): RequestListener {
  const plain = readFileSync(new URL(file, DIST));
  const gzipped = gzipSync(plain);
  const etag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
  const always = {
    'content-type': 'text/javascript',
    'cache-control': 'no-cache',
    vary: 'accept-encoding',
    etag,
  };
  return ({ headers }, response) => {
    if (headers['if-none-match'] === etag) response.writeHead(304, always).end();
    else if (!headers['accept-encoding']?.includes('gzip'))
      response.writeHead(200, always).end(plain);
    else response.writeHead(200, { ...always, 'content-encoding': 'gzip' }).end(gzipped);
  };
}
