import { formatMoney } from '../../shared/money';
import { cutCardAt, oddsName, shoeSize, type Rules } from '../../shared/rules';
import { MAX_HOUSE_TABLES, NO_LIMITS } from '../../shared/tables';
import type { Topic } from '../session/topic';
import { dealersRule, doublingRule } from '../words/rules';

const yesOrNo = (allowed: boolean): string => (allowed ? 'Yes' : 'No');

const splitRows = (rules: Rules): string[][] => [
  ['Split', `Up to ${rules.maxSplitHands} hands`],
  ['Split unlike tens', yesOrNo(rules.splitUnlikeTens)],
  ['Split aces again', yesOrNo(rules.resplitAces && rules.maxSplitHands > 2)],
  ['Draw to split aces', yesOrNo(rules.hitSplitAces)],
  ['Double after a split', yesOrNo(rules.doubleAfterSplit)],
];

const ruleRows = (rules: Rules): string[][] => [
  ['Decks', `${rules.decks}`],
  ['Shuffle', `After ${cutCardAt(rules)} of the ${shoeSize(rules)} cards, between rounds`],
  ['Blackjack pays', oddsName(rules.blackjackPays)],
  ['Other wins pay', oddsName(rules.winPays)],
  ['Dealer peeks for blackjack', yesOrNo(rules.dealerPeeks)],
  ['Dealer plays on after your bust', yesOrNo(rules.dealerPlaysAfterBust)],
  ['Insurance', yesOrNo(rules.insurance)],
  ['Double', `On ${doublingRule(rules)}`],
  ...(rules.maxSplitHands > 1 ? splitRows(rules) : [['Split', 'No']]),
  ['Late surrender', yesOrNo(rules.lateSurrender)],
  [
    'Early surrender',
    { any: 'Yes', notAce: 'Not against an ace', none: 'No' }[rules.earlySurrender ?? 'none'],
  ],
  ...(rules.dealerPeeks
    ? []
    : [["A dealer's blackjack takes", rules.originalBetOnly ? 'The opening bet only' : 'Every stake']]),
  ['Charlie', rules.charlie === null ? 'No' : `${rules.charlie} cards`],
];

export const TABLE_RULES: Topic = {
  title: 'Table Rules',
  blocks: ({ table: { name, rules, purse }, currency }) => [
    `You are at ${name}, where the dealer ${dealersRule(rules)}. The Table menu has the other tables. Each keeps its own money, shoe and hand.`,
    { columns: ['Rule', 'At this table'], rows: ruleRows(rules) },
    { heading: 'Money' },
    {
      list: [
        `A new game starts with ${formatMoney(purse.start, currency)}.`,
        purse.daily > 0 &&
          `Each further day that you play here brings ${formatMoney(purse.daily, currency)}.`,
        purse.least === NO_LIMITS.least && purse.most === NO_LIMITS.most
          ? 'A bet is any whole amount that you can cover.'
          : `A bet is at least ${formatMoney(purse.least, currency)} and at most ${formatMoney(purse.most, currency)}, on each hand.`,
        'The bankroll is the money that is not on the table.',
      ],
    },
  ],
};

export const HOUSE_RULES: Topic = {
  title: 'House Rules',
  blocks: () => [
    `You can keep up to ${MAX_HOUSE_TABLES} tables with rules of your own. Choose House Rules from the Table menu, give the table a name, and change what you like. The edge is worked out afresh with each change, so you can see what each rule is worth.`,
    "To edit, rename or delete one of your tables, choose it in the Table pop-up menu of that window. The two built-in tables stay as they are, but a new table can start from either. It can also start from a ready-made game, each listed with the house's edge: the Strip, downtown, Atlantic City, European, or a single deck that pays 6 to 5.",
    'Two rules are for a dealer who does not peek. Early surrender lets you give up half your bet even to a blackjack. With Lose original bet only, a blackjack gives back what you added by doubling and splitting.',
    'A table can have a minimum and a maximum bet. If you fall below the minimum, Get Chips is there for you.',
    'New rules come in with a fresh shoe. A round in progress is played out by the rules that it was dealt under.',
    { button: 'houseRules' },
  ],
};
