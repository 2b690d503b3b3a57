import { whyDimmed } from '../../shared/availability';
import { commandAmong } from '../input/bindings';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { CalendarWindow } from './calendar-window';
import { CodeDialog } from './code-dialog';
import { copyResult, openDeal } from './dealing';
import { openWithProgress } from './progress-window';
import { ScoresWindow } from './scores-window';
import { DAILY_DEAL, TOUR } from './topics';
import { TourWindow } from './tour-window';
import { TrophiesWindow } from './trophies-window';

/** A player who has finished today's is shown the result, and can play it again from there. */
async function dailyDeal(session: Session): Promise<void> {
  const { calendar, today } = await session.ask.progress();
  await (calendar[today] ? openWithProgress(session, CalendarWindow) : openDeal(session, null));
}

/** A new casino has its poster shown first. */
async function nextVisit(session: Session): Promise<void> {
  const { table, challenge } = session.store.game;
  if (challenge?.kind === 'visit' && challenge.end !== 'goal')
    return session.showResult(await session.ask.visitCasino(table.id));
  await openWithProgress(session, TourWindow);
}

export const challengeFeature = (session: Session): Feature<'challenge'> => ({
  elements: {
    'vb-tour': TourWindow,
    'vb-scores': ScoresWindow,
    'vb-trophies': TrophiesWindow,
    'vb-calendar': CalendarWindow,
    'vb-code': CodeDialog,
  },
  topics: [TOUR, DAILY_DEAL],
  // At the end of a deal, its result is the thing to share.
  ownInput: [
    {
      claims: (input) =>
        commandAmong(['share'], input) !== undefined && !whyDimmed('copyDealResult', session.store.game),
      take: () => copyResult(session, null),
    },
  ],
  commands: {
    tour: () => openWithProgress(session, TourWindow),
    nextVisit: () => nextVisit(session),
    highScores: () => openWithProgress(session, ScoresWindow),
    trophies: () => openWithProgress(session, TrophiesWindow),
    dailyDeal: () => dailyDeal(session),
    dealByCode: () => session.open(CodeDialog),
    dealCalendar: () => openWithProgress(session, CalendarWindow),
    copyDealResult: () => copyResult(session, null),
  },
});
