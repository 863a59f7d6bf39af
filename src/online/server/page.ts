// The command's ready page.
import { DEFAULT_PATH } from '../protocol.js';

/** The first language of an Accept-Language header that is English, or one of `languages`. */
export function pickLanguage(header = '', languages: readonly string[]): string {
  const known = ['en', ...languages];
  const wanted = header.split(',').flatMap((item) => namesFor(item.split(';')[0].trim()));
  return wanted.find((name) => known.includes(name)) ?? 'en';
}

/** For `zh-tw`: `zh-TW`, `zh-Hant` and `zh`. */
function namesFor(tag: string): string[] {
  try {
    const locale = new Intl.Locale(tag);
    return [locale.baseName, `${locale.language}-${locale.maximize().script}`, locale.language];
  } catch {
    return [];
  }
}

export const renderPage = (language: string, title: string): string => `<!doctype html>
<html lang="${language}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title}</title>
    <link rel="icon" href="data:," />
    <style>
      :root {
        color-scheme: light dark;
        font: 1rem/1.5 system-ui, sans-serif;
      }
      body {
        margin: 0;
      }
      main {
        max-width: clamp(20rem, 100svh - 20rem, 40rem);
        margin: auto;
        padding: 2vmin 0.5rem;
      }
      h1 {
        position: absolute;
        margin: 0;
        clip-path: inset(50%);
        font: inherit;
      }
      tic-tac-toe-room,
      tic-tac-toe {
        width: 100%;
      }
    </style>
  </head>
  <body dir="auto">
    <main>
      <h1>${title}</h1>
      <tic-tac-toe-room>
        <tic-tac-toe mode="two-player" controls="all" storage-key="tic-tac-toe-server"></tic-tac-toe>
      </tic-tac-toe-room>
    </main>
    <script type="module">
      // A proxy may serve this page at /game, from where a relative URL would miss /game/.
      const base = location.origin + location.pathname.replace(/\\/$/, '');
      document.querySelector('tic-tac-toe-room').setAttribute('server', base + '${DEFAULT_PATH}');
      const { lang } = document.documentElement;
      if (lang !== 'en') import(base + '/locales/' + lang + '.js');
      import(base + '/tic-tac-toe-room.js');
    </script>
  </body>
</html>
`;
