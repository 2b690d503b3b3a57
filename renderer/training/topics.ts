import type { Topic } from '../session/topic';

export const DRILLS: Topic = {
  title: 'Drills',
  blocks: ({ table }) => [
    `Drills asks for one decision after another, with no money at stake. Most are your own mistakes at ${table.name}, the costliest first. The others are hands that many players get wrong.`,
    "Answer with the table's keys or the buttons. T gives the question again, with your score.",
    'A hand that you get wrong comes back three questions later. Get it right, and it waits for six questions, and then for fifteen. After three right answers in a row it is learnt, until you slip at the table again.',
    { button: 'drills' },
    { heading: 'Counting Drill' },
    'This deals cards one at a time and names each. Start from 0. Add 1 for a 2 to 6, take 1 away for a ten, a court card or an ace, and pass over 7 to 9. At the end, type the count.',
    'Choose how many cards, and how long each stays. Enter starts and pauses. At your own pace, it deals the next card.',
    { button: 'countingDrill' },
  ],
};
