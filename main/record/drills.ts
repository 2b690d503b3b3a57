import type { DrillQuestion } from '../../shared/career/record';
import type { Card } from '../../shared/game/cards';
import { PLAYS } from '../../shared/game/play';
import type { Rules } from '../../shared/game/rules';
import type { DrillAnswer } from '../../shared/ipc/record';
import { allowedIn, type Method, type Standard } from '../../shared/maths/coach';
import { countOfShoe } from '../../shared/maths/counting';
import { appraise } from '../coach/appraise';
import { judge } from '../coach/judge';
import { chartStandard, countStandard } from '../coach/standards';
import type { Random } from '../engine/state';
import { ImpossibleQuery } from '../odds/analyser';
import { isLearnt, nextTopic, reschedule, type DrillProgress, type DrillTopic } from './drill-schedule';
import { topicOf, type Situation, type WeakSpots } from './weak-spots';

/** Two cards and the dealer's. The analyser supplies the answers, which differ from table to table. */
const HARD_CASES: readonly (readonly [Card, Card, Card])[] = [
  ['Ts', '6h', 'Kd'],
  ['9c', '7d', '7s'],
  ['Qh', '5c', 'Ts'],
  ['9d', '3s', '2c'],
  ['7h', '5s', '3d'],
  ['8c', '4h', '4s'],
  ['8d', '5h', '2s'],
  ['7c', '4d', 'Jh'],
  ['6s', '5d', 'Ac'],
  ['6h', '4c', '9s'],
  ['5s', '4h', '3c'],
  ['Ad', '7s', '9h'],
  ['Ah', '7c', '4d'],
  ['As', '7d', '8c'],
  ['Ac', '6d', '7h'],
  ['Ah', '4s', '5c'],
  ['9s', '9h', '7d'],
  ['9c', '9d', '9s'],
  ['8s', '8d', 'Qc'],
  ['4c', '4d', '5h'],
  ['5h', '5c', '6s'],
  ['Ks', 'Kh', '6d'],
  ['2s', '2d', '7c'],
];

const COMMON: readonly Situation[] = [
  ...HARD_CASES.map(([first, second, up]) => ({
    cards: [first, second],
    up,
    handCount: 1,
    allowed: [...PLAYS],
  })),
  { cards: ['Qs', 'Jd'], up: 'Ah', handCount: 1, allowed: ['insure', 'decline'] },
];

type Exercise = DrillTopic & { situation: Situation; cost: number };

function exercisesOf(spots: WeakSpots): Exercise[] {
  const own = Object.entries(spots)
    .map(([name, { count, cost, example }]) => ({ name, mistakes: count, cost, situation: example }))
    .sort((a, b) => b.cost - a.cost);
  const common = COMMON.map((situation) => ({ name: topicOf(situation), mistakes: 0, cost: 0, situation }));
  return [...own, ...common.filter(({ name }) => !spots[name])];
}

interface Course {
  rules: Rules;
  method: Method;
  spots: WeakSpots;
  progress: DrillProgress;
}

/** A counter is asked a mistake at the count that it was made at, and any other hand close to its index. */
function standardOf({ rules, method }: Course, situation: Situation, random: Random): Standard {
  const { up, unseen } = situation;
  if (method.name === 'perfect' && unseen) return judge(method, rules, up, { ...situation, unseen }).standard;
  const full = appraise(rules, up, situation);
  if (method.name !== 'count') return chartStandard(rules, up, situation, full);
  const atCount = (count: number): Standard => countStandard(rules, method, up, situation, full, [count]);
  return atCount(
    unseen
      ? countOfShoe(method.tags, unseen, method.reckoning)
      : (atCount(0).ruling?.at ?? 0) + random(4) - 2,
  );
}

/** Null where the table's rules, which may have changed since the mistake, leave nothing to decide. */
function standardIfAny(course: Course, situation: Situation, random: Random): Standard | null {
  if (situation.allowed.includes('insure') && !course.rules.insurance) return null;
  try {
    const standard = standardOf(course, situation, random);
    return allowedIn(standard).length > 1 ? standard : null;
  } catch (error) {
    if (error instanceof ImpossibleQuery) return null;
    throw error;
  }
}

function questionFrom(exercises: Exercise[], course: Course, random: Random): DrillQuestion {
  const { progress, method } = course;
  const exercise = nextTopic(progress, exercises, random);
  const { name, situation, mistakes, cost } = exercise;
  const standard = standardIfAny(course, situation, random);
  if (!standard) return questionFrom(exercises.toSpliced(exercises.indexOf(exercise), 1), course, random);
  const own = exercises.filter((each) => each.mistakes > 0);
  return {
    topic: name,
    cards: situation.cards,
    up: situation.up,
    afterSplit: situation.handCount > 1,
    standard,
    unseen: (method.name === 'perfect' && situation.unseen) || null,
    own: mistakes > 0 ? { count: mistakes, cost: Math.round(cost) } : null,
    ownTopics: own.length,
    ownLearnt: own.filter((each) => isLearnt(progress, each)).length,
  };
}

/** Notes the answers in `progress`, and gives the next question. */
export function drill(course: Course, answers: readonly DrillAnswer[], random: Random): DrillQuestion {
  const exercises = exercisesOf(course.spots);
  for (const { topic, right } of answers) {
    const answered = exercises.find(({ name }) => name === topic);
    if (answered) reschedule(course.progress, answered, right);
  }
  return questionFrom(exercises, course, random);
}
