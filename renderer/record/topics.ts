import type { Topic } from '../session/topic';

const STATISTICS: Topic = {
  title: 'Statistics',
  blocks: () => [
    'Was it the cards, or was it you? Statistics splits what you have won or lost at a table into three parts, which add up to the cent.',
    {
      columns: ['Part', 'What it is'],
      rows: [
        [
          'House edge',
          'What each of your bets was worth, on average, in the very shoe that you made it into. At a generous table, or for a good counter, it is in your favour.',
        ],
        [
          'Mistakes',
          'For each wrong decision, how much less it was worth than the play that your method gives, on average. A mistake counts even when the hand wins.',
        ],
        ['Luck', 'All the rest: how the cards fell.'],
      ],
    },
    'However you bet or play, luck comes to nothing in the long run. What you gain by counting is in the edge, and In the Edge takes that apart: what the same bets are worth off a full shoe, what you gained by betting with the count, and what your method gained by leaving the chart.',
    'A round is judged by the method that you had when it ended, and keeps its verdict. A double or a split that you could not afford is no mistake, and its loss counts against your betting.',
    'Every decision is judged, whether or not the coach is on. Free chips are never counted as winnings.',
    { heading: 'The plot' },
    'The solid line is your bankroll, round by round. The broken line is its expected path: where the edge and your mistakes alone would have taken it. The gap between them is luck. A New Game, or a recovered save, puts both lines back together.',
    'The Strategy Chart can be shaded to show where your mistakes were made.',
    { button: 'statistics' },
  ],
};

const HISTORY: Topic = {
  title: 'History',
  blocks: () => [
    'Every round that you finish is kept, except in practice games. History lists them, latest first. Its four pop-up menus narrow the list by table, date, result and mistakes.',
    {
      list: [
        'Up and Down Arrow move from round to round. Page Down and Page Up move fifty at a time, and Home and End go to the ends.',
        "Enter, or a double-click, replays a round, with the coach's verdict on each decision.",
        'In a replay, Right Arrow goes on, Left Arrow goes back, and Esc returns to the list.',
      ],
    },
    { button: 'history' },
    { heading: 'Export' },
    "Export History saves a CSV file for a spreadsheet, with a row for each round: when and where, the stakes, the cards, your decisions, the result and its three parts. A card is a rank and a suit, so Th is the 10 of hearts. If a table's name could be taken for a formula, a number or a date, an apostrophe is put before it.",
    { button: 'exportHistory' },
    'If your spreadsheet puts it all in one column, it expects semicolons.',
    { button: 'exportWithSemicolons' },
    { heading: 'Where it is kept' },
    'The record is the file history.sqlite beside your saved game. If it is ever damaged, it is set aside and you are told. A history from an earlier version is brought in by itself, while you play.',
    'Clear Record, in the File menu, erases the history, statistics and drills of every table. You keep your money. Until you quit, Undo Clear Record brings it all back, and keeps the rounds that you have played since.',
  ],
};

export const RECORD_TOPICS: readonly Topic[] = [STATISTICS, HISTORY];
