// The real engine is dealt the simulator's cards, and must use as many, count them alike and pay the same.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { rankOf, RANKS, valueOf } from '../../shared/game/cards';
import { PLAYS } from '../../shared/game/play';
import { cutCardAt } from '../../shared/game/rules';
import { BLINDFOLD, VEGAS } from '../../shared/game/tables';
import { countOfShoe, DECK_STEPS, ROUNDINGS, SYSTEMS, TagsSchema } from '../../shared/maths/counting';
import { chartRowOf } from '../../shared/maths/odds';
import { anyRules } from '../engine/arbitraries';
import { newTable, step } from '../engine/engine';
import { allowedActions } from '../engine/legality';
import { activeHand, everyHand } from '../engine/seating';
import { seededRandom } from '../engine/seeded';
import { roundNet } from '../engine/settlement';
import { unseenCounts } from '../engine/shoe';
import { bestPlay } from '../odds/best-play';
import { chartPlay } from '../odds/chart-play';
import { countTable, indexPlay, insuresAt } from '../odds/count-table';
import { manyCases } from '../odds/testing';
import { handStates } from './hand-states';
import { NO_LUCK } from './luck';
import { newShoe } from './shoe';
import { playbookOf, strategyOf } from './strategy';
import { newSimulatedTable as newFastTable } from './table';

const script = vi.hoisted(() => ({ ranks: [] }));

// The engine refills its own shoe, and then gives up a card of the rank that the simulator drew.
vi.mock('../engine/shoe', async (original) => {
  const real = await original();
  const drawCard = (draft) => {
    const first = real.drawCard(draft);
    const [{ cards }, rank] = [draft.state.shoe, script.ranks.shift()];
    cards.push(first);
    const place = cards.findIndex((card) => rankOf(card) === rank);
    if (place < 0) throw new Error(rank ? `The engine's shoe has no ${rank}.` : 'The engine drew more.');
    return cards.splice(place, 1)[0];
  };
  return { ...real, drawCard };
});

const BET = 10_00;
const rowOf = (rules, cards, allowed) => chartRowOf(rules, cards.map(valueOf), allowed.includes('split'));

/** Gives how many rounds ran the shoe dry, and how many had finished hands gathered. */
function compare(setUp, { strategy, others, play, insures }, rounds, rig = () => undefined) {
  const { rules, tags, seed } = setUp;
  const hands = Math.min(setUp.hands ?? 1, 5 - setUp.others);
  const [shoe, random] = [newShoe(rules, tags, setUp.reckoning), seededRandom(seed)];

  const table = newFastTable(rules, setUp.others, strategy, shoe, NO_LUCK);
  const isShuffleDue = () => table.dealt() >= cutCardAt(rules);
  const seen = { dry: 0, gathered: 0 };
  let state = newTable(rules, 1e12, random, { spots: hands, others: setUp.others });
  let events = [];
  const send = (command) => {
    const next = step(state, command, VEGAS.purse, random, others);
    events.push(...next.events);
    state = next.state;
  };
  const count = () => countOfShoe(tags, unseenCounts(state), setUp.reckoning) + 0;
  shoe.start(seed, 0);
  for (let round = 0; round < rounds; round++) {
    if (round === 0 || isShuffleDue()) {
      rig(table, shoe, random);
      table.shuffle();
    }
    const from = table.dealt();
    const fast = { count: shoe.countAt(from), net: table.playRound(hands) * (BET / 10) };
    script.ranks = Array.from(shoe.cards.subarray(from, table.dealt()), (rank) => RANKS[rank]);
    const betAt = count();
    events = [];
    send({ type: 'setBet', amount: BET });
    send({ type: 'deal' });
    if (state.round.phase === 'insurance') send({ type: insures(count()) ? 'insure' : 'decline' });
    while (state.round.phase === 'playing') {
      const allowed = allowedActions(state);
      send({ type: play(activeHand(state.round).cards, state.round.dealer[0], allowed, count()) });
    }
    const shuffles = events.filter(({ type }) => type === 'shuffled');
    expect({ ...fast, spare: script.ranks, due: isShuffleDue() }).toEqual({
      count: betAt,
      net: roundNet(state.round),
      spare: [],
      due: shuffles.some(({ discardsOnly }) => !discardsOnly),
    });
    seen.dry += shuffles.some(({ discardsOnly }) => discardsOnly);
    seen.gathered += everyHand(state.round).some(({ gathered }) => gathered);
  }
  return seen;
}

function realPlay(setUp) {
  const { rules, tags, play } = setUp;
  const table = play === 'indices' && countTable(rules, tags, undefined, setUp.reckoning);
  return {
    strategy: strategyOf({ ...setUp, bets: [[0, 1]] }),
    others: chartPlay,
    play: (cards, up, allowed, count) =>
      table
        ? indexPlay(table, rowOf(rules, cards, allowed), valueOf(up), count, allowed)
        : chartPlay(rules, cards, up, allowed),
    insures: (count) => table && insuresAt(table, count),
  };
}

