// The simulator's speed and memory. A comparison is left out unless FREEBJ or RELEASE_2 says where the other program is.
import { execFileSync, spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { runLab } from '../../main/lab/laboratory';
import { USUAL } from '../../main/lab/testing';
import type { Rules } from '../../shared/game/rules';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { LAB_PLAYS, type LabReport, type LabSetUp } from '../../shared/maths/lab';
import { reweigh } from '../../shared/maths/reweigh';
import { median, report } from './figures';

const built = (name: string): string => fileURLToPath(new URL(`../../out/main/${name}.cjs`, import.meta.url));

const ROUNDS = 6e7;
const RELEASE_ROUNDS = 2e8;
const PEER_ROUNDS = 2e7;
const TURNS = 3;
/** No target: the usual gain, with room for a busy machine. */
const SECOND_THREAD = 1.4;

/** The same game twice over, with a bet of 10 that rises by 10 with each true count to 80. */
const GAME: LabSetUp = {
  ...USUAL,
  bets: Array.from({ length: 8 }, (_, count) => [count, 10 + 10 * count]),
  rounds: ROUNDS,
};
const PEER_GAME = `--ahc --h17 --das --db-any2 --no-surr --no-playAA --max-splits 4 -d 6 -p 75%
  --hilo -b 10 --bet-neg-tc 10 --bet-per-tc 10 --bet-max-tc 7`.split(/\s+/);

const TABLES: [string, Rules][] = [
  ['Vegas 1994', VEGAS.rules],
  ['Blindfold', BLINDFOLD.rules],
  ['Four hands', GAME.rules],
];

/** From the start of a process to its end. */
function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

type Query = Partial<LabSetUp> & { threads?: number; ask?: string };

/** Runs a built command. `told` is what it writes to its error stream. */
function ask(
  { tags, ...query }: Query,
  flags: string[] = [],
  command = built('lab'),
): { report: LabReport; told: string } {
  const input = JSON.stringify({ ...query, system: tags });
  const { stdout, stderr } = spawnSync(process.execPath, [...flags, command], { input, encoding: 'utf8' });
  if (!stdout.includes('"ms":')) throw new Error(stdout + stderr);
  return { report: JSON.parse(stdout) as LabReport, told: stderr };
}

/** The error falls with the root of the time, so this is how long an error of 1 would take. */
function costOfError(play: LabSetUp['play'], threads: number, command?: string): number {
  let error = NaN;
  const rounds = command ? RELEASE_ROUNDS : ROUNDS;
  return (
    secondsOf(() => (error = ask({ ...GAME, play, threads, rounds }, [], command).report.error)) * error ** 2
  );
}

/** FreeBJ states no error of its own. Its rounds keep their luck, so theirs is the deviation over their root. */
function peerCostOfError(peer: string, play: LabSetUp['play']): number {
  const flags = [...PEER_GAME, ...(play === 'indices' ? ['--deviations'] : []), '-j1', `-n${PEER_ROUNDS}`];
  const { sd } = ask({ ...GAME, play, rounds: 1e6 }).report;
  return (secondsOf(() => execFileSync(peer, flags, { stdio: 'ignore' })) * sd ** 2) / PEER_ROUNDS;
}

/** Compares two lists of costs, turn by turn. A ratio under `atWorst` fails the benchmark. */
function reportGain(
  measure: string,
  ours: number[],
  others: number[],
  target: number,
  atWorst: number,
): void {
  const gain = median(ours.map((cost, turn) => (others[turn] ?? NaN) / cost));
  console.log(
    `${gain >= target ? 'met   ' : 'MISSED'} ${measure}: ${gain.toFixed(2)} times sooner (at least ${target})`,
  );
  if (!(gain >= atWorst)) process.exitCode = 1;
}

function peakMegabytes(rounds: number): number {
  // By then the command has closed its output.
  const tell = 'process.on("exit",()=>console.error(`${process.resourceUsage().maxRSS}`))';
  const { told } = ask({ ...GAME, rounds, threads: 2 }, ['--import', `data:text/javascript,${tell}`]);
  return Number(told.trim().split('\n').at(-1)) / 1024;
}

async function firstFiguresMs(setUp: LabSetUp): Promise<number> {
  const run = new AbortController();
  const start = performance.now();
  await runLab(setUp, { workerFile: built('lab-worker'), signal: run.signal, onProgress: () => run.abort() });
  return performance.now() - start;
}

const { FREEBJ: peer, RELEASE_2: release } = process.env;
if (!peer) console.log('Set FREEBJ to the path of a built FreeBJ to compare with it.');
if (!release)
  console.log("Set RELEASE_2 to the path of release 2.0.0's out/main/lab.cjs to compare with it.");
for (const play of LAB_PLAYS) {
  const [theirs, before, one, two]: [number[], number[], number[], number[]] = [[], [], [], []];
  // They take turns, so that a slow spell of the machine falls on all alike.
  for (let turn = 0; turn < TURNS; turn++) {
    if (peer) theirs.push(peerCostOfError(peer, play));
    if (release) before.push(costOfError(play, 1, release));
    one.push(costOfError(play, 1));
    if (availableParallelism() > 1) two.push(costOfError(play, 2));
  }
  if (peer) reportGain(`By the ${play}: a given error, beside FreeBJ`, one, theirs, 100, 50);
  if (release) reportGain(`By the ${play}: a given error, beside release 2.0.0`, one, before, 25, 10);
  if (two.length > 0)
    reportGain(`By the ${play}: two threads, beside one`, two, one, SECOND_THREAD, SECOND_THREAD);
}

const lastRun = (await runLab({ ...GAME, rounds: 1e7 }, { workerFile: built('lab-worker') })) as LabReport;
const reweighings = [1, 2, 3, 4, 5].map(
  (times) =>
    1000 *
    secondsOf(() =>
      reweigh(
        lastRun,
        GAME.bets.map(([count, bet]) => [count, times * bet]),
        10_000,
      ),
    ),
);
report("New bets from the last run's figures, slowest of 5", Math.max(...reweighings), 100, 'ms');

const [short, long] = [peakMegabytes(3e7), peakMegabytes(3e8)];
report(
  'Peak memory of 3e8 rounds, beside 3e7',
  long / short,
  1.1,
  'times',
  `${long.toFixed(0)} and ${short.toFixed(0)} MB`,
);

for (const [name, rules] of TABLES) {
  for (const play of LAB_PLAYS) {
    const times: number[] = [];
    // The cut card moves each time, so that no strategy is kept from the last.
    for (const reshuffleAt of [0.71, 0.72, 0.73, 0.74, 0.75])
      times.push(await firstFiguresMs({ ...GAME, rules: { ...rules, reshuffleAt }, play }));
    report(`${name}: first figures by the ${play}, median of 5`, median(times), 1000, 'ms');
  }
  const times = Array.from({ length: TURNS }, () =>
    secondsOf(() => ask({ rules, tags: GAME.tags, ask: 'indices' })),
  );
  report(`${name}: indices from a new process, median of ${TURNS}`, median(times), 2, 's', '', 10);
}
