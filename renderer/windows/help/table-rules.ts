import { formatMoney } from '../../../shared/money';
import { cutCardAt, oddsName, shoeSize, type Rules } from '../../../shared/rules';
import { dealersRule, doublingRule } from './playing';
import type { Topic } from './topic';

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
        'A bet is any whole amount that you can cover.',
        'The bankroll is the money that is not on the table.',
      ],
    },
  ],
};
