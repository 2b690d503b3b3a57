// Drills whose answer is a number.
import type { Skill } from '../../shared/career/training';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { cutCardAt, shoeSize, type Rules } from '../../shared/game/rules';
import { CARDS_A_HAND, countFrom, EXACTLY, SYSTEMS, type Reckoning } from '../../shared/maths/counting';
import type { Result } from '../../shared/result';
import { signed } from '../terms/play';
import { parseCount, stepCount } from '../widgets/typed-count';

export interface Riddle {
  /** Spoken, and shown unless there is a `tray`. */
  text: string;
  /** The discards to draw, as a share of a shoe of so many decks. */
  tray?: { share: number; decks: number };
  isRight: (answer: number) => boolean;
  working: Words;
}

export interface Quiz {
  heading: string;
  skill: Skill;
  introduction: string;
  /** Of the field for the answer. */
  label: string;
  read: (typed: string) => Result<number, string>;
  stepText: (typed: string, way: 1 | -1) => string;
  riddle: (random: (bound: number) => number) => Riddle;
}

/** The plan's own, if it has one. Otherwise a shoe is judged in halves, and one or two decks in quarters. */
const stepFor = ({ decks }: Rules, { deckStep } = EXACTLY): number => deckStep || (decks <= 2 ? 0.25 : 0.5);

const inSteps = (step: number): Pick<Quiz, 'read' | 'stepText'> => ({
  read: (typed) => parseCount(typed, step),
  stepText: stepCount(step),
});

export const decksToAsk = (
  rules: Rules,
  reckoning: Reckoning | undefined,
  random: (bound: number) => number,
): number => stepFor(rules, reckoning) * (1 + random(rules.decks / stepFor(rules, reckoning)));

export const trueCountQuiz = (rules: Rules, reckoning = EXACTLY): Quiz => ({
  heading: t('training-true-count-quiz'),
  skill: 'trueCount',
  introduction: t('training-true-count-quiz.introduction', { rounding: reckoning.rounding }),
  label: t('training-skill', { skill: 'trueCount' }),
  ...inSteps(1),
  riddle: (random) => {
    const decks = decksToAsk(rules, reckoning, random);
    const reach = Math.ceil(4 * decks) + 2;
    const running = random(2 * reach + 1) - reach + 1;
    const answer = countFrom(SYSTEMS['hi-lo'], running, 52 * decks, reckoning);
    const exact = Number((running / decks).toFixed(2));
    return {
      text: t('training-true-count-quiz.question', { running: signed(running), decks }),
      isRight: (given) => given === answer,
      working: t('training-true-count-quiz.working', {
        running: signed(running),
        decks,
        exact: signed(exact),
        isRounded: exact !== answer,
        answer: signed(answer),
      }),
    };
  },
});

/** By eye from the discards, or by ear from the rounds that have been dealt. */
export const decksLeftQuiz = (rules: Rules, reckoning = EXACTLY): Quiz => ({
  heading: t('training-decks-left-quiz'),
  skill: 'decksLeft',
  introduction: t('training-decks-left-quiz.introduction', {
    decks: rules.decks,
    within: t('training-decks-left-quiz.within', { quarters: 4 * stepFor(rules, reckoning) }),
  }),
  label: t('training-skill', { skill: 'decksLeft' }),
  ...inSteps(Math.min(stepFor(rules, reckoning), stepFor(rules))),
  riddle: (random) => {
    const players = 1 + random(rules.decks === 1 ? 2 : 4);
    const cardsARound = CARDS_A_HAND * (players + 1);
    const rounds = 1 + random(Math.max(Math.floor(cutCardAt(rules) / cardsARound), 1));
    const dealt = Math.round(rounds * cardsARound);
    const left = (shoeSize(rules) - dealt) / 52;
    return {
      text: t('training-decks-left-quiz.question', { rounds, players }),
      tray: { share: dealt / shoeSize(rules), decks: rules.decks },
      isRight: (given) => Math.abs(given - left) <= stepFor(rules, reckoning),
      working: t('training-decks-left-quiz.working', {
        dealt,
        left: Number(left.toFixed(2)),
        decks: rules.decks,
      }),
    };
  },
});
