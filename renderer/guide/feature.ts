import { effect, signal } from '@lit-labs/preact-signals';
import type { Snapshot, Update } from '../../shared/snapshot';
import type { Feature } from '../session/feature';
import type { Session } from '../session/session';
import { LESSON, stepAt, type Step } from './lesson';

/** The spoken welcome makes the same offer. */
const OFFER = 'New to blackjack? Press W for a guided hand.';

/** The guided first hand: a practice game with stacked cards, and a line of teaching at each step. */
export function guideFeature(session: Session): Feature<'guide'> {
  const { store, stage, speech } = session;
  /** The rounds dealt so far, or null while there is no lesson. */
  const deals = signal<number | null>(null);
  const stepFor = ({ view }: Snapshot): Step | null =>
    deals.value === null ? null : stepAt(view, deals.value, store.lastInput.peek());
  // Large print has no room on the felt, so there the status line has the words.
  const onFelt = (): boolean => !session.settings.largePrint;
  let told = '';

  function tellStep(): void {
    const text = stepFor(store.game)?.text ?? '';
    if (text && text !== told) speech.follow(text, { onFelt: onFelt() });
    told = text;
  }

  async function startOrStop(): Promise<void> {
    if (deals.value !== null) return session.show(await session.ask.leavePractice());
    const started = await session.ask.startPractice(LESSON);
    session.showResult(started);
    if (!started.ok) return;
    deals.value = 0;
    session.mac.windows.focusMain();
    tellStep();
  }

  function follow({ events, arrived }: Update): void {
    if (store.guidance.value?.aside && (events.length > 0 || arrived)) store.guidance.value = null;
    if (deals.value === null) return;
    if (arrived) deals.value = store.guidance.value = null;
    else if (events.some(({ type }) => type === 'dealt')) deals.value++;
    tellStep();
  }

  function showStep(): void {
    const step = stepFor(stage.game);
    if (!step) return;
    const button = { label: step.command ? 'Stop' : 'Finish', command: 'guidedHand' } as const;
    store.guidance.value = stage.moving.value ? null : { text: step.text, pointsAt: step.command, button };
  }

  return {
    commands: { guidedHand: startOrStop },
    // The cards are stacked for these plays, so another would spoil the rest.
    beforePlay: (action) => {
      const step = stepFor(store.game);
      if (!step?.command || step.command === action || store.game.view.refusals[action]) return true;
      session.refuse(`Not this time. ${step.text}`);
      return false;
    },
    start: () => {
      session.watchUpdates(follow);
      effect(showStep);
      if (!store.firstLaunch) return;
      store.guidance.value = {
        text: OFFER,
        button: { label: 'Show Me', command: 'guidedHand' },
        aside: true,
      };
    },
  };
}
