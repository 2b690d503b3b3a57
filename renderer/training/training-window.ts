import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Training } from '../../shared/career/training';
import { paragraph } from '../../shared/catalogue/joining';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { planOf, type Settings } from '../../shared/game/settings';
import { indicesWanted } from '../../shared/ipc/coach';
import { plannedIndices, type Plan } from '../../shared/maths/plan';
import { AnswerCache } from '../session/answer-cache';
import { GameWindow } from '../session/game-window';
import { buttonRow, checkbox, popUp, readable } from '../system7/controls';
import { leavingNote, misfitNote, rampText, systemName } from '../terms/counting';
import { indicesCourse } from './courses';
import { openDrill } from './drill-window';
import { progressTable } from './progress';
import { QuizWindow } from './quiz-window';
import { decksLeftQuiz, trueCountQuiz, type Quiz } from './quizzes';
import { practiceNote } from './scoring';
import './training.css';

/** The way in to a counter's drills and to training at the table, with the record of both. */
@customElement('vb-training')
export default class TrainingWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 520 };
  private readonly record = new AnswerCache<number, Training>(this.session.speech, () =>
    this.session.ask.training(),
  );
  /** The last answer stays until the next comes, so that the table does not blink. */
  private training: Training = {};

  get heading(): string {
    return t('command-training');
  }

  private change(change: Partial<Settings>): void {
    this.session.inTurn(() => this.session.changeSettings(change));
  }

  private openQuiz(quiz: Quiz): void {
    this.mac.windows.find(QuizWindow)?.close();
    this.mac.windows.show(new QuizWindow(this.session, quiz));
  }

  private async openIndexDrill(): Promise<void> {
    const { session } = this;
    session.speech.say(t('chart-working-on-indices'), { aloudOnly: true });
    const { plan } = this;
    const indices = await session.ask.indices(indicesWanted(session.game.view.rules, plan.counter));
    if (!indices.ok) return session.refuse(indices.problem);
    if (this.isActive) await openDrill(session, indicesCourse(session, plannedIndices(indices.value, plan)));
  }

  private get plan(): Plan {
    return planOf(this.session.settings, this.session.game.view.rules);
  }

  private get rampText(): Words {
    const [system, { betting, leaveAt, misfit }] = [systemName(this.session.settings.system), this.plan];
    return paragraph(
      betting
        ? t('training-ramp', { system, ramp: rampText(betting, this.session.game.currency) })
        : !misfit && t('training-no-ramp', { system }),
      leavingNote(leaveAt),
      misfitNote(misfit),
    );
  }

  private atTheTable(): TemplateResult {
    const { settings, speech } = this.session;
    return html`<div class="top-strip">
      ${popUp<Settings['countChecks']>({
        ...labelled('training-count-checks'),
        autofocus: true,
        options: (['never', 'seldom', 'often'] as const).map((often) => [
          often,
          t('training-count-checks.option', { often }),
        ]),
        value: settings.countChecks,
        change: (countChecks) => this.change({ countChecks }),
      })}
      ${checkbox({
        ...labelled('training-judge-bets'),
        checked: settings.judgeBets,
        change: (judgeBets) => {
          this.change({ judgeBets });
          if (judgeBets) speech.follow(this.rampText, { aloudOnly: true });
        },
      })}
      ${checkbox({ ...labelled('training-as-in-casino'), checked: settings.asInCasino, change: (asInCasino) => this.change({ asInCasino }) })}
    </div>`;
  }

  protected content(): TemplateResult {
    const { session } = this;
    const answer = this.record.answerTo(session.store.recordChanges.value);
    if (answer?.ok) this.training = answer.value;
    return html`${this.atTheTable()}
      ${readable(
        t('training-progress'),
        html`<p data-describes>${this.rampText}</p>
          ${practiceNote(session)}
          ${answer?.ok === false ? html`<p>${problemText(answer.problem)}</p>` : progressTable(this.training)}`,
      )}
      <div class="bottom-strip">
        ${buttonRow(
          {
            ...labelled('training-counting-drill'),
            press: () => session.commands.choose({ command: 'countingDrill' }),
          },
          {
            ...labelled('training-decks-left'),
            press: () => this.openQuiz(decksLeftQuiz(session.game.view.rules, this.plan.counter.reckoning)),
          },
          {
            ...labelled('training-true-count'),
            press: () => this.openQuiz(trueCountQuiz(session.game.view.rules, this.plan.counter.reckoning)),
          },
          {
            ...labelled('training-index-drill'),
            press: () => session.inBackground(this.openIndexDrill()),
          },
        )}
      </div>`;
  }
}
