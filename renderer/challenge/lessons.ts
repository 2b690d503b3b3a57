/** What there is to learn at each casino, by its id. */
export const LESSONS: Record<string, string> = {
  'tour-saloon':
    'A fair game, and a good place to learn the chart. With a hard 13 or more, stand when the dealer shows a small card, up to a 6. Against the rest, keep drawing until you have 17. The Strategy Chart, in the Coach menu, has every case.',
  'tour-gold':
    'One deck looks like a bargain, until you read the felt. A blackjack pays 6 to 5, which is $12 on a $10 bet instead of $15. That one rule costs you more than all the extra decks in town.',
  'tour-sabot':
    'The dealer does not look for blackjack until you have played, and then takes all your stakes. So do not double, or split eights, against a ten or an ace.',
  'tour-riverboat':
    'Five cards that do not bust always win. With four cards that make 15 or less, take another, even against a card that you would usually stand on.',
  'tour-flag':
    'You can surrender before the dealer looks for blackjack. Half a bet is a fair price for getting out of most stiff hands against a ten or an ace, so give up gladly.',
  'tour-deck':
    'One deck, dealt deep, at 3 to 2: this one is worth counting. Ask for the count before each bet. Bet little while it is low, and much more when it is high.',
};
