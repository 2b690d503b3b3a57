import * as v from 'valibot';
import { PLAYS, type Play } from '../game/play';
import { CHART_UP_CARDS, sameRow, type ChartRowId } from './odds';
import { CountSchema } from './ramp';
import { sum } from './sum';

/** Where the play in a cell of the chart changes with the count. */
export interface IndexRule {
  row: ChartRowId;
  up: number;
  below: Play;
  /** `above` is the play at this count or more. */
  at: number;
  above: Play;
}

export interface Index extends IndexRule {
  /** It holds only where a better double or surrender cannot be had. */
  fallback: boolean;
  /** It is one of the few that gain most. */
  top: boolean;
  /** For each of the list's `counts`: what it adds to a hand that is bet there, per unit bet. */
  gains: number[];
}

export interface Indices {
  /** Insure at this count or more. Null if insurance is not offered, or if no count makes it pay. */
  insurance: number | null;
  insuranceGains: number[];
  /** In the order of the chart, with a cell's first choice before its fallbacks. */
  indices: Index[];
  /** Those within reach of an index, each with its share of all rounds. */
  counts: { count: number; share: number }[];
}

/** The indices that a player has learnt, at the counts that they have learnt. */
export interface KnownIndices {
  insurance: number | null;
  indices: IndexRule[];
}

export const NONE_KNOWN: KnownIndices = { insurance: null, indices: [] };

const TOP_INDICES = 18;
const MOST_KNOWN = 2000;

export const KnownIndicesSchema: v.GenericSchema<KnownIndices> = v.object({
  insurance: v.nullable(CountSchema),
  indices: v.pipe(
    v.array(
      v.object({
        row: v.object({
          kind: v.picklist(['hard', 'soft', 'pair']),
          value: v.number(),
          cards: v.optional(v.number()),
        }),
        up: v.picklist(CHART_UP_CARDS),
        below: v.picklist(PLAYS),
        at: CountSchema,
        above: v.picklist(PLAYS),
      }),
    ),
    v.maxLength(MOST_KNOWN),
  ),
});

export const indicesAt = <Each extends IndexRule>(
  { indices }: { indices: Each[] },
  row: ChartRowId,
  up: number,
): Each[] => indices.filter((index) => sameRow(index.row, row) && index.up === up);

/** Whatever their counts. */
export const sameIndex = (one: IndexRule, other: IndexRule): boolean =>
  sameRow(one.row, other.row) &&
  one.up === other.up &&
  one.below === other.below &&
  one.above === other.above;

const isPlain = ({ below, above }: IndexRule): boolean =>
  [below, above].every((play) => play === 'hit' || play === 'stand');

/** Starts from the chart's play, and follows each of a cell's indices that leads away from it. Hit or stand is asked last. */
export function knownPlay(
  ofCell: readonly IndexRule[],
  byChart: Play,
  allowed: readonly string[],
  count: number,
): Play {
  const leadsTo = ({ below, at, above }: IndexRule): Play => (count >= at ? above : below);
  const index = ofCell
    .filter((each) => [each.below, each.above].includes(byChart) && leadsTo(each) !== byChart)
    .sort((a, b) => Number(isPlain(a)) - Number(isPlain(b)))
    .find((each) => allowed.includes(leadsTo(each)));
  return index
    ? knownPlay(
        ofCell.filter((each) => each !== index),
        leadsTo(index),
        allowed,
        count,
      )
    : byChart;
}

/** What an index wins a round. `stakeAt` is all that is bet at a count. */
export const gainOf = (
  { counts }: Pick<Indices, 'counts'>,
  gains: readonly number[],
  stakeAt: (count: number) => number,
): number => sum(counts.map(({ count, share }, step) => share * stakeAt(count) * (gains[step] ?? 0)));

/** Marks those that win most with these stakes. */
export function withTopMarked(all: Indices, stakeAt: (count: number) => number): Indices {
  const gains = all.indices.map((index) => gainOf(all, index.gains, stakeAt));
  const least =
    gains
      .toSorted((a, b) => b - a)
      .slice(0, TOP_INDICES)
      .at(-1) ?? 0;
  const isTop = (gain = 0): boolean => gain > 0 && gain >= least;
  return { ...all, indices: all.indices.map((index, place) => ({ ...index, top: isTop(gains[place]) })) };
}
