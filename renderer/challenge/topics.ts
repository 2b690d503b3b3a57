import { DEAL_BET, DEAL_ROUNDS } from '../../shared/deals';
import { CASINOS, LEAST_DECISIONS } from '../../shared/tour';
import type { Topic } from '../session/topic';
import { dollars } from '../words/challenge';

export const TOUR: Topic = {
  title: 'The Tour',
  blocks: () => [
    `The Tour takes you through ${CASINOS.length} casinos, each with its own rules and something to teach. A visit gives you a stake of the house's money, and so many rounds in which to reach a goal. Reach it, and the next casino opens.`,
    'Run out of money or of rounds, and the visit is over, but you can visit again at once. The cards are never rigged. Play by the chart and bet a tenth of your stake, and you will pass about two times in five.',
    { button: 'tour' },
    { heading: 'Stars' },
    `One star is for the goal. The other two are for good play, whatever your luck: one for nine decisions right in ten, and one more for no mistake at all. They need ${LEAST_DECISIONS} decisions or more. Each casino keeps your best.`,
    { heading: 'Scores and trophies' },
    "A visit scores its percentage of right decisions. The goal adds 100, and 5 more for each round to spare. All that is multiplied by the casino's place in the Tour.",
    'Trophies can be won at any table, but never in a practice game. At Vegas 1994 and Blindfold they go on the shelf without a word.',
    { button: 'highScores' },
    { button: 'trophies' },
  ],
};

export const DAILY_DEAL: Topic = {
  title: 'The Daily Deal',
  blocks: () => [
    `Each day brings ${DEAL_ROUNDS} rounds at ${dollars(DEAL_BET)} a round, the same for everyone. The coach plays the same cards, and sees no more than you do. After each round you are told what the coach did.`,
    "Every round has a shoe of its own, and the dealer draws from the bottom of it. So nothing that you do changes the dealer's cards, or any later round.",
    'At the end, the difference between you is split in two. Skill is what your choices cost on average. The rest is luck. Play perfectly and you tie: it takes a lucky mistake to beat the coach.',
    { button: 'dailyDeal' },
    { heading: 'The streak' },
    'Your first try of the day goes in the Calendar. If you quit or leave, it waits for you. Your streak is the number of days running that you have finished.',
    { button: 'dealCalendar' },
    { heading: 'Playing a friend' },
    'Any word or date is a code for a deal. Send a friend the code, and then your result. Copy Result gives no card away: it has a sign for each round, plus where you beat the coach and minus where the coach beat you.',
    { button: 'dealByCode' },
  ],
};
