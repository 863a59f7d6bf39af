// The command's ready page.
import { DEFAULT_PATH } from '../protocol.js';

/** `titles` has the page's title in each language that there is a script for, and in English. */
export const renderPage = (titles: Record<string, string>): string => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${titles.en}</title>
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
      <h1>${titles.en}</h1>
      <tic-tac-toe-room>
        <tic-tac-toe mode="two-player" controls="all" storage-key="tic-tac-toe-server"></tic-tac-toe>
      </tic-tac-toe-room>
    </main>
    <script type="module">
      // A proxy may serve this page at /game, from where a relative URL would miss /game/.
      const base = location.origin + location.pathname.replace(/\\/$/, '');
      document.querySelector('tic-tac-toe-room').setAttribute('server', base + '${DEFAULT_PATH}');

      const titles = ${JSON.stringify(titles)};
      const lang =
        navigator.languages
          .map((tag) => new Intl.Locale(tag).maximize())
          .flatMap(({ language, script }) => [language + '-' + script, language])
          .find((name) => name in titles) ?? 'en';
      document.documentElement.lang = lang;
      document.title = document.querySelector('h1').textContent = titles[lang];
      if (lang !== 'en') import(base + '/locales/' + lang + '.js');
      import(base + '/tic-tac-toe-room.js');
    </script>
  </body>
</html>
`;
