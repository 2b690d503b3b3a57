import type { Topic } from '../session/topic';

const COACH: Topic = {
  title: 'The Coach',
  blocks: () => [
    'During a hand, press C or swipe right, and the coach tells you the best play and why. It looks nothing up. It works the odds out from the rules of this table and the cards that you have seen, and it never sees the hole card.',
    { heading: 'The palette' },
    'The Coach Palette shows what each play wins or loses on average at your stake, with a bar to the right for winnings and to the left for losses. Your keys still go to the table. F6 moves to the figures, to have them read, and with speech at full length C tells them too.',
    { button: 'coach' },
    { heading: 'A full shoe, or this shoe' },
    'Advice for a full shoe is basic strategy: it allows only for your hand and the up card. Advice for this shoe allows for every card seen since the shuffle. Choose in the palette or in Settings. The coach says so when the two differ.',
    { heading: 'Warnings' },
    'Settings can have the coach tell you what a mistake costs, before or after you make it. A warning that comes before holds the play back: make the same play again to go ahead. A play that is better for the real shoe is never called a mistake.',
    'The best play often loses. It only does better than the others in the long run.',
  ],
};

const STRATEGY_CHART: Topic = {
  title: 'Strategy Chart',
  blocks: ({ table }) => [
    `The chart has the best play off a full shoe for every hand, worked out for the rules of ${table.name}. Find your hand at the left and the dealer's card at the top. The hand that you hold has a frame round it.`,
    {
      columns: ['Letters', 'Play'],
      rows: [
        ['H', 'Hit'],
        ['S', 'Stand'],
        ['P', 'Split'],
        ['Dh, Ds', 'Double. If you cannot, hit or stand.'],
        ['Rh, Rs, Rp', 'Surrender. If you cannot, hit, stand or split.'],
      ],
    },
    'Click a cell, or move to it with the arrow keys, for what each play wins as a share of the bet. Page Up and Page Down go between hard totals, soft totals and pairs. The zoom box shows all three side by side, and F6 goes back to the table with the chart still open.',
    'Shade my mistakes darkens the cells where you have gone wrong at this table, and moves to the one that has cost you most.',
    'A row is an average of the two-card hands that make it. The coach goes by the very cards you hold, so in a close case it can differ from the chart, and then the coach is right.',
    { button: 'strategyChart' },
  ],
};

const COUNTING: Topic = {
  title: 'Counting Cards',
  blocks: () => [
    'A shoe that is rich in tens and aces is good for you. The Hi-Lo count keeps track of that. Start from 0 at the shuffle, and for each card that you see:',
    {
      list: [
        '2, 3, 4, 5 or 6: add 1.',
        '7, 8 or 9: add nothing.',
        '10, a court card or an ace: take 1 away.',
      ],
    },
    'That is the running count. The true count is the running count for each deck still unseen, rounded down.',
    'Press K, or swipe right with 2 fingers, to hear both. You also get the exact edge of the next round: what it wins on average with the best play and no insurance, as a share of the bet. In the middle of a round, that goes by the cards seen so far.',
  ],
};

export const COACH_TOPICS: readonly Topic[] = [COACH, STRATEGY_CHART, COUNTING];
