import { signal } from '@lit-labs/preact-signals';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import { written } from '../../shared/catalogue/words';
import type { CommandId } from '../../shared/controls/commands';
import { keyFor } from '../../shared/controls/keys';
import type { Action } from '../../shared/game/play';
import type { Snapshot, Update } from '../../shared/game/snapshot';
import { BLINDFOLD } from '../../shared/game/tables';
import type { Input, InputClaim } from '../session/devices';
import type { Guidance } from '../session/feature';
import type { Session } from '../session/session';
import type { Intent } from '../system7/intents';
import { LESSON, stepAt, type LessonStep } from './lesson';
import { MENU_TRYOUTS, tryoutsBefore, tryoutText, type Tryout } from './tryouts';

export const isBack = (input: Input): boolean =>
  'key' in input ? input.key === 'Escape' : input.gesture === 'down:2';

/** The guided hand: a practice game with stacked cards, and a line of teaching at each step. */
export class Guide implements InputClaim {
  /** Null while there is no lesson. */
  private readonly lesson = signal<{ deals: number; byEar: boolean; done: readonly Tryout[] } | null>(null);
  private told = '';

  constructor(private readonly session: Session) {}

  get isRunning(): boolean {
    return this.lesson.value !== null;
  }

  async start(byEar: boolean): Promise<void> {
    const { session } = this;
    const started = await session.ask.startPractice(LESSON);
    session.showResult(started);
    if (!started.ok) return;
    this.lesson.value = { deals: 0, byEar, done: [] };
    session.mac.windows.focusMain();
    if (byEar) session.speech.say(t('guide-started', { style: session.store.lastInput.value }));
    this.tellStep();
  }

  async stop(): Promise<void> {
    this.session.show(await this.session.ask.leavePractice());
  }

  follow({ snapshot, events, arrived }: Update): void {
    const lesson = this.lesson.value;
    if (!lesson) return;
    // New Game puts the same cards on top again.
    const startsOver = arrived && snapshot.practice && events.length > 0;
    if (startsOver) this.lesson.value = { ...lesson, deals: 0, done: [] };
    else if (arrived) this.lesson.value = null;
    else if (events.some(({ type }) => type === 'dealt'))
      this.lesson.value = { ...lesson, deals: lesson.deals + 1 };
    if (arrived) this.told = '';
    if (arrived || events.length > 0) this.tellStep();
  }

  /** Hears of each command and intent, any of which may be the tryout that was asked for. */
  note(made: CommandId | Intent): void {
    const { tryout } = this.stepFor(this.session.store.game) ?? {};
    if (tryout && made === ('command' in tryout ? tryout.command : tryout.intent)) this.finish(tryout);
  }

  /** Any other key or gesture has cut the step off, so a listener is told it again. */
  noteCommand(id: CommandId): void {
    if (this.lesson.value?.byEar && this.session.atTable) {
      this.told = '';
      this.tellStep();
    }
    this.note(id);
  }

  /** A player who has found the way out of the menus has no more to learn there. */
  noteReturn(): void {
    const { tryout } = this.stepFor(this.session.store.game) ?? {};
    if (tryout && 'intent' in tryout) this.finish(...MENU_TRYOUTS);
  }

  /** The cards are stacked for the lesson's plays, so another would spoil the rest. */
  allows(action: Action): boolean {
    const { game } = this.session.store;
    const step = this.stepFor(game);
    if (!step?.command || step.command === action || game.view.refusals[action]) return true;
    this.told = written(step.text);
    this.session.warn(paragraph(t('guide-not-this-time'), step.text));
    return false;
  }

  claims(input: Input): boolean {
    const step = this.stepFor(this.session.store.game);
    if (step && this.acceptsBlindfold(input)) return !step.command && !step.tryout;
    return step !== null && isBack(input) && ('key' in input || step.command !== 'split');
  }

  async take(input: Input): Promise<void> {
    const { session } = this;
    if (!this.acceptsBlindfold(input)) return this.stop();
    if ('key' in input || input.presses) return session.showResult(await session.ask.openTable(BLINDFOLD.id));
    return session.speech.say(t('guide-offer-blindfold', { style: 'gestures' }), { aloudOnly: true });
  }

  /** The lesson by ear ends by offering the table that was made for it. */
  private acceptsBlindfold(input: Input): boolean {
    return (
      this.lesson.value?.byEar === true &&
      ('key' in input ? input.key === keyFor('insure') : input.gesture === 'tap:1')
    );
  }

  get guidance(): Guidance | null {
    const step = this.stepFor(this.session.game);
    if (!step) return null;
    const label = t(step.command || step.tryout ? 'guide-stop' : 'guide-finish');
    return {
      kind: 'lesson',
      text: step.text,
      pointsAt: step.tryout ? undefined : step.command,
      button: { label, command: 'guidedHand' },
    };
  }

  private finish(...tryouts: Tryout[]): void {
    const lesson = this.lesson.value;
    if (!lesson) return;
    this.lesson.value = { ...lesson, done: [...lesson.done, ...tryouts] };
    this.tellStep();
  }

  private stepFor({ view }: Snapshot): (LessonStep & { tryout?: Tryout }) | null {
    const lesson = this.lesson.value;
    if (!lesson) return null;
    const style = this.session.store.lastInput.peek();
    const step = stepAt(view, { ...lesson, style });
    const tryouts = lesson.byEar ? tryoutsBefore(step.command, lesson.deals, view.phase, style) : [];
    const tryout = tryouts.find((each) => !lesson.done.includes(each));
    return tryout ? { ...step, tryout, text: tryoutText(tryout, view.phase, style) } : step;
  }

  /** Once every input has had its turn, so that a quick player is not told of a step that they have passed. */
  private tellStep(): void {
    const { store, speech, turns } = this.session;
    void turns.idle().then(() => {
      const text = this.stepFor(store.game)?.text ?? '';
      // Large print has no room on the felt, so there the status line has the words.
      const onFelt = !store.settings().largePrint;
      // By ear a step is told again unasked, and Last Message is kept for the news.
      const aloudOnly = onFelt && this.lesson.value?.byEar;
      if (text && written(text) !== this.told) speech.follow(text, aloudOnly ? { aloudOnly } : { onFelt });
      this.told = written(text);
    });
  }
}
