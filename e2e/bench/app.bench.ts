// The game beside a bare one-window Electron app of the same size, in the same run.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { NO_PROGRESS } from '../../shared/career/progress';
import { electronArgs, launch, newFolder, writeSave, writeWindowSize } from '../support/launch';
import type { Player } from '../support/player';
import { bareApp, SIZE } from './bare-app';
import { median, percentile, report } from './figures';
import { launchTime } from './launch-time';
import { playRounds } from './rounds';

const LAUNCHES = 21;
const IDLE_MS = 10_000;

const bare = bareApp();
const [bareData, gameData] = [newFolder(), newFolder()];
writeSave(gameData, {
  progress: { ...NO_PROGRESS, stars: { 'tour-riverboat': { goal: true, plays: false, bets: false } } },
});
writeWindowSize(gameData, SIZE);

async function launches(): Promise<void> {
  const times = { bare: [] as number[], game: [] as number[] };
  for (let count = 0; count < LAUNCHES; count++) {
    times.bare.push(await launchTime(electronArgs(bareData, bare)));
    times.game.push(await launchTime(electronArgs(gameData)));
  }
  const [theirs, ours] = [median(times.bare), median(times.game)];
  report(
    'Launch to playable',
    ours / theirs,
    1.4,
    'times',
    `${ours.toFixed(0)} ms against ${theirs.toFixed(0)} ms`,
  );
}

const TIME_THE_KEYS = `{
  window.delays = [];
  let pressed;
  addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), true);
  // A task that is posted from a frame's callback runs once that frame has been painted.
  new MutationObserver(() => {
    const from = pressed;
    requestAnimationFrame(() => scheduler.postTask(() => delays.push(performance.now() - from), { priority: 'user-blocking' }));
  }).observe(document.querySelector('[role=log]'), { childList: true });
}`;

async function keyToPaint(player: Player): Promise<void> {
  await player.page.evaluate(TIME_THE_KEYS);
  // As fast as a quick player types, and out of step with the frames.
  await playRounds(player, 500, () => sleep(100 + Math.random() * 50));
  const delays = await player.page.evaluate<number[]>('delays');
  const detail = `median ${median(delays).toFixed(1)} ms and 99th ${percentile(delays, 0.99).toFixed(1)} ms over ${delays.length} keys`;
  report('Key to painted response, 95th percentile', percentile(delays, 0.95), 33.3, 'ms', detail);
}

const TIME_THE_FRAMES = `{
  window.frameGaps = [];
  const tick = (last) => (now) => {
    if (last && document.getAnimations().length > 0) frameGaps.push(now - last);
    window.nextFrame = requestAnimationFrame(tick(now));
  };
  requestAnimationFrame(tick());
}`;

/** Rounds are watched to their end, at the usual pace. Only the frames in which something moves are counted. */
async function motion(player: Player): Promise<void> {
  const { page } = player;
  await page.evaluate(TIME_THE_FRAMES);
  await playRounds(player, 8, () => sleep(100).then(() => player.status.getByText(/\S/).waitFor()));
  const gaps = await page.evaluate<number[]>('cancelAnimationFrame(nextFrame), frameGaps');
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const late = gaps.filter((gap) => gap > 25).length;
  report(
    'Frames missed in motion',
    (100 * late) / gaps.length,
    1,
    'per cent',
    `${rate.toFixed(1)} a second over ${gaps.length} frames`,
  );
}

async function idle({ page }: Player): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const names: unknown[] = [];
  session.on('Tracing.dataCollected', ({ value }) => names.push(...value.map(({ name }) => name)));
  const includedCategories = ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame'];
  const count = async (during: () => Promise<unknown>): Promise<number> => {
    names.length = 0;
    await session.send('Tracing.start', { traceConfig: { includedCategories } });
    await during();
    await Promise.all([
      new Promise((done) => session.once('Tracing.tracingComplete', done)),
      session.send('Tracing.end'),
    ]);
    return names.filter((name) =>
      ['DrawFrame', 'Paint', 'TimerFire', 'FireAnimationFrame'].includes(String(name)),
    ).length;
  };
  // The clock in the menu bar is drawn once a minute.
  await sleep(61_000 - (Date.now() % 60_000));
  const quiet = await count(() => sleep(IDLE_MS));
  const busy = await count(() => page.keyboard.press('t').then(() => sleep(500)));
  if (busy === 0) throw new Error('The trace cannot see frames.');
  report('Frames and timers in ten idle seconds', quiet, 0, 'events', `one key causes ${busy}`);
}

async function session(): Promise<void> {
  const player = await launch({ folder: gameData, size: 'natural' });
  try {
    await sleep(IDLE_MS);
    await keyToPaint(player);
    // Five seats, in the busiest casino.
    await player.press('ControlOrMeta+t');
    await player.page.getByRole('option', { name: /^The White Flag/ }).click();
    await player.button('Visit').click();
    await motion(player);
    await idle(player);
  } finally {
    await player.quit();
  }
}

try {
  await launches();
  await session();
} finally {
  for (const folder of [bare, bareData, gameData]) rmSync(folder, { recursive: true, force: true });
}
