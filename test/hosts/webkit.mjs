import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { webdriverLauncher } from '@web/test-runner-webdriver';

const PORT = 4455;

/** WebKitGTK through its WebDriver. It needs a display, so run it under `xvfb-run`. */
export async function webkitLauncher() {
  const driver = spawn('WebKitWebDriver', [`--port=${PORT}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  await once(driver, 'spawn');
  while (!(await fetch(`http://127.0.0.1:${PORT}/status`).catch(() => null))) {
    if (driver.exitCode !== null) throw new Error(`WebKitWebDriver could not serve port ${PORT}.`);
    await setTimeout(100);
  }
  return webdriverLauncher({
    hostname: '127.0.0.1',
    port: PORT,
    capabilities: { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true },
  });
}
