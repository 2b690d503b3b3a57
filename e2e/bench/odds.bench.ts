// The analyser's speed. No answer is kept between calls.
// docs/reference/speed.md says what the program at ODDS_PEER must do.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { seededRandom } from '../../main/engine/seeded';
import { allCards, shuffled } from '../../main/engine/shoe';
import { analyseHand, analyseRound, strategyChart } from '../../main/odds/analyser';
import { fullShoe } from '../../main/odds/counts';
import { countValues, isNatural, valueOf, type Counts } from '../../shared/game/cards';
import { cutCardAt, type Rules } from '../../shared/game/rules';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { median, percentile, report } from './figures';

const CLI = fileURLToPath(new URL('../../out/main/odds.cjs', import.meta.url));
const FOUR_HANDS: Rules = { ...VEGAS.rules, doubleAfterSplit: true, maxSplitHands: 4 };
const PEER = process.env.ODDS_PEER ?? '';
const TURNS = 15;
const random = seededRandom(1994);

function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const quantile = (share: number, runs: number, measure: () => number): number =>
  percentile(Array.from({ length: runs }, measure), share);

interface Answer {
  ev: number;
  /** The analysis alone, by the program's own clock. */
  ms: number;
}

/** A new process's last answer, and the time from its start to its exit. */
function ask(program: string, args: string[], lines: string[]): Answer & { wall: number } {
  const start = performance.now();
  const output = execFileSync(program, args, { input: `${lines.join('\n')}\n`, encoding: 'utf8' });
  const wall = performance.now() - start;
  return { ...(JSON.parse(output.trim().split('\n').at(-1) ?? '') as Answer), wall };
}

function askPeer(rules: Rules, shoe: Counts, times: number): Answer & { wall: number } {
  const line = [Number(rules.doubleAfterSplit), rules.maxSplitHands, ...shoe].join(' ');
  return ask(PEER, [], new Array<string>(times).fill(line));
}

const askOurs = (rules: Rules): Answer & { wall: number } =>
  ask(process.execPath, [CLI], [JSON.stringify({ rules })]);

/** Takes the two times in turn, so that both meet the same machine. Without a `guard`, the ratio is only shown. */
function compare(
  measure: string,
  ours: (turn: number) => number,
  peers: (turn: number) => number,
  guard?: number,
): void {
  const turns = Array.from({ length: TURNS }, (_, turn) => ({
    our: ours(turn),
    peer: PEER ? peers(turn) : NaN,
  }));
  const ourTime = `${median(turns.map(({ our }) => our)).toFixed(1)} ms`;
  const times = `${ourTime} against ${median(turns.map(({ peer }) => peer)).toFixed(1)} ms`;
  const ratio = median(turns.map(({ our, peer }) => our / peer));
  if (!PEER) console.log(`       ${measure}: ${ourTime}`);
  else if (guard) report(measure, ratio, guard, "of the peer's time", times);
  else console.log(`       ${measure}: ${ratio.toFixed(2)} of the peer's time; ${times}`);
}

/** The `guards` are no targets: each is the usual ratio, with room for a busy machine. */
function compareRounds(name: string, rules: Rules, guards: { warm: number; first: number }): void {
  const full = fullShoe(rules);
  if (PEER) {
    const gap = Math.abs(askPeer(rules, full, 1).ev - analyseRound(rules));
    report(`${name}: difference from the peer's edge`, gap * 1e12, 1, 'in 10^12');
  }
  for (let run = 0; run < 5; run++) analyseRound(rules);
  compare(
    `${name}: whole round, warm`,
    () => timeOf(() => analyseRound(rules)),
    () => askPeer(rules, full, 2).ms,
    guards.warm,
  );
  compare(
    `${name}: whole round, first answer`,
    () => askOurs(rules).ms,
    () => askPeer(rules, full, 1).ms,
    guards.first,
  );
  compare(
    `${name}: whole round, whole process`,
    () => askOurs(rules).wall,
    () => askPeer(rules, full, 1).wall,
  );
  // From just after the shuffle to just before the cut card.
  const shoes = Array.from({ length: TURNS }, (_, turn) =>
    countValues(
      shuffled(allCards(rules), random).slice(Math.floor(((turn + 1) / TURNS) * (cutCardAt(rules) - 1))),
    ),
  );
  compare(
    `${name}: whole round, warm, part-dealt shoes`,
    (turn) => timeOf(() => analyseRound(rules, shoes[turn])),
    (turn) => askPeer(rules, shoes[turn] ?? full, 2).ms,
  );
}

/** A first decision, which is the slowest kind, at a random depth in the shoe. */
function decision(rules: Rules, pair: boolean): number {
  const [first, up, ...rest] = shuffled(allCards(rules), random).slice(random(cutCardAt(rules)));
  const place = rest.findIndex((card) => first && (valueOf(card) === valueOf(first)) === pair);
  const second = rest[place];
  if (!first || !second || !up || isNatural([first, second])) return decision(rules, pair);
  const unseen = rest.toSpliced(place, 1);
  if (unseen.every((hole) => isNatural([up, hole]))) return decision(rules, pair);
  const query = { rules, cards: [first, second].map(valueOf), up: valueOf(up), unseen: countValues(unseen) };
  return timeOf(() => analyseHand(query));
}

if (!PEER) console.log('SKIPPED the comparison with the peer, because ODDS_PEER is not set');

for (const [name, rules, target, guards] of [
  ['Vegas 1994', VEGAS.rules, 75, { warm: 0.8, first: 1.6 }],
  ['Four hands', FOUR_HANDS, 380, { warm: 0.5, first: 0.75 }],
] as const) {
  compareRounds(name, rules, guards);
  report(
    `${name}: whole chart, warm, median of 15`,
    quantile(0.5, 15, () => timeOf(() => strategyChart(rules))),
    target,
    'ms',
    '',
    2 * target,
  );
}

for (const [name, rules] of [
  ['Vegas 1994', VEGAS.rules],
  ['Blindfold', BLINDFOLD.rules],
  ['Four hands', FOUR_HANDS],
] as const) {
  report(
    `${name}: one decision, p99 of 2000`,
    quantile(0.99, 2000, () => decision(rules, false)),
    16,
    'ms',
  );
  report(
    `${name}: one pair, p99 of 500`,
    quantile(0.99, 500, () => decision(rules, true)),
    50,
    'ms',
  );
}
