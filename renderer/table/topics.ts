import { formatMoney } from '../../shared/money';
import { hasSurrender, oddsName, type Rules } from '../../shared/rules';
import type { Topic } from '../session/topic';
import { dealersRule, doublingRule } from '../words/rules';
import { softHandPicture, splitPicture, tablePicture } from './pictures';

const HOW_TO_PLAY: Topic = {
  title: 'How to Play',
  blocks: ({ table: { rules, purse }, currency, settings }) => {
    const money = (cents: number): string => formatMoney(cents, currency);
    return [
      'You play against the dealer. Whoever ends nearer to 21 wins, but go over 21 and you are bust: you lose, whatever the dealer does next.',
      'Never played? Pull up a stool, and the dealer will take you through it in two minutes.',
      { button: 'guidedHand' },
      tablePicture(),
      { heading: 'Counting a hand' },
      'Number cards count as they say. Jacks, queens and kings count 10. An ace counts 11 until that would bust you, and then it counts 1. A hand whose ace still counts 11 is called soft.',
      softHandPicture(settings.largePrint),
      {
        tryIt: {
          name: 'A Soft Hand',
          cards: 'A 9 6 T 9 4',
          advice: 'A soft 17 cannot bust. Hit it, and watch what the ace does.',
        },
      },
      { heading: 'A round' },
      {
        list: [
          'Bet. Click the chips at the lower left, drag them to the bet line, or press their keys, from 1 up. To take one back, drag it off or choose Undo.',
          'Click DEAL, or press Enter. You get two cards. So does the dealer, who keeps one face down: the hole card.',
          'HIT (the H key) takes another card. STAND (the S key) keeps what you have. Some hands can also DOUBLE or SPLIT.',
          hasSurrender(rules) &&
            'Surrender (the R key) gives up your first two cards, and saves half of your bet.',
          `The dealer turns the hole card, ${dealersRule(rules)}. The dealer has no choice in the matter.`,
          'Press Enter to bet the same again, or put down chips for a new bet.',
        ],
      },
      'With gestures, a tap adds a chip and a swipe up deals. Then tap to hit, or swipe down to stand. The Gestures page has the rest.',
      { heading: 'What you win' },
      {
        list: [
          `A win pays ${oddsName(rules.winPays)}: bet ${money(10_00)} and you win ${money(10_00 * rules.winPays)}, and keep your stake.`,
          `An ace with a ten or a court card, as your first two cards, is a blackjack. It pays ${oddsName(rules.blackjackPays)}: ${money(10_00 * rules.blackjackPays)} for that bet.`,
          rules.charlie !== null &&
            `${rules.charlie} cards that do not bust make a Charlie, which wins whatever the dealer has.`,
          'A tie is called a push, and your stake comes back.',
        ],
      },
      {
        tryIt: {
          name: 'A Blackjack',
          cards: 'A 9 K 8',
          advice: 'An ace and a king make a blackjack, with nothing left to decide.',
        },
      },
      { heading: 'Running out, and stopping' },
      purse.topUp > 0 &&
        `When you hold less than ${money(purse.topUpBelow)}, Get Chips (the G key) gives you ${money(purse.topUp)} more, free.`,
      'Quit whenever you like. The game is saved after every card, and even a hand in progress waits for you.',
    ];
  },
};

const FULL_TABLE: Topic = {
  title: 'A Full Table',
  blocks: () => [
    'The table has five seats. You can take up to three, and other players can fill the rest. Each table remembers its seats.',
    { heading: 'Several hands' },
    'Your bet goes on each of your hands. You play them from the left, and each is split, doubled and paid by itself. A blackjack is still a blackjack, whatever the others hold. One insurance question covers them all.',
    { heading: 'Company' },
    'The other players go first, and play by the strategy chart. They cannot help or hurt your odds, but you see more cards, and the coach counts them. Press J to have their cards read. Brief messages leave them out.',
    { button: 'seats' },
  ],
};

