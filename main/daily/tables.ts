// Everyone must get the same hands from a date, in any release, so nothing in this folder may change what it picks.
import { weekdayOf } from '../../shared/career/calendar';
import { DAILY_TABLE, TWISTS, type DailyTable, type Twist } from '../../shared/career/daily';
import { whyImpossible, type Rules } from '../../shared/game/rules';
import { shuffled } from '../engine/shoe';
import type { Random } from '../engine/state';

const PLAIN: Twist[] = ['noPeek', 'noDoubleAfterSplit', 'sixCards'];
const COMMON: Twist[] = ['hitsSoft17', 'noDoubleAfterSplit', 'noPeek', 'surrender'];
const ODD: Twist[] = ['fiveCards', 'earlySurrender', 'doubleWins', 'sixCards'];

interface Weekday {
  decks: number[];
  /** One twist is taken from each list. */
  twists: Twist[][];
  /** How many kinds of card are gone. */
  gone: number;
  /** In how many hands the six-deck chart is wrong: one of these. */
  traps: number[];
  /** In the other hands, the best play is ahead by between these shares of the bet. */
  gaps: [least: number, most: number];
}

/** From Monday. `npm run bench -- daily` measures how hard each is. */
const WEEK: Weekday[] = [
  { decks: [2, 4, 6], twists: [PLAIN], gone: 0, traps: [1, 1, 2], gaps: [0.06, 0.25] },
  { decks: [1, 2], twists: [COMMON], gone: 0, traps: [2], gaps: [0.05, 0.2] },
  { decks: [1], twists: [COMMON, COMMON], gone: 0, traps: [2, 3, 3], gaps: [0.04, 0.16] },
  { decks: [2, 4, 8], twists: [ODD], gone: 0, traps: [3], gaps: [0.04, 0.14] },
  { decks: [1], twists: [COMMON], gone: 2, traps: [3, 4], gaps: [0.03, 0.14] },
  { decks: [1], twists: [ODD], gone: 2, traps: [4], gaps: [0.03, 0.12] },
  { decks: [1], twists: [ODD, COMMON], gone: 3, traps: [4, 5], gaps: [0.03, 0.12] },
];

/** The felt goes from green to red as the week gets harder. */
const HUES = [150, 175, 200, 225, 265, 310, 350];

export interface DayTable extends DailyTable, Pick<Weekday, 'gaps'> {
  rules: Rules;
  hue: number;
  traps: number;
}

export const rulesWith = (decks: number, twists: readonly Twist[]): Rules =>
  twists.reduce<Rules>((rules, twist) => ({ ...rules, ...TWISTS[twist] }), { ...DAILY_TABLE.rules, decks });

/** Either small cards or large ones, so that the deck leans one way and can be reasoned about. */
function goneCards(kinds: number, random: Random): DayTable['gone'] {
  const values =
    random(2) === 0 ? shuffled([2, 3, 4, 5, 6], random) : [10, ...shuffled([1, 7, 8, 9], random)];
  return values
    .slice(0, kinds)
    .sort((a, b) => a - b)
    .map((value) => ({ value, count: value === 10 ? 6 + 2 * random(3) : 4 }));
}

/** Null if its twists do not go together. */
export function drawTable(date: string, random: Random): DayTable | null {
  const day = WEEK[weekdayOf(date)] as Weekday;
  const oneOf = <T>(items: readonly T[]): T => items[random(items.length)] as T;
  const twists = day.twists.map(oneOf);
  const fields = twists.flatMap((twist) => Object.keys(TWISTS[twist]));
  const rules = rulesWith(oneOf(day.decks), twists);
  if (new Set(fields).size < fields.length || whyImpossible(rules)) return null;
  const hue = HUES[weekdayOf(date)] ?? 0;
  return { twists, rules, hue, gone: goneCards(day.gone, random), traps: oneOf(day.traps), gaps: day.gaps };
}
