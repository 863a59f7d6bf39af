import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Browser, install } from '@puppeteer/browsers';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';

const { env } = process;
const windowsFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
const onPath = (...names) =>
  names.flatMap((name) => (env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
const onMac = (app, binary = app) => `/Applications/${app}.app/Contents/MacOS/${binary}`;
const onWindows = (path) => windowsFolders.filter(Boolean).map((folder) => join(folder, path));

const PLACES = {
  chrome: [
    ...onPath('google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'),
    ...onPath('microsoft-edge'),
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) => onMac(app)),
    ...onWindows('Google/Chrome/Application/chrome.exe'),
    ...onWindows('Chromium/Application/chrome.exe'),
    ...onWindows('Microsoft/Edge/Application/msedge.exe'),
  ],
  firefox: [
    ...onPath('firefox', 'firefox-esr'),
    onMac('Firefox', 'firefox'),
    ...onWindows('Mozilla Firefox/firefox.exe'),
  ],
};

const ADVICE = `Install Chrome, Chromium, Edge or Firefox, or set CHROME_PATH to a Chrome's executable.
  Debian:  sudo apt install chromium
  Ubuntu:  sudo snap install chromium
  macOS:   brew install --cask google-chrome
  Windows: winget install Google.Chrome`;

const chrome = (executablePath, headless = true) => ({
  browser: 'chrome',
  executablePath,
  headless,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    // Each new window would spend a second on drawing an address bar that nobody sees.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
    // Chrome will not start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ],
});

/** Puppeteer's launch options for the first browser to be had, of any of these kinds. */
export async function findBrowser(kinds = ['chrome', 'firefox']) {
  if (env.CHROME_PATH && kinds.includes('chrome')) {
    if (existsSync(env.CHROME_PATH)) return chrome(env.CHROME_PATH);
    throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, but there is no such file.\n${ADVICE}`);
  }
  for (const browser of kinds) {
    const executablePath = PLACES[browser].find((path) => existsSync(path));
    if (executablePath) {
      return browser === 'chrome' ? chrome(executablePath) : { browser, executablePath };
    }
  }
  if (!kinds.includes('chrome'))
    throw new Error('Firefox was not found. Install it and try again.');
  return chrome(await downloadChrome(), 'shell');
}

async function downloadChrome() {
  console.log('No browser is installed, so a headless Chrome is downloaded once.');
  try {
    const { executablePath } = await install({
      browser: Browser.CHROMEHEADLESSSHELL,
      buildId: PUPPETEER_REVISIONS['chrome-headless-shell'],
      cacheDir: join(import.meta.dirname, '../node_modules/.cache/browsers'),
      baseUrl: env.PUPPETEER_DOWNLOAD_BASE_URL,
    });
    return executablePath;
  } catch (cause) {
    throw new Error(`No browser was found, and none could be downloaded.\n${ADVICE}`, { cause });
  }
}
