import { effect } from '@lit-labs/preact-signals';
import { dayLeft } from '../../shared/career/calendar';
import { isAnswered } from '../../shared/career/daily';
import { paragraph } from '../../shared/catalogue/joining';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { MacWindow } from '../system7/window';
import { fullStanding } from '../terms/challenge';
import { turnOfPerson, winnersOf } from '../terms/tournament';
import { challengeClaims, guardTheNextPerson } from './claims';
import { copyResult, openDaily } from './dealing';
import type { DatedProgress } from './progress-window';
import { DAILY_DEAL, TOUR, TOURNAMENTS } from './topics';

const openWithProgress = async (
  session: Session,
  loading: Promise<{ default: new (session: Session, progress: DatedProgress) => MacWindow }>,
): Promise<unknown> => session.load(loading, await session.turns.holdKeys(session.ask.progress()));

/** The Calendar offers a try that was left first, and shows today's result to a player who has one. */
async function dailyDeal(session: Session): Promise<void> {
  const progress = await session.ask.progress();
  const { today, days } = progress;
  const hasChoice = dayLeft(progress, today) !== undefined || isAnswered(days[today] ?? { answers: [] });
  await (hasChoice ? openWithProgress(session, import('./calendar-window')) : openDaily(session, null));
}

/** A new casino has its poster shown first. */
async function nextVisit(session: Session): Promise<void> {
  const { table, challenge } = session.store.game;
  if (challenge?.kind === 'visit' && challenge.end !== 'goal')
    return session.showResult(await session.ask.visitCasino(table.id));
  await openWithProgress(session, import('./tour-window'));
}

/** A casino is heard while the player is there and paying attention. Its tune greets them, and marks a goal. */
function soundThePlace(session: Session): void {
  const { store, stage, ambience } = session;
  const venue = slice(() => store.game.table.venue ?? null);
  effect(() => ambience.enter(store.attentive.value ? venue() : null));
  session.watchUpdates(({ arrived }) => arrived && ambience.playTune());
  stage.watch(({ beat }) => {
    const { challenge } = store.game;
    const isWon =
      challenge?.kind === 'tournament'
        ? winnersOf(challenge).some(({ player }) => player === 0 || player in challenge.people)
        : challenge?.kind === 'visit' && challenge.end === 'goal';
    if (beat.type === 'ended' && isWon) ambience.playTune();
    return undefined;
  });
}

export const challengeFeature = (session: Session): Feature<'challenge'> => ({
  topics: [TOUR, TOURNAMENTS, DAILY_DEAL],
  start: () => soundThePlace(session),
  ownInput: challengeClaims(session),
  beforePlay: guardTheNextPerson(session),
  commands: {
    standings: () => {
      const { challenge, view } = session.store.game;
      const turn = challenge?.kind === 'tournament' && turnOfPerson(challenge, view.player);
      session.speech.say(paragraph(fullStanding(session.store.game), turn));
    },
    tournament: () => openWithProgress(session, import('./tournament-dialog')),
    reviewDaily: () => session.load(import('./review-window')),
    tour: () => openWithProgress(session, import('./tour-window')),
    nextVisit: () => nextVisit(session),
    highScores: () => openWithProgress(session, import('./scores-window')),
    trophies: () => openWithProgress(session, import('./trophies-window')),
    dailyDeal: () => dailyDeal(session),
    dealByCode: () => openWithProgress(session, import('./code-dialog')),
    dealCalendar: () => openWithProgress(session, import('./calendar-window')),
    copyDealResult: () => copyResult(session, null),
  },
});
