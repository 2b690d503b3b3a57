import type { Topic } from '../session/topic';

const DRILLS: Topic = {
  title: 'Drills',
  blocks: ({ table }) => [
    `Drills asks for one decision after another, with no money at stake. Most are your own mistakes at ${table.name}, the costliest first. The others are hands that many players get wrong.`,
    'Answers are judged by your method. A counter is told the count, and in perfect play you are told the cards that were left.',
    "Answer with the table's keys or the buttons. T gives the question again, with your score.",
    'A hand that you get wrong comes back three questions later. Get it right, and it waits for six questions, and then for fifteen. After three right answers in a row it is learnt, until you slip at the table again.',
    { button: 'drills' },
    { heading: 'Counting Drill' },
    'This deals cards one at a time and names each. Start from 0, and count by your system. At the end, type the count.',
    'Choose how many cards, and how long each stays. Enter starts and pauses. At your own pace, it deals the next card.',
    { button: 'countingDrill' },
  ],
};

const TRAINING: Topic = {
  title: "Counter's Training",
  blocks: () => [
    'Counting is four small skills, and each has a drill. Take them in this order.',
    {
      columns: ['Drill', 'What it asks'],
      rows: [
        ['Counting Drill', 'The running count of a run of cards.'],
        ['Decks Left', 'How many decks are left: by eye from the discards, or by ear from the rounds gone.'],
        [
          'True Count',
          'The running count divided by the decks left. KO has no need of this drill or the last.',
        ],
        [
          'Index Drill',
          "The top indices, each just above or just below its count. Answer with the table's keys.",
        ],
      ],
    },
    { heading: 'At the table' },
    'Have the dealer ask for the count, and now and then your Deal brings a question instead. Answer it, or press Esc to pass, and deal again.',
    'Judge my bets holds each bet against the ramp that you made in the Lab. The coach tells you of a wrong one as the cards are dealt or, if your warnings come before, holds the deal back once.',
    'The window shows how many you got right on your latest day beside all the days before. Clear Record erases that too.',
    { button: 'training' },
    { see: 'Your Bet Ramp' },
  ],
};

export const TRAINING_TOPICS: readonly Topic[] = [DRILLS, TRAINING];
