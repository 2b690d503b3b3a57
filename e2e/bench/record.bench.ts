// The game with a long record beside the game with none. Every round on record was really played.
import { rmSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { databasePath } from '../../main/record/files';
import { hasOldRecord } from '../../main/storage/formats/old-record';
import { statisticsOf } from '../record/audit';
import { oldFolder } from '../record/old-folder';
import { electronArgs, launch } from '../support/launch';
import type { Player } from '../support/player';
import { median, report } from './figures';
import { launchTime } from './launch-time';
import { memoryOf } from './memory';
import { playRounds } from './rounds';

const SIZES = (process.env.RECORD_ROUNDS ?? '1000000').split(',').map(Number);
if (!SIZES.every((rounds) => Number.isInteger(rounds) && rounds > 0)) {
  console.error(`"${process.env.RECORD_ROUNDS}" is not a list of sizes. Try: RECORD_ROUNDS=1000,100000`);
  process.exit(1);
}

/** One launch differs from the next by more than the target allows, so it takes many to compare them. */
const LAUNCHES = 35;
const SESSIONS = 5;
/** Long enough for the record's thread to end, so that a window has to start it again. */
const REST_MS = 8000;

type Measure = 'launch' | 'key' | 'resting' | 'reading' | 'Statistics' | 'History' | 'filter' | 'oldest';

const TITLES = {
  Statistics: 'Statistics shown',
  History: 'History shown',
  filter: 'History filtered',
  oldest: 'the oldest page of a filter fetched',
};

interface Case {
  name: string;
  folder: string;
  samples: Record<Measure, number[]>;
}

/** The rounds are written as the first release wrote them, and the real app imports them. */
async function prepare(rounds: number): Promise<Case> {
  const folder = oldFolder(rounds);
  const name = `${rounds.toLocaleString('en-GB')} rounds`;
  const player = await launch({ folder });
  const started = performance.now();
  try {
    while (hasOldRecord(folder)) await sleep(100);
    await statisticsOf(player);
  } finally {
    await player.quit();
  }
  if (rounds > 0) {
    const seconds = ((performance.now() - started) / 1000).toFixed(0);
    const megabytes = (statSync(databasePath(folder)).size / 1e6).toFixed(0);
    console.log(`${name}: imported and judged in ${seconds} s, into ${megabytes} MB`);
  }
  const samples = {
    launch: [],
    key: [],
    resting: [],
    reading: [],
    Statistics: [],
    History: [],
    filter: [],
    oldest: [],
  };
  return { name, folder, samples };
}

// A task that is posted from a frame's callback runs once that frame has been painted.
const TIME_THE_PAGE = `{
  window.keys = [];
  let asked;
  for (const type of ['keydown', 'change']) addEventListener(type, ({ timeStamp }) => (asked = timeStamp), true);
  new MutationObserver(() => keys.push(performance.now() - asked)).observe(document.querySelector('[role=log]'), { childList: true });
  window.timeUntil = (isShown) => new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!isShown()) return;
      watcher.disconnect();
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now() - asked)));
    });
    watcher.observe(document.body, { childList: true, subtree: true, characterData: true });
  });
}`;

const TIME_OLDEST_PAGE = `(async () => {
  const asked = performance.now();
  const filter = { table: 'vegas', days: null, result: 'lost', mistakes: true };
  const answer = await blackjack.ask.history({ filter, page: 1e9 });
  if (!answer.ok) throw new Error(answer.problem.code);
  return performance.now() - asked;
})()`;

/** From the last key or change in `action` to the frame in which `condition` holds. */
async function timeUntil(
  { page }: Player,
  condition: string,
  action: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(`void (window.timing = timeUntil(() => ${condition}))`);
  await action();
  return page.evaluate<number>('timing');
}

async function session({ folder, samples }: Case): Promise<void> {
  const player = await launch({ folder });
  const open = async (title: 'Statistics' | 'History'): Promise<void> => {
    const whole = `document.querySelector('dialog[aria-label=${title}]') && !document.querySelector('.record-caveat')`;
    samples[title].push(await timeUntil(player, whole, () => player.chooseByKeys('Coach', title)));
  };
  try {
    await player.page.evaluate(TIME_THE_PAGE);
    await playRounds(player, 70);
    // One figure for each launch, so that a launch on a busy machine does not shift the median.
    samples.key.push(median(await player.page.evaluate<number[]>('keys')));
    await sleep(REST_MS);
    samples.resting.push(await memoryOf(player.app));
    await open('Statistics');
    await player.press('Escape');
    await playRounds(player, 10);
    await sleep(REST_MS);
    await open('History');
    const onlyWins = `[...document.querySelectorAll('[role=option].round-row')].every((row) => /: won/.test(row.ariaLabel))`;
    const result = player.page.getByRole('combobox', { name: 'Result' });
    samples.filter.push(await timeUntil(player, onlyWins, () => result.selectOption('Won')));
    samples.oldest.push(await player.page.evaluate<number>(TIME_OLDEST_PAGE));
    samples.reading.push(await memoryOf(player.app));
  } finally {
    await player.quit();
  }
}

function compare({ name, samples }: Case, none: Case): void {
  const against = (measure: Measure, title: string, atMost: number, unit: string): void => {
    const [long, empty] = [median(samples[measure]), median(none.samples[measure])];
    const detail = `${long.toFixed(1)} ${unit} against ${empty.toFixed(1)} ${unit}`;
    report(`${name}: ${title}`, long / empty, atMost, 'times', detail);
  };
  against('launch', 'launch', 1.1, 'ms');
  against('key', 'key to answer', 1.1, 'ms');
  against('resting', 'memory after play', 1.03, 'MB');
  against('reading', 'memory with History filtered', 1.03, 'MB');
  for (const measure of ['Statistics', 'History', 'filter', 'oldest'] as const) {
    const detail = `slowest ${Math.max(...samples[measure]).toFixed(0)} ms; ${median(none.samples[measure]).toFixed(0)} ms with a new record`;
    report(`${name}: ${TITLES[measure]}`, median(samples[measure]), 300, 'ms', detail);
  }
}

const none = await prepare(0);
const long: Case[] = [];
for (const rounds of SIZES) long.push(await prepare(rounds));
const cases = [none, ...long];
try {
  // In turns, so that a busy spell on the machine falls on all alike.
  for (let turn = 0; turn < LAUNCHES; turn++)
    for (const { folder, samples } of cases) samples.launch.push(await launchTime(electronArgs(folder)));
  for (let turn = 0; turn < SESSIONS; turn++) for (const each of cases) await session(each);
  for (const each of long) compare(each, none);
} finally {
  for (const { folder } of cases) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
