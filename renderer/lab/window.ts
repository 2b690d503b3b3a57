import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { paragraph, type Sentence } from '../../shared/catalogue/joining';
import { problemText } from '../../shared/catalogue/problem-text';
import { labelled, t } from '../../shared/catalogue/t';
import { written } from '../../shared/catalogue/words';
import type { Trial } from '../../shared/maths/lab-memory';
import type { Result } from '../../shared/result';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { buttonRow, focusField, listBox, popUp, type Choice } from '../system7/controls';
import { stepFocus } from '../system7/focus';
import { problemLine } from '../system7/icons';
import type { Intent } from '../system7/intents';
import { misfitNote } from '../terms/counting';
import { roundsName } from './amounts';
import { LabForm, PAGE_NAMES, type PageName } from './form';
import { tellOfEnd } from './news';
import type { PageContext } from './page-context';
import { PAGES } from './pages';
import { Runs, shareDone } from './runs';
import { limitsNoteOf } from './set-up-page';
import type { FieldFault } from './typed';
import { runHeadline } from './words';
import type { Workbench } from './workbench';
import './lab.css';

@customElement('vb-lab')
export default class LabWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 624, height: 448 };
  /** What was wrong with the fields when they were last refused. */
  @state() private fault: string | null = null;
  @state() private failure: string | null = null;
  private readonly context: PageContext;
  /** The page's answer, as the player last had it. */
  private answered: Sentence;
  private isTyping = false;
  private readonly form: LabForm;
  private readonly runs: Runs;

  constructor(
    session: Session,
    private readonly workbench: Workbench,
  ) {
    super(session);
    const { form, runs, answers } = workbench;
    [this.form, this.runs] = [form, runs];
    this.context = {
      session,
      form,
      runs,
      answers,
      accepted: (typed) => this.accepted(typed),
      run: () => this.run('results'),
    };
    this.answered = this.answer;
  }

  get heading(): string {
    return t('lab-title');
  }

  override close(): void {
    super.close();
    this.session.inBackground(this.runs.stop());
    this.session.inBackground(this.workbench.keep());
  }

  protected override updated(): void {
    super.updated();
    // Not while an amount is half typed.
    if (PAGES[this.page].comesLate && this.isActive && !this.isTyping) this.tellAnswer();
  }

  private get page(): PageName {
    return this.form.choices.page;
  }

  /** At once, so that the very next key finds the page there. */
  private turnTo(page: PageName): void {
    this.form.choose({ page });
    this.answered = this.answer;
    this.redrawNow();
  }

  private accepted<T>(typed: Result<T, FieldFault>): T | undefined {
    this.fault = typed.ok ? null : typed.problem.text;
    if (typed.ok) return typed.value;
    const { field, text } = typed.problem;
    this.turnTo(field === 'plan' ? field : this.querySelector(`[name="${field}"]`) ? this.page : 'setUp');
    if (!this.contains(document.activeElement)) this.querySelector<HTMLElement>('.lab-page select')?.focus();
    focusField(this, field);
    this.session.refuse(text);
    return undefined;
  }

  private run(page: PageName): void {
    const trial = this.accepted(this.form.read());
    if (!trial) return;
    const focus = document.activeElement;
    this.form.choose({ firstRun: undefined, secondRun: undefined });
    this.session.inBackground(this.seeThrough(trial));
    this.turnTo(page);
    if (!focus?.isConnected) this.querySelector<HTMLElement>('.bottom-strip button')?.focus();
    this.session.speech.say(
      paragraph(
        trial.rounds === null
          ? t('lab-running.until-sure')
          : t('lab-running', { rounds: roundsName(trial.rounds) }),
        limitsNoteOf(this.form),
      ),
      {
        aloudOnly: true,
      },
    );
  }

  private async seeThrough(trial: Trial): Promise<void> {
    this.failure = null;
    const ended = await this.runs.start(trial);
    if (ended === 'replaced') return;
    this.session.inBackground(this.workbench.keep());
    if (!ended.ok) {
      this.failure = problemText(ended.problem);
      return this.session.speech.notify(this.failure);
    }
    const run = ended.value;
    if (!this.isConnected) return this.session.speech.follow(t('lab-was-stopped'));
    if (!run) return this.session.speech.follow(t('lab-stopped-at-once'));
    const end =
      shareDone(run) < 1 ? t('lab-stopped-after', { rounds: roundsName(run.report.rounds) }) : t('lab-done');
    tellOfEnd(this.session, this, () =>
      paragraph(end, runHeadline(run), this.page === 'bestRamp' && this.answer),
    );
  }

  private get answer(): Sentence {
    return PAGES[this.page].answer?.(this.context);
  }

  /** Only a change of the player's own is spoken of, so that figures which are still coming in stay quiet. */
  private onChange(): void {
    this.isTyping = false;
    this.tellAnswer();
    this.session.inBackground(this.workbench.keep());
  }

  private tellAnswer(): void {
    const { answer } = this;
    if (answer && written(answer) !== written(this.answered || ''))
      this.session.speech.follow(answer, { aloudOnly: true });
    this.answered = answer;
  }

  protected override take(intent: Intent, target: HTMLElement): boolean {
    const leadsOn = (intent === 'press' || intent === 'accept') && target.role === 'option';
    if (leadsOn) stepFocus(this, target, 'next');
    return leadsOn || super.take(intent, target);
  }

  private pageChoice(): Choice<PageName> {
    return {
      ...labelled('lab-page'),
      autofocus: true,
      options: PAGE_NAMES.map((name) => [name, t(`lab-page-${name}`)]),
      value: this.page,
      change: (page) => this.turnTo(page),
    };
  }

  /** For the eye alone, since screen readers chatter about a progress bar. The pages say how far a run has got. */
  private progress(): TemplateResult {
    const running = this.runs.underWay.value;
    const percent = this.runs.percentDone;
    return html`<div class="lab-progress" aria-hidden="true">
      ${
        running
          ? html`<div class="progress-bar" .style=${`--share:${percent}%`}></div>
              <span class="note">${t('common-percent', { percent })}</span>`
          : nothing
      }
    </div>`;
  }

  private notes(): TemplateResult | typeof nothing {
    const now = this.form.read();
    // A fault is shown until it is mended.
    const problem = !now.ok && now.problem.text === this.fault ? this.fault : this.failure;
    const limits =
      this.page === 'setUp' &&
      paragraph(limitsNoteOf(this.form), this.form.misfit !== 'rules' && misfitNote(this.form.misfit));
    if (!problem && !limits) return nothing;
    return html`<div class="lab-notes">
      ${problem ? problemLine(problem) : html`<p class="note" data-describes>${limits}</p>`}
    </div>`;
  }

  protected content(): TemplateResult {
    // Large print has no room for the list.
    const compact = this.mac.screen.enlarged.value;
    return html`<div class="lab">
        ${compact ? nothing : listBox(this.pageChoice())}
        ${keyed(
          this.page,
          html`<div class="lab-page" @input=${() => (this.isTyping = true)} @change=${this.onChange}>
            ${PAGES[this.page].draw(this.context)}
          </div>`,
        )}
      </div>
      ${this.notes()}
      <div class="bottom-strip">
        ${compact ? popUp(this.pageChoice()) : nothing} ${this.progress()}
        ${buttonRow(
          {
            ...labelled('lab-stop'),
            whyDimmed: this.runs.underWay.value ? null : t('lab-stop.dimmed'),
            press: () => this.session.inBackground(this.runs.stop()),
          },
          {
            ...labelled('lab-run'),
            isDefault: true,
            press: () => this.run(this.page === 'setUp' || this.page === 'plan' ? 'results' : this.page),
          },
        )}
      </div>`;
  }
}
