import { tableName } from '../../shared/catalogue/names';
import { t } from '../../shared/catalogue/t';
import { rankOf, RANKS, type Card } from '../../shared/game/cards';
import { PLAYS } from '../../shared/game/play';
import { planOf } from '../../shared/game/settings';
import type { CountedHand } from '../../shared/ipc/coach';
import type { CountedPlay } from '../../shared/maths/habits';
import type { Index, Indices } from '../../shared/maths/indices';
import type { ChartRowId } from '../../shared/maths/odds';
import { failure, success } from '../../shared/result';
import type { Session } from '../session/session';
import { systemName } from '../terms/counting';
import { randomBelow } from './counting';
import type { Course } from './drill-window';
import { noteAnswer } from './scoring';

/** A wrong answer comes back after this many others. */
const RETRY_AFTER = 2;

/** The player's own mistakes, and common hard cases. */
export function weakSpotsCourse({ ask, game, settings }: Session): Course {
  return {
    heading: t('command-drills'),
    task: t('training-task', { method: settings.method, table: tableName(game.table) }),
    source: t('training-common-case'),
    next: (answer) => ask.drill({ table: game.table.id, answer }),
  };
}

type Exercise = Pick<CountedHand, 'cards' | 'up' | 'allowed'> & { at: number };

const cardOf = (value: number, suit: 's' | 'h' | 'd'): Card => `${RANKS[value - 1] ?? 'T'}${suit}`;

/** Two cards that are in this row and no other. Null where it takes three. */
export function cardsInRow({ kind, value }: ChartRowId): Card[] | null {
  const high = kind === 'pair' ? value : kind === 'soft' ? 1 : Math.min(value - 2, 10);
  const low = kind === 'pair' ? value : kind === 'soft' ? value - 11 : value - high;
  const cards = [cardOf(high, 's'), cardOf(low, 'h')];
  const isPair = new Set(cards.map(rankOf)).size === 1;
  return isPair === (kind === 'pair') && !(kind === 'soft' && value === 21) ? cards : null;
}

function exerciseOf({ row, up, at, below, above, fallback }: Index): Exercise[] {
  const cards = cardsInRow(row);
  const allowed = PLAYS.filter((play) => !fallback || ['hit', 'stand', below, above].includes(play));
  return cards ? [{ cards, up: cardOf(up, 'd'), allowed, at }] : [];
}

const exercisesOf = ({ indices, insurance }: Indices): Exercise[] => [
  ...indices.filter(({ top }) => top).flatMap(exerciseOf),
  ...(insurance === null
    ? []
    : [{ cards: ['9s', '8h'], up: 'Ad', allowed: ['insure', 'decline'], at: insurance } satisfies Exercise]),
];

/** Asks hands at a count. `nextBatch` gives more when they run low, and a wrong answer comes back. */
function countedHands(session: Session, nextBatch: () => CountedPlay[]): Course['next'] {
  const { rules } = session.game.view;
  const { counter } = planOf(session.settings, rules);
  const queue: CountedPlay[] = [];
  let asked: CountedPlay | undefined;
  return async (answer) => {
    if (answer) noteAnswer(session, 'indices', answer.right);
    if (queue.length <= RETRY_AFTER) queue.push(...nextBatch());
    if (answer?.right === false && asked) queue.splice(RETRY_AFTER, 0, asked);
    asked = queue.shift();
    if (!asked) return failure({ code: 'noIndices' });
    const { cards, up } = asked;
    const standard = await session.ask.standardAtCount({ rules, counter, ...asked });
    if (!standard.ok) return standard;
    return success({
      topic: '',
      cards,
      up,
      afterSplit: false,
      standard: standard.value,
      unseen: null,
      own: null,
      ownTopics: 0,
      ownLearnt: 0,
    });
  };
}

const taskOf = ({ game, settings }: Session): string =>
  t('training-index-task', { system: systemName(settings.system), table: tableName(game.table) });

/** The top indices in any order, each asked just above or just below its count. */
export const indicesCourse = (session: Session, indices: Indices): Course => ({
  heading: t('training-index-drill'),
  task: taskOf(session),
  source: t('training-top-index'),
  next: countedHands(session, () => {
    const left = exercisesOf(indices).map(({ at, ...hand }) => ({ ...hand, count: at + randomBelow(4) - 2 }));
    return Array.from({ length: left.length }, () => left.splice(randomBelow(left.length), 1)).flat();
  }),
});

/** In their order, first at the counts where they were misplayed, and then near them. */
export function habitsCourse(session: Session, hands: readonly CountedPlay[]): Course {
  let asked = 0;
  return {
    heading: t('command-drills'),
    task: taskOf(session),
    source: t('training-habit'),
    next: countedHands(session, () =>
      hands.map((hand) => ({
        ...hand,
        count: hand.count + (asked++ < hands.length ? 0 : randomBelow(9) - 4),
      })),
    ),
  };
}
