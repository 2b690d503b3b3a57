// The analyser's speed. No answer is kept between calls, and a cold call is the built command's first.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { allCards, shuffled } from '../../main/engine/shoe';
import { seededRandom } from '../../main/engine/testing';
import { analyseHand, analyseRound, strategyChart } from '../../main/odds/analyser';
import { countValues, isNatural, valueOf } from '../../shared/cards';
import { cutCardAt, type Rules } from '../../shared/rules';
import { BLINDFOLD, VEGAS } from '../../shared/tables';
import { percentile, report } from './figures';

const CLI = fileURLToPath(new URL('../../out/main/odds.cjs', import.meta.url));
const FOUR_HANDS: Rules = { ...VEGAS.rules, doubleAfterSplit: true, maxSplitHands: 4 };
const random = seededRandom(1994);

function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const quantile = (share: number, runs: number, measure: () => number): number =>
  percentile(Array.from({ length: runs }, measure), share);

function coldRound(rules: Rules): number {
  const input = JSON.stringify({ rules });
  const answer = execFileSync(process.execPath, [CLI], { input, encoding: 'utf8' });
  return (JSON.parse(answer) as { ms: number }).ms;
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

// The targets are the times of Eric Farmer's C++ analyser, and the limits are twice those.
for (const [name, rules, target] of [
  ['Vegas 1994', VEGAS.rules, 75],
  ['Four hands', FOUR_HANDS, 380],
] as const) {
  report(
    `${name}: whole round, cold, median of 7`,
    quantile(0.5, 7, () => coldRound(rules)),
    target,
    'ms',
    '',
    2 * target,
  );
  report(
    `${name}: whole round, warm, median of 15`,
    quantile(0.5, 15, () => timeOf(() => analyseRound(rules))),
    target,
    'ms',
    '',
    2 * target,
  );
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
