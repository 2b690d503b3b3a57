import type { Topic } from '../session/topic';

const THE_LAB: Topic = {
  title: 'The Lab',
  blocks: () => [
    'What would a counter win at this table, and how often would one go broke? It takes several lifetimes of play to find out. The Lab has them over with before your coffee is cold.',
    'Choose a table, a system and your bets on the Set-Up page, or leave them as they are, and press Run. To play while it works, click the table or choose Next Window from the View menu. Stop ends the run and keeps the figures so far, and so does closing the window. Your set-up and your latest runs are kept until you quit.',
    { button: 'lab' },
    { heading: 'Results' },
    {
      columns: ['Figure', 'What it means'],
      rows: [
        ['Win an hour', 'What an hour of play wins on average. With a minus sign, it loses.'],
        [
          'Standard deviation an hour',
          'The size of the luck. About two hours in three end within this much of the average. See how it dwarfs the win.',
        ],
        ['Average bet', 'Your opening bet, over good counts and bad.'],
        [
          'SCORE',
          'What 100 rounds would win with a bankroll of $10,000, if your bets were scaled to a 13.5% risk of ruin. Betting more all round does not raise it, so it is the fair way to compare games. A losing game has none.',
        ],
        [
          'N0',
          'Say "N zero". The rounds that it takes for your average win to catch up with one standard deviation. Even then, about one player in six is behind.',
        ],
        [
          'Risk of ruin',
          'The chance of ever losing the whole bankroll, if you play on for good, spend none of your winnings and never change the bets.',
        ],
        [
          'Give or take',
          'The standard error: even a long run has a little luck in it. The truth lies within one error about two times in three. The Lab calls nothing a win, a loss or a difference until it is three errors clear.',
        ],
      ],
    },
    { heading: 'The other pages' },
    {
      list: [
        'By Count has your edge at each count, and how often that count comes. The good ones are rare, which is why the bets must be large when they come.',
        'Bankroll has a fan of what might become of your money. The heavy line is the middle player. Half of all players lie in the dark band, and nine in ten within the fan. Whoever touches the bottom stays there.',
        'Best Ramp works out the bets that win most for a bankroll, a spread and a risk.',
        'Compare sets two runs side by side, and says whether the difference is more than chance.',
      ],
    },
    'Under each large plot is a table of its figures, which can be read a row at a time.',
    { heading: 'What it leaves out' },
    "The Lab's player takes one hand, sits through every round, never miscounts, knows exactly how many cards are left, and can always afford to double and split. You will do a little worse.",
    { see: 'Your Bet Ramp' },
  ],
};

const YOUR_BET_RAMP: Topic = {
  title: 'Your Bet Ramp',
  blocks: () => [
    'Knowing the true count wins nothing by itself. The money comes from betting little while the house has the edge, and a lot while you do. A ramp is your list of what to bet at each count, settled beforehand so that your nerves get no say.',
    { heading: 'Make one' },
    {
      list: [
        'First, open the Lab, and choose your table and system. Set Play to By the chart, unless you know your indices. Press Run.',
        'Second, look at By Count, and find the count at which the edge becomes yours. Below it, every bet is a fee for your seat.',
        'Third, go to Best Ramp. Give a bankroll: money that you could lose, every dollar, and shrug. Choose a spread, which is how many times your smallest bet goes into your largest. Try 1 to 12 for a shoe, and 1 to 6 for one or two decks. Then choose a risk of ruin. At 5%, one such player in twenty loses it all.',
        'Fourth, press Try This Ramp, which checks it on fresh shoes. Look at the Bankroll page, and ask whether you could stand to be the unlucky player.',
        'Fifth, go back to Set-Up, and round the bets to ones that you can remember and make with chips. Run again, and Compare shows what the rounding cost. It is seldom much.',
        "Last, press Use at Table. The ramp is now yours, and is saved with your game. Tick Judge my bets in Counter's Training, and the coach will hold you to it.",
      ],
    },
    { button: 'lab' },
    'If the Lab says that no ramp wins, believe it. Some tables cannot be beaten, and the best bet there is none.',
    { heading: 'The risks, plainly' },
    {
      list: [
        'You will lose for long stretches. A good counter loses nearly half of all evenings, and can be behind after hundreds of hours without having made one mistake.',
        'You can go broke while doing everything right. The risk of ruin is a real chance, and it climbs fast: double every bet, and a risk of 5% becomes one of 22%.',
        'The edge is about one part in a hundred of what you bet. A few slips in the count, or a few bets made on a hunch, give it all back.',
        'A casino need not let you play. One that takes you for a counter may shuffle early, limit your bets or show you the door. In many places it is a crime to use a device at the table.',
        'This game has no real money in it, and nothing here is advice to bet any. If gambling has stopped being fun, no ramp will mend that. Stop, and talk to someone.',
      ],
    },
    { see: 'Counting Cards' },
    { see: 'The Lab' },
  ],
};

export const LAB_TOPICS: readonly Topic[] = [THE_LAB, YOUR_BET_RAMP];
