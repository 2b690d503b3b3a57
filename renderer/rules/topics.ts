import { formatMoney } from '../../shared/money';
import { MAX_HOUSE_TABLES, NO_LIMITS } from '../../shared/tables';
import type { Topic } from '../session/topic';
import { dealersRule, ruleRows } from '../words/rules';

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
