import { RANKS, valueOf, type Card } from '../../shared/cards';
import type { LabSetUp } from '../../shared/lab';
import { chartRowOf } from '../../shared/odds';
import type { Play } from '../../shared/play';
import type { Rules } from '../../shared/rules';
import { chartPlay } from '../odds/chart-play';
import { countTable, indexPlay, insuresAt } from '../odds/count-table';
import { allowedPlays, cardOf, handStates, type HandStates } from './hand-states';

const CODES: Play[] = ['stand', 'hit', 'double', 'split', 'surrender'];
export const [STAND, HIT, DOUBLE, SPLIT, SURRENDER] = [0, 1, 2, 3, 4];

/** One way to play for each count, from `lowest` up. A count beyond them plays as the nearest. */
export interface Playbook {
  lowest: number;
  /** By count: 1 to insure. */
  insures: Uint8Array;
  /** By count, up card and state. */
  plays: Uint8Array;
}

/** All that is slow to work out before a run. It is plain data, so a thread can be sent it. */
export interface Strategy {
  hands: HandStates;
  player: Playbook;
  /** Null if nobody else plays. */
  others: Playbook | null;
}

type Choose = (cards: Card[], up: Card, allowed: Play[], count: number) => Play;

/** `choose` may go by a hand's row of the chart, but not by its cards. */
export function playbookOf(
  rules: Rules,
  { samples }: HandStates,
  counts: number[],
  choose: Choose,
  insures: (count: number) => boolean = () => false,
): Playbook {
  const plays = new Uint8Array(counts.length * RANKS.length * samples.length);
  const known = new Map<string, number[]>();
  for (const rank of RANKS.keys())
    for (const [state, sample] of samples.entries()) {
      const up = cardOf(Math.min(rank, 9));
      const allowed = allowedPlays(rules, sample, up);
      if (allowed.length === 0) continue;
      const { kind, value } = chartRowOf(sample.cards.map(valueOf), allowed.includes('split'));
      const key = [kind, value, up, allowed].join();
      const codes =
        known.get(key) ?? counts.map((count) => CODES.indexOf(choose(sample.cards, up, allowed, count)));
      known.set(key, codes);
      codes.forEach((code, step) => (plays[(step * RANKS.length + rank) * samples.length + state] = code));
    }
  return {
    lowest: counts[0] ?? 0,
    insures: Uint8Array.from(counts, (count) => Number(rules.insurance && insures(count))),
    plays,
  };
}

export function strategyOf({ rules, tags, play, others }: LabSetUp): Strategy {
  const hands = handStates(rules);
  const chart = (): Playbook =>
    playbookOf(rules, hands, [0], (cards, up, allowed) => chartPlay(rules, cards, up, allowed));
  const indices = (): Playbook => {
    const table = countTable(rules, tags);
    const [lowest, highest] = [table.steps[0]?.count ?? 0, table.steps.at(-1)?.count ?? 0];
    const counts = Array.from({ length: highest - lowest + 1 }, (_, step) => lowest + step);
    const choose: Choose = (cards, up, allowed, count) =>
      indexPlay(
        table,
        chartRowOf(cards.map(valueOf), allowed.includes('split')),
        valueOf(up),
        count,
        allowed,
      );
    return playbookOf(rules, hands, counts, choose, (count) => insuresAt(table, count));
  };
  return { hands, player: play === 'chart' ? chart() : indices(), others: others > 0 ? chart() : null };
}