/** Plays that no chart would make, and that change with every count. `liking` is added to their values. */
function wildPlay({ rules, seed }, liking) {
  const [lowest, steps] = [-25, 40];
  const stepOf = (count) => Math.min(Math.max(count - lowest, 0), steps - 1);
  const valuesOf = ({ kind, value, cards = 0 }, up, at) => {
    const random = seededRandom(
      seed + ((at * 11 + up) * 22 + value) * 128 + kind.charCodeAt(0) + 1e6 * cards,
    );
    return Object.fromEntries(PLAYS.map((play) => [play, random(100) + (liking[play] ?? 0)]));
  };
  const hands = handStates(rules);
  const insures = Uint8Array.from({ length: steps }, (_, at) => rules.insurance && at % 2);
  const column = (up) => (row, allowed) =>
    Array.from(insures, (_, at) => bestPlay(valuesOf(row, up, at), allowed));
  const fixed = (up) => (row, allowed) => [bestPlay(valuesOf(row, up, steps), allowed)];
  const choose = (cards, up, allowed, at) =>
    bestPlay(valuesOf(rowOf(rules, cards, allowed), valueOf(up), at), allowed);
  return {
    strategy: {
      hands,
      player: playbookOf(rules, hands, { lowest, insures }, column),
      others: playbookOf(rules, hands, { lowest: 0, insures: Uint8Array.of(0) }, fixed),
    },
    others: (_rules, cards, up, allowed) => choose(cards, up, allowed, steps),
    play: (cards, up, allowed, count) => choose(cards, up, allowed, stepOf(count)),
    insures: (count) => insures[stepOf(count)] === 1,
  };
}

const anyTags = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...Object.values(SYSTEMS)) },
  fc
    .array(
      fc.integer({ min: -24, max: 24 }).map((half) => half / 2),
      { minLength: 10, maxLength: 10 },
    )
    .filter((tags) => !TagsSchema['~standard'].validate(tags).issues),
);
const anySetUp = (rules = {}, rest = {}) =>
  fc
    .record({
      rules: anyRules,
      tags: anyTags,
      others: fc.integer({ min: 0, max: 4 }),
      seed: fc.nat(),
      hands: fc.integer({ min: 1, max: 3 }),
      reckoning: fc.record({
        deckStep: fc.constantFrom(...DECK_STEPS),
        rounding: fc.constantFrom(...ROUNDINGS),
      }),
    })
    .map((setUp) => ({ ...setUp, ...rest, rules: { ...setUp.rules, ...rules } }));
const anyLiking = fc.constantFrom({}, { split: 100 }, { split: 100, hit: 40 });

function forAll(numRuns, arbitraries, check) {
  fc.assert(
    fc.property(...arbitraries, (...values) => void check(...values)),
    { numRuns, endOnFailure: true },
  );
}

for (const [play, runs] of [
  ['chart', 8],
  ['indices', 4],
])
  manyCases(`play by the ${play} is paid as the engine pays it`, (some) => {
    forAll(some(runs), [anySetUp({}, { play })], (setUp) => compare(setUp, realPlay(setUp), some(1000)));
  });

test('so is play by the chart at Blindfold, with company', () => {
  const setUp = { rules: BLINDFOLD.rules, tags: SYSTEMS.ko, play: 'chart', others: 2, seed: 1 };
  compare(setUp, realPlay(setUp), 300);
});

manyCases('so is any play at all, under any rules', (some) => {
  forAll(some(100), [anySetUp(), anyLiking], (setUp, liking) => compare(setUp, wildPlay(setUp, liking), 200));
});

manyCases('so is a shoe that runs dry', (some) => {
  let dry = 0;
  forAll(some(30), [anySetUp({ decks: 1, reshuffleAt: 0.9 }), anyLiking], (setUp, liking) => {
    dry += compare(setUp, wildPlay(setUp, liking), 150).dry;
  });
  expect(dry).toBeGreaterThan(some(100));
});

/** Swaps the cards of one deck until, after a known shuffle, its first round draws more than a deck. */
function stackForLongRound(table, shoe, random) {
  const [seed, goal] = [random(1e9), 53 + random(25)];
  const load = (order) => {
    shoe.start(seed, 0);
    shoe.cards.set(order);
  };
  let best = { order: shoe.cards.slice(0, 52), drawn: 0 };
  for (let tries = 0; tries < 1000 && best.drawn < goal; tries++) {
    const [order, one, other] = [best.order.slice(), random(52), random(52)];
    [order[one], order[other]] = [order[other], order[one]];
    load(order);
    table.shuffle();
    table.playRound(1);
    if (table.dealt() >= best.drawn) best = { order, drawn: table.dealt() };
  }
  load(best.order);
}

manyCases('so is a round that has every card on the table', (some) => {
  const rules = { decks: 1, reshuffleAt: 0.9, maxSplitHands: 4, splitUnlikeTens: true };
  let gathered = 0;
  forAll(some(30), [anySetUp(rules, { others: 4 }), fc.integer({ min: 30, max: 100 })], (setUp, hit) => {
    gathered += compare(setUp, wildPlay(setUp, { split: 200, hit }), 10, stackForLongRound).gathered;
  });
  expect(gathered).toBeGreaterThan(some(50));
});
