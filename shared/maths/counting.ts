import * as v from 'valibot';
import type { Counts } from '../game/cards';
import { sum } from './sum';

/** What a card of each value adds to the count when it is seen, laid out as `Counts` is. */
export type Tags = readonly number[];

export const SYSTEMS = {
  'hi-lo': [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1],
  ko: [-1, 1, 1, 1, 1, 1, 1, 0, 0, -1],
  'hi-opt-i': [0, 0, 1, 1, 1, 1, 0, 0, 0, -1],
  'hi-opt-ii': [0, 1, 1, 2, 2, 1, 1, 0, 0, -2],
  'omega-ii': [0, 1, 1, 2, 2, 2, 1, 0, -1, -2],
  zen: [-1, 1, 1, 2, 2, 2, 1, 0, 0, -2],
  halves: [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1],
} satisfies Record<string, Tags>;

/** The published systems, and then the player's own tags. */
export const SYSTEM_IDS = [...(Object.keys(SYSTEMS) as (keyof typeof SYSTEMS)[]), 'own'] as const;
export type SystemId = (typeof SYSTEM_IDS)[number];

export const tagsOf = ({ system, ownTags }: { system: SystemId; ownTags: Tags }): Tags =>
  system === 'own' ? ownTags : SYSTEMS[system];

export const ONE_DECK: Counts = [4, 4, 4, 4, 4, 4, 4, 4, 4, 16];

export const tagSum = (tags: Tags, cards: Counts): number =>
  tags.reduce((sum, tag, index) => sum + tag * (cards[index] ?? 0), 0);

/** What a whole deck counts. */
export const imbalanceOf = (tags: Tags): number => tagSum(tags, ONE_DECK);

export const isBalanced = (tags: Tags): boolean => imbalanceOf(tags) === 0;

export const LARGEST_TAG = 12;
// Not in the catalogue: it is for the `lab` command.
const TAG = `must each be a whole number or a half, from -${LARGEST_TAG} to ${LARGEST_TAG}`;

export const sameTags = (one: Tags, other: Tags): boolean => one.every((tag, value) => tag === other[value]);

export const tagsDiffer = (tags: Tags): boolean => new Set(tags).size > 1;

/** Its messages are for the `lab` command, and read on from "the tags". */
export const TagsSchema: v.GenericSchema<Tags> = v.pipe(
  v.array(
    v.pipe(
      v.number(TAG),
      v.multipleOf(0.5, TAG),
      v.minValue(-LARGEST_TAG, TAG),
      v.maxValue(LARGEST_TAG, TAG),
    ),
    'must be a list',
  ),
  v.length(10, 'must be ten numbers, from the ace to the ten'),
  v.check((tags) => tagsDiffer(tags), 'must not all be the same, or the count would tell nothing'),
  v.check(
    (tags) => (tags[9] ?? 0) * 52 <= imbalanceOf(tags),
    'must count a ten no higher than the average card, so that a high count means a good shoe',
  ),
);

/** An unbalanced count starts low enough to end at its imbalance, whatever the number of decks. */
export const startingCount = (tags: Tags, decks: number): number => imbalanceOf(tags) * (1 - decks) || 0;

export const runningCount = (tags: Tags, unseen: Counts): number => imbalanceOf(tags) - tagSum(tags, unseen);

/** To what part of a deck the decks left are judged. 0 is to the card. */
export const DECK_STEPS = [0, 0.25, 0.5, 1] as const;
export const ROUNDINGS = ['down', 'nearest', 'truncate'] as const;
export type Rounding = (typeof ROUNDINGS)[number];

/** How a player gets from a running count to a true one. */
export const ReckoningSchema = v.strictObject({
  deckStep: v.picklist(DECK_STEPS),
  rounding: v.picklist(ROUNDINGS),
});
export type Reckoning = v.InferOutput<typeof ReckoningSchema>;
export const EXACTLY: Reckoning = { deckStep: 0, rounding: 'down' };

/** How many cards the player takes to be left. */
export function cardsJudged(cards: number, deckStep: number): number {
  const step = 52 * deckStep || 1;
  return step * Math.max(Math.round(cards / step), 1);
}

export const roundedCount = (count: number, rounding: Rounding): number =>
  (rounding === 'truncate' ? Math.trunc(count) : Math.floor(count + (rounding === 'nearest' ? 0.5 : 0))) || 0;

/** What bets and plays go by: the true count or, for an unbalanced system, the running count rounded down. */
export const countFrom = (
  tags: Tags,
  running: number,
  cardsUnseen: number,
  { deckStep, rounding } = EXACTLY,
): number =>
  isBalanced(tags)
    ? roundedCount((running * 52) / cardsJudged(cardsUnseen, deckStep), rounding)
    : Math.floor(running);

export const countOfShoe = (tags: Tags, unseen: Counts, reckoning = EXACTLY): number =>
  countFrom(tags, runningCount(tags, unseen), sum(unseen), reckoning);

/** Nobody can see the cards left more nearly than this share of them. */
const EYES_ERROR = 0.04;

/** The count, and then any other that a close call could fairly give. */
export function fairCounts(tags: Tags, running: number, cardsUnseen: number, reckoning = EXACTLY): number[] {
  const slack = Math.max(2, Math.round(EYES_ERROR * cardsUnseen));
  return [
    ...new Set([0, -slack, slack].map((off) => countFrom(tags, running, cardsUnseen + off, reckoning))),
  ];
}

export const fairCountsOfShoe = (tags: Tags, unseen: Counts, reckoning = EXACTLY): number[] =>
  fairCounts(tags, runningCount(tags, unseen), sum(unseen), reckoning);

/** What a hand takes from the shoe on average, the dealer's included. */
export const CARDS_A_HAND = 2.7;

/** The least by which a running count can change. */
export const countStep = (tags: Tags): number => (tags.every(Number.isInteger) ? 1 : 0.5);
