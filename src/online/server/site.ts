// Serves the command's page, its scripts and its health check.
import { readdirSync } from 'node:fs';
import type { RequestListener, ServerResponse } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import english from '../../locales/room/en.js';
import { roomLanguages } from '../../locales/room/registry.js';
import type { Rooms } from './attach.js';
import { readCookie } from './identity.js';
import { log } from './log.js';
import { renderPage } from './page.js';

/** This module runs from dist/lib/online/server. */
const DIST = new URL('../../../', import.meta.url);
const SCRIPT = /^\/(tic-tac-toe-room|locales\/[\w-]+)\.js$/;

export async function loadSite(rooms: Rooms): Promise<RequestListener> {
  const page = renderPage(await loadTitles());
  // With `dev`, it looks at the disk each time, so the package can be upgraded under it.
  const serveScript = sirv(fileURLToPath(DIST), { dev: true, etag: true, gzip: true });

  return (request, response) => {
    const [path] = request.url!.split('?');
    if (path === '/') {
      const cookie = readCookie(request.headers);
      // Renew a cookie that holds a seat, so that it lasts as long as the match does.
      const renewal = `ttt-player=${cookie}; Max-Age=31536000; HttpOnly; SameSite=Lax`;
      if (cookie) response.setHeader('set-cookie', renewal);
      send(response, 200, page, 'html');
    } else if (path === '/healthz') {
      void checkHealth(rooms, response);
    } else if (SCRIPT.test(path)) {
      // sirv throws on a range that ends before it starts, and a script needs none.
      delete request.headers.range;
      serveScript(request, response);
    } else send(response, 404, 'There is no such page.');
  };
}

async function loadTitles(): Promise<Record<string, string>> {
  const titles: Record<string, string> = { en: english.invite };
  for (const file of readdirSync(new URL('locales', DIST))) {
    if (!file.endsWith('.js')) continue;
    const language = file.replace('.js', '');
    // Importing a language registers its words.
    await import(new URL(`lib/locales/${file}`, DIST).href);
    titles[language] = roomLanguages.get(language.toLowerCase())?.invite ?? english.invite;
  }
  return titles;
}

async function checkHealth(rooms: Rooms, response: ServerResponse): Promise<void> {
  try {
    await rooms.ping();
    send(response, 200, 'ok');
  } catch (error) {
    log(error);
    send(response, 503, 'The database does not answer.');
  }
}

function send(response: ServerResponse, status: number, body: string, type = 'plain'): void {
  const headers = {
    'content-type': `text/${type}; charset=utf-8`,
    'cache-control': 'private, no-cache',
  };
  response.writeHead(status, headers).end(body);
}
