// Drills whose answer is a number.
import { countFrom, SYSTEMS } from '../../shared/counting';
import { cutCardAt, shoeSize, type Rules } from '../../shared/rules';
import type { Skill } from '../../shared/training';
import { counted } from '../../shared/words';
import { signed } from '../words/terms';

export interface Riddle {
  /** Spoken, and shown unless there is a `tray`. */
  text: string;
  /** The discards to draw, as a share of a shoe of so many decks. */
  tray?: { share: number; decks: number };
  isRight: (answer: number) => boolean;
  working: string;
}

export interface Quiz {
  heading: string;
  skill: Skill;
  introduction: string;
  /** Of the field for the answer. */
  label: string;
  step: number;
  riddle: (random: (bound: number) => number) => Riddle;
}

/** What a hand takes on average, the dealer's included. */
const CARDS_A_HAND = 2.7;

/** A single deck is judged in quarters. */
const stepFor = ({ decks }: Rules): number => (decks <= 2 ? 0.25 : 0.5);

export const trueCountQuiz = (rules: Rules): Quiz => ({
  heading: 'True Count Drill',
  skill: 'trueCount',
  introduction:
    'Divide the running count by the decks left, and round down: 3.5 gives 3, and minus 3.5 gives minus 4.',
  label: 'True count',
  step: 1,
  riddle: (random) => {
    const decks = stepFor(rules) * (1 + random(rules.decks / stepFor(rules)));
    const reach = Math.ceil(4 * decks) + 2;
    const running = random(2 * reach + 1) - reach + 1;
    const answer = countFrom(SYSTEMS['hi-lo'].tags, running, 52 * decks);
    const exact = Number((running / decks).toFixed(2));
    return {
      text: `Running count ${signed(running)}, with ${decks} deck${decks === 1 ? '' : 's'} left. True count?`,
      isRight: (given) => given === answer,
      working: `${signed(running)} over ${decks} is ${signed(exact)}${exact === answer ? '' : `, which rounds down to ${signed(answer)}`}`,
    };
  },
});

/** By eye from the discards, or by ear from the rounds that have been dealt. */
export const decksLeftQuiz = (rules: Rules): Quiz => ({
  heading: 'Decks Left Drill',
  skill: 'decksLeft',
  introduction: `The shoe had ${counted(rules.decks, 'deck')}. Judge how many are left, to within ${stepFor(rules) === 0.5 ? 'half' : 'a quarter of'} a deck. By eye, go by the discards. By ear, reckon on 19 hands to a deck, the dealer's among them.`,
  label: 'Decks left',
  step: stepFor(rules),
  riddle: (random) => {
    const players = 1 + random(rules.decks === 1 ? 2 : 4);
    const cardsARound = CARDS_A_HAND * (players + 1);
    const rounds = 1 + random(Math.max(Math.floor(cutCardAt(rules) / cardsARound), 1));
    const dealt = Math.round(rounds * cardsARound);
    const left = (shoeSize(rules) - dealt) / 52;
    return {
      text: `${counted(rounds, 'round')} gone, with ${counted(players, 'player')} and the dealer. Decks left?`,
      tray: { share: dealt / shoeSize(rules), decks: rules.decks },
      isRight: (given) => Math.abs(given - left) <= stepFor(rules),
      working: `${counted(dealt, 'card')} had gone, which left ${Number(left.toFixed(2))} of ${counted(rules.decks, 'deck')}`,
    };
  },
});
