import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { runtimeProgram } from '../../build/runtime';

const UNDISTURBED_MS = 1500;

/**
 * Milliseconds from starting the process to the first frame with content and its fonts. The game draws nothing
 * until it is playable. The page's own clock tells, so no tool is attached until the launch is over.
 */
export async function launchTime(args: string[]): Promise<number> {
  const started = performance.timeOrigin + performance.now();
  const app = spawn(runtimeProgram(), [...args, '--remote-debugging-port=0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(app, 'exit');
  let printed = '';
  app.stderr.on('data', (chunk: Buffer) => (printed += chunk.toString()));
  try {
    await sleep(UNDISTURBED_MS);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(printed)?.[0] ?? '');
    const page = browser.contexts()[0]?.pages()[0];
    if (!page) throw new Error('The app opened no window.');
    const painted = await page.evaluate<number>(`new Promise((resolve) =>
      new PerformanceObserver((paints) =>
        resolve(performance.timeOrigin + Math.max(...paints.getEntries().map(({ startTime }) => startTime))),
      ).observe({ type: 'largest-contentful-paint', buffered: true }))`);
    await browser.close();
    return painted - started;
  } finally {
    app.kill();
    await ended;
  }
}
