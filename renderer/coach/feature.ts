import { effect, untracked } from '@lit-labs/preact-signals';
import { barsHints, hasEnded } from '../../shared/career/challenges';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Result } from '../../shared/result';
import { AnswerCache } from '../session/answer-cache';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { slice } from '../session/slice';
import { Adviser } from './adviser';
import { betMessage } from './aim-messages';
import type { Charts } from './chart-window';
import { adviceMessage, countMessage } from './messages';
import { CoachPalette } from './palette';
import { COACH_TOPICS } from './topics';
import { unlessSlow } from './waiting';
import { warnOfMistakes } from './warnings';

export function coachFeature(session: Session): Feature<'coach'> {
  const { ask, store, speech, mac } = session;
  const adviser = new Adviser(session);
  const { decision, advice, bet, betAdvice, notice } = adviser;
  const charts: Charts = {
    plays: new AnswerCache(speech, (rules) => ask.strategyChart(rules)),
    indices: new AnswerCache(speech, (wanted) => ask.indices(wanted)),
    adviser,
  };

  /** An answer keeps its place among the commands, unless it is slow. Then it is told only if still true. */
  async function tell<T>(asked: Promise<Result<T>>, wording: (answer: T) => Words): Promise<void> {
    const about = decision() ?? bet();
    await unlessSlow(
      asked.then(
        (answer) => (!answer.ok || (decision() ?? bet()) === about) && session.tell(answer, wording),
      ),
    );
  }

  function advise(): Promise<void> {
    notice.given();
    return bet()
      ? tell(betAdvice.askOnce(bet()), (answer) => betMessage(answer, store.game))
      : tell(advice.ask(decision()), (answer) => adviceMessage(answer, store.game));
  }

  function showPalette(wanted: boolean): void {
    const palette = mac.windows.find(CoachPalette);
    if (!wanted) palette?.putAway();
    else if (!palette) mac.windows.show(new CoachPalette(session, adviser), { focus: false });
  }

  return {
    topics: COACH_TOPICS,
    commands: {
      advice: () => notice.unlessUntold(advise),
      count: () => tell(ask.count(), (answer) => countMessage(answer, store.game)),
      coach: () => {
        const toggle = (): Promise<void> => session.toggle('coach', t('command-coach'));
        return session.settings.coach ? toggle() : notice.unlessUntold(toggle);
      },
      strategyChart: () =>
        notice.unlessUntold(() =>
          session.turns.holdKeys(
            import('./chart-window').then(({ openChart }) => openChart(session, charts)),
          ),
        ),
    },
    beforePlay: warnOfMistakes(session, adviser),
    start: () => {
      // It would cover an ending.
      const hasPalette = slice(
        () =>
          session.settings.coach &&
          ![store.game, session.stage.still].some(({ challenge }) => barsHints(challenge)) &&
          !hasEnded(session.stage.still.challenge),
      );
      effect(() => {
        const wanted = hasPalette();
        untracked(() => showPalette(wanted));
      });
      notice.watch(() => hasPalette() || session.settings.warnings === 'before');
      effect(() => void (hasPalette() && (decision() ?? bet()) && untracked(() => notice.given())));
      // A warning is ready before it is needed.
      effect(() => {
        if (session.settings.warnings === 'before' && decision() && !barsHints(store.game.challenge))
          session.inBackground(advice.askOnce(decision()));
      });
    },
  };
}
