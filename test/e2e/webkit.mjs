// WebKitGTK through its WebDriver, behind as much of Puppeteer's interface as the room's tests use.
// It needs a display, so run it under `xvfb-run`.
import { spawn } from 'node:child_process';
import { freePort, until } from './rooms-support.mjs';

const KEYS = { Tab: '\uE004', Enter: '\uE007' };

/** Runs in the page: follows a selector through `>>>` into shadow roots. */
const find = (selector) =>
  selector
    .split(/>{3,}/)
    .reduce((host, step) => (host?.shadowRoot ?? host)?.querySelector(step), document);

/** A browser of its own, since a driver has only one store of cookies and storage. */
async function startSession() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  async function send(path, body, method = 'POST') {
    const url = `http://127.0.0.1:${port}/session${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
  const { sessionId } = await send('', { capabilities: {} });
  return {
    send: (path, ...rest) => send(`/${sessionId}${path}`, ...rest),
    end: () => send(`/${sessionId}`, undefined, 'DELETE').finally(() => driver.kill()),
  };
}

/** The session's one window. */
function pageOf({ send }) {
  const script = (body, args) => send('/execute/sync', { script: body, args });
  const perform = (source) => send('/actions', { actions: [source] });
  const pressKeys = (keys) =>
    perform({
      type: 'key',
      id: 'keyboard',
      actions: keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
    });
  const page = {
    on() {},
    bringToFront() {},
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    close: () => page.goto('about:blank'),
    viewport: () => ({}),
    // A window has a least width, so only Chromium and Firefox try a phone's.
    setViewport() {},
    evaluate: (code, ...args) =>
      script(`return (${code})${typeof code === 'function' ? '(...arguments)' : ''}`, args),
    $eval: (selector, read, ...args) =>
      script(`return (${read})((${find})(arguments[0]), ...arguments[1])`, [selector, args]),
    async click(selector, { count = 1 } = {}) {
      const spot = await page.$eval(selector, (element) => {
        element.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      });
      const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [{ type: 'pointerMove', ...spot }, ...Array(count).fill(click).flat()];
      await perform({ type: 'pointer', id: 'mouse', actions });
    },
    async type(selector, text) {
      await page.$eval(selector, (field) => field.focus());
      await pressKeys([...text].map((key) => (key === '\n' ? KEYS.Enter : key)));
    },
    select: (selector, value) =>
      page.$eval(
        selector,
        (list, value) => Object.assign(list, { value }).dispatchEvent(new Event('change')),
        value,
      ),
    keyboard: { press: (key) => pressKeys([KEYS[key] ?? key]) },
  };
  return page;
}

/** Sessions are used again: each test has a port, and so a storage, of its own. */
export function launchWebKit() {
  const [all, idle] = [[], []];
  return {
    async createBrowserContext() {
      if (!idle.length) all.push((idle[0] = await startSession()));
      const session = idle.pop();
      const page = pageOf(session);
      const context = {
        newPage: () => page,
        async close() {
          await session.send('/cookie', undefined, 'DELETE');
          await page.close();
          idle.push(session);
        },
      };
      page.browserContext = () => context;
      return context;
    },
    close: () => Promise.all(all.map(({ end }) => end())),
  };
}
