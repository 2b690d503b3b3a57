import { cutCardAt, oddsName, shoeSize, type Rules } from '../../shared/rules';

export const dealersRule = ({ dealerHitsSoft17 }: Rules): string =>
  `draws to 16${dealerHitsSoft17 ? ' and to a soft 17, and otherwise stands' : ' and stands on every 17'}`;

export const doublingRule = ({ doubleOn }: Rules): string =>
  ({ any: 'any two cards', '9-11': 'a hard 9, 10 or 11', '10-11': 'a hard 10 or 11' })[doubleOn];

const yesOrNo = (allowed: boolean): string => (allowed ? 'Yes' : 'No');

const splitRows = (rules: Rules): string[][] => [
  ['Split', `Up to ${rules.maxSplitHands} hands`],
  ['Split unlike tens', yesOrNo(rules.splitUnlikeTens)],
  ['Split aces again', yesOrNo(rules.resplitAces && rules.maxSplitHands > 2)],
  ['Draw to split aces', yesOrNo(rules.hitSplitAces)],
  ['Double after a split', yesOrNo(rules.doubleAfterSplit)],
];

export const ruleRows = (rules: Rules): string[][] => [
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
