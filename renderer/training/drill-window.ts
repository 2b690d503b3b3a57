import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { DrillQuestion } from '../../shared/career/record';
import { totalName } from '../../shared/catalogue/cards';
import { paragraph } from '../../shared/catalogue/joining';
import { language, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { CommandId } from '../../shared/controls/commands';
import type { Gesture } from '../../shared/controls/gestures';
import { totalOf } from '../../shared/game/cards';
import { ACTIONS, PLAYS, type Action } from '../../shared/game/play';
import { hasSurrender } from '../../shared/game/rules';
import { methodOf } from '../../shared/game/settings';
import type { Snapshot } from '../../shared/game/snapshot';
import type { DrillAnswer } from '../../shared/ipc/record';
import { allowedIn } from '../../shared/maths/coach';
import type { Result } from '../../shared/result';
import { commandAmong, howTo, usesOf } from '../input/bindings';
import type { Input, InputClaim, InputStyle } from '../session/devices';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { buttonRow, readable, type Button } from '../system7/controls';
import { countText, unseenText } from '../terms/counting';
import { actionName } from '../terms/play';
import { seats } from '../widgets/small-table';
import { choicesText, correction, isInsurance, questionText, scoreText, sourceText } from './drill-words';
import { practiceNote } from './scoring';
import './training.css';

const ASK_AGAIN_GESTURES: readonly Gesture[] = ['hold:1', 'shake:1'];
const SPEECH_COMMANDS: readonly CommandId[] = [
  'lastMessage',
  'olderMessage',
  'newerMessage',
  'ownVoice',
  'curtain',
];

const answersOf = (input: Input): Action[] =>
  ACTIONS.filter((action) => usesOf(input).some(({ id }) => id === action));

/** Where a drill's questions come from. */
export interface Course {
  heading: string;
  /** What the player is asked to do. */
  task: string;
  /** Said of a question that is not one of the player's own mistakes. */
  source: string;
  /** Notes the answer to the last question, if there was one, and gives the next. */
  next: (answer: DrillAnswer | null) => Promise<Result<DrillQuestion>>;
}

/** Rapid decisions for one table's rules, with the table's own keys and gestures, and no money at stake. */
@customElement('vb-drills')
export class DrillWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 500 };
  @state() private question: DrillQuestion;
  @state() private feedback: Words;
  override readonly tableCommands = SPEECH_COMMANDS;
  override readonly ownInput: InputClaim = {
    claims: (input) =>
      'key' in input ? this.claimsKey(input.key) : !input.unfinished && this.claimsGesture(input.gesture),
    // The second tap of a double tap would answer a question that has not been heard.
    take: (input) =>
      'presses' in input && input.presses ? this.session.speech.reread('last') : this.onInput(input),
  };
  private right = 0;
  private answered = 0;

  constructor(
    session: Session,
    private readonly setting: Pick<Snapshot, 'table' | 'currency'>,
    private readonly course: Course,
    first: DrillQuestion,
  ) {
    super(session);
    this.question = first;
    this.feedback = paragraph(
      course.task,
      t('training-answer-with', {
        style: session.store.lastInput.value,
        hasGestures: session.game.gesturePlay,
      }),
    );
  }

  get heading(): string {
    return this.course.heading;
  }

  override hint(style: InputStyle): string | null {
    if (style === 'keys' || !this.tableHasFocus) return null;
    const { question } = this;
    const phase = isInsurance(question) ? 'insurance' : 'playing';
    return paragraph(
      questionText(question),
      ...allowedIn(question.standard).map((action) =>
        t('narration-option', { command: actionName(action), how: howTo(action, phase, style) ?? '' }),
      ),
      t('training-how-to-close', { canSplit: !this.whyNot('split') }),
    );
  }

  private get tableHasFocus(): boolean {
    return document.activeElement === this.querySelector('[data-felt]');
  }

  /** Off the drill's table, gestures work as in any window. Back is also Split, so it closes unless there is a pair. */
  private claimsGesture(gesture: Gesture): boolean {
    if (ASK_AGAIN_GESTURES.includes(gesture)) return true;
    const answers = answersOf({ gesture });
    return this.tableHasFocus && answers.length > 0 && !(answers.includes('split') && this.whyNot('split'));
  }

  /** The questions are for these rules and this method. */
  protected override subject(): unknown {
    const { tables, settings } = this.session.store.game;
    return [
      tables.find(({ id }) => id === this.setting.table.id)?.rules,
      methodOf(settings),
      language().code,
    ];
  }

  private get score(): string {
    return scoreText(this.question, this.right, this.answered);
  }

  private whyNot(action: Action): string | null {
    const { question } = this;
    return allowedIn(question.standard).includes(action)
      ? null
      : paragraph(t('training-not-allowed'), choicesText(question));
  }

  private async answer(action: Action): Promise<void> {
    const { question, setting, session } = this;
    const reason = this.whyNot(action);
    if (reason) return session.refuse(reason);
    const right = question.standard.right.includes(action);
    const next = await this.course.next({ topic: question.topic, right });
    if (!next.ok) return session.refuse(next.problem);
    this.answered++;
    this.right += Number(right);
    this.feedback = right ? t('training-right') : correction(question, action, setting.currency);
    this.question = next.value;
    session.speech.say(paragraph(this.feedback, questionText(next.value)));
    session.sounds.play(right ? 'win' : 'lose');
  }

  private claimsKey(key: string): boolean {
    // In the notes, the arrows read.
    if (key.startsWith('Arrow') && this.querySelector('.prose:focus')) return false;
    return answersOf({ key }).length > 0 || commandAmong(['status', 'whatNow'], { key }) !== undefined;
  }

  /** Down stands in one question and declines in another. Whatever is no answer asks for the question again. */
  private onInput(input: Input): unknown {
    const { question, setting } = this;
    const meanings = answersOf(input);
    const action = meanings.find((each) => !this.whyNot(each)) ?? meanings[0];
    if (action) return this.answer(action);
    const source = sourceText(question, setting.currency, this.course.source);
    return this.session.speech.say(
      paragraph(questionText(question), choicesText(question), source, this.score),
    );
  }

  private buttons(): Button[] {
    const insurance = isInsurance(this.question);
    const plays = PLAYS.filter((play) => play !== 'surrender' || hasSurrender(this.setting.table.rules));
    return (insurance ? (['insure', 'decline'] as const) : plays).map((action) => ({
      label: actionName(action),
      help: t('training-answer-help', {
        key: howTo(action, insurance ? 'insurance' : 'playing', 'keys') ?? '',
      }),
      whyDimmed: this.whyNot(action),
      press: () => {
        // The buttons change with the question, so the focus must not stay on one.
        this.querySelector<HTMLElement>('[autofocus]')?.focus();
        this.session.inTurn(() => this.answer(action));
      },
    }));
  }

  protected content(): TemplateResult {
    const { question } = this;
    const {
      cards,
      up,
      afterSplit,
      standard: { ruling },
      unseen,
    } = question;
    return html`<div class="small-table">
      <div
        class="small-felt"
        role="application"
        aria-label=${t('training-drill-table')}
        tabindex="0"
        autofocus
        data-felt
      >
        ${seats(
          this.session.settings.largePrint,
          { cards: [up, null], caption: t(isInsurance(question) ? 'training-insurance' : 'table-dealer') },
          { cards, caption: t('training-caption', { afterSplit, total: totalName(totalOf(cards)) }) },
        )}
        ${ruling ? html`<p class="seat-caption drill-count" aria-hidden="true">${t('common-capitalised', { text: countText(ruling) })}</p>` : nothing}
      </div>
      ${readable(
        t('training-notes'),
        html` <p data-describes>
            ${this.answered > 0 ? html`<strong>${t('training-last-answer')}</strong>` : nothing}
            ${this.feedback}
          </p>
          ${practiceNote(this.session)}
          ${unseen ? html`<p aria-hidden="true">${unseenText(unseen)}</p>` : nothing}
          <p class="unseen" data-describes>${questionText(question)}</p>
          <p>${sourceText(question, this.setting.currency, this.course.source)}</p>`,
      )}
      <div class="bottom-strip">
        <p class="note">${this.score}</p>
        ${buttonRow(...this.buttons())}
      </div>
    </div>`;
  }
}

/** Always begins afresh, since the open table may be another. */
export async function openDrill(session: Session, course: Course): Promise<void> {
  const { windows } = session.mac;
  const { table, currency } = session.game;
  const first = await course.next(null);
  if (!first.ok) return session.refuse(first.problem);
  windows.find(DrillWindow)?.close();
  windows.show(new DrillWindow(session, { table, currency }, course, first.value));
}
