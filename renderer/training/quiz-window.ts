import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { paragraph } from '../../shared/catalogue/joining';
import { labelled, language, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { buttonRow, fieldText, focusField, readable, textField } from '../system7/controls';
import { randomBelow } from './counting';
import type { Quiz, Riddle } from './quizzes';
import { noteAnswer, practiceNote } from './scoring';
import './training.css';

/** The outline is the height of the whole shoe. */
const picture = ({ text, tray }: Riddle): TemplateResult =>
  tray
    ? html`<div class="discards" .style=${`--share:${tray.share}`}></div>
        <p class="seat-caption">${t('training-decks-left-quiz.tray', tray)}</p>`
    : html`<p class="seat-caption riddle">${text}</p>`;

/** Asks for one number after another. */
@customElement('vb-quiz')
export class QuizWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 440 };
  @state() private riddle: Riddle;
  @state() private remark: Words;
  private right = 0;
  private answered = 0;

  constructor(
    session: Session,
    private readonly quiz: Quiz,
  ) {
    super(session);
    this.riddle = quiz.riddle(randomBelow);
    this.remark = quiz.introduction;
  }

  /** Its questions are already worded. */
  protected override subject(): string {
    return language().code;
  }

  get heading(): string {
    return this.quiz.heading;
  }

  private check(): void {
    const { quiz, riddle, session } = this;
    const answer = quiz.read(fieldText(this, 'answer'));
    if (!answer.ok) {
      this.remark = answer.problem;
      focusField(this, 'answer');
      return session.refuse(paragraph(answer.problem, riddle.text));
    }
    const right = riddle.isRight(answer.value);
    this.answered++;
    this.right += Number(right);
    noteAnswer(session, quiz.skill, right);
    this.remark = paragraph(t(right ? 'training-right' : 'training-wrong'), riddle.working);
    this.riddle = quiz.riddle(randomBelow);
    const field = this.querySelector('input');
    if (field) field.value = session.store.lastInput.value === 'gestures' ? '0' : '';
    focusField(this, 'answer');
    session.speech.say(paragraph(right ? t('training-right') : this.remark, this.riddle.text));
    session.sounds.play(right ? 'win' : 'lose');
  }

  protected content(): TemplateResult {
    const { quiz, riddle, answered } = this;
    return html`<div class="small-felt quiz" aria-hidden="true">${picture(riddle)}</div>
      ${readable(
        t('training-notes'),
        html`<p data-describes>${this.remark}</p>
          ${practiceNote(this.session)}
          <p class="unseen" data-describes>${riddle.text}</p>
          <p>${answered > 0 ? t('training-score', { right: this.right, answered }) : ''}</p>`,
      )}
      <div class="bottom-strip">
        ${textField({ label: quiz.label, name: 'answer', help: t('training-answer-field-help'), autofocus: true, step: quiz.stepText })}
        ${buttonRow({ ...labelled('training-check'), isDefault: true, press: () => this.check() })}
      </div>`;
  }
}