const DOUBLING: Topic = {
  title: 'Doubling',
  blocks: ({ table: { name, rules } }) => [
    'When your first two cards look like winners, DOUBLE (the D key) puts down a second stake equal to your first. You get exactly one more card, and your turn ends.',
    { heading: `At ${name}` },
    {
      list: [
        `You can double on ${doublingRule(rules)}, if you have the money.`,
        rules.maxSplitHands > 1 && `You ${rules.doubleAfterSplit ? 'can' : 'cannot'} double after a split.`,
        !rules.dealerPeeks &&
          `The dealer does not look for blackjack first. If it is there, you lose ${rules.originalBetOnly ? 'only your opening bet' : 'both stakes'}.`,
      ],
    },
    { heading: 'When to do it' },
    'The classic double is a total of 10 or 11 against a weaker card: four cards in every thirteen count 10. Press C during a hand, and the coach works out the exact answer.',
    {
      tryIt: {
        name: 'Doubling 11',
        cards: '7 6 4 T 9 8',
        advice: 'A total of 11 against a 6 is the best double there is.',
      },
    },
  ],
};

function splitAcesRule({ hitSplitAces, resplitAces, maxSplitHands }: Rules): string {
  const again = resplitAces && maxSplitHands > 2;
  if (hitSplitAces)
    return `You can draw to split aces${again ? ', and split them again' : ', but not split them again'}.`;
  return `Split aces get one card each${again ? ', and can be split again if it is an ace' : ''}.`;
}

const SPLITTING: Topic = {
  title: 'Splitting',
  blocks: ({ table: { name, rules }, settings }) => [
    'When your first two cards are a pair, SPLIT (the P key) makes two hands of them, for a second stake equal to your first. Each gets a new card, and you play them from the left. Each wins or loses by itself.',
    splitPicture(settings.largePrint),
    { heading: `At ${name}` },
    rules.maxSplitHands === 1
      ? 'This table has no splitting.'
      : {
          list: [
            rules.splitUnlikeTens
              ? 'Any two cards that count 10 are a pair, such as a king and a 10.'
              : 'A pair is two cards of one rank. A king and a 10 are not a pair.',
            rules.maxSplitHands === 2
              ? 'You can split once in a round.'
              : `You can split again, up to ${rules.maxSplitHands} hands.`,
            splitAcesRule(rules),
            'An ace and a ten after a split make an ordinary 21, not a blackjack.',
          ],
        },
    { heading: 'When to do it' },
    'Aces and eights are nearly always better apart, and fives and tens together. The Strategy Chart, in the Coach menu, has every pair.',
    rules.maxSplitHands > 1 && {
      tryIt: {
        name: 'A Pair of Eights',
        cards: '8 6 8 T 3 K 9 7',
        advice: 'Split these eights, and play each hand in its turn.',
      },
    },
  ],
};

const INSURANCE: Topic = {
  title: 'Insurance',
  blocks: ({ table: { name, rules } }) => [
    "When the dealer shows an ace, insurance is a side bet that the hole card counts 10. It costs half of your bet and pays 2 to 1, so a dealer's blackjack leaves you even. Answer with Y or N.",
    { heading: `At ${name}` },
    rules.insurance
      ? `It is offered whenever you can cover it, and settled ${rules.dealerPeeks ? 'at once, when the dealer peeks at the hole card' : 'after your turn, when the hole card is turned'}.`
      : 'This table offers no insurance.',
    { heading: 'When to take it' },
    'Hardly ever. It pays its way only when more than a third of the unseen cards count 10, and in a full shoe only four in thirteen do.',
    rules.insurance && {
      tryIt: {
        name: 'Insurance',
        cards: 'K A 9 7',
        advice: 'See what insurance costs when the dealer has no blackjack.',
      },
    },
  ],
};

export const TABLE_TOPICS: readonly Topic[] = [HOW_TO_PLAY, DOUBLING, SPLITTING, INSURANCE, FULL_TABLE];
