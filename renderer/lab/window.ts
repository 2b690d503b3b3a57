import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { problemText } from '../../shared/problem-text';
import type { Result } from '../../shared/result';
import { buttonRow, focusField, listBox, popUp, type Choice } from '../mac/controls';
import { stepFocus } from '../mac/focus';
import { problemLine } from '../mac/icons';
import type { Intent } from '../mac/intents';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { sentences } from '../words/sentences';
import { roundsName } from './amounts';
import type { Desk } from './desk';
import { PAGE_NAMES, type Draft, type PageName, type Trial } from './draft';
import { tellOfEnd } from './news';
import { PAGES } from './pages';
import type { Runs } from './runs';
import { limitsNoteOf } from './set-up-page';
import type { Fault } from './typed';
import { headline } from './words';
import './lab.css';

export class LabWindow extends GameWindow {
  readonly heading = 'The Lab';
  readonly kind = 'document';
  protected readonly size = { width: 624, height: 448 };
  /** What was wrong with the fields when they were last refused. */
  @state() private fault: string | null = null;
  @state() private failure: string | null = null;
  private readonly desk: Desk;
  /** The page's answer, as the player last had it. */
  private answered: string | null | undefined;

  constructor(
    session: Session,
    private readonly draft: Draft,
    private readonly runs: Runs,
  ) {
    super(session);
    this.desk = {
      session,
      draft,
      runs,
      accepted: (typed) => this.accepted(typed),
      run: () => this.run('Results'),
    };
    this.answered = this.answer;
  }

  override close(): void {
    super.close();
    this.session.inBackground(this.runs.stop());
  }

  private get page(): PageName {
    return this.draft.choices.page;
  }

  /** At once, so that the very next key finds the page there. */
  private turnTo(page: PageName): void {
    this.draft.choose({ page });
    this.answered = this.answer;
    this.redrawNow();
  }

  private accepted<T>(typed: Result<T, Fault>): T | undefined {
    this.fault = typed.ok ? null : typed.problem.text;
    if (typed.ok) return typed.value;
    const { field, text } = typed.problem;
    this.turnTo(this.querySelector(`[name="${field}"]`) ? this.page : 'Set-Up');
    focusField(this, field);
    this.session.refuse(text);
    return undefined;
  }

  private run(page: PageName): void {
    const trial = this.accepted(this.draft.read());
    if (!trial) return;
    const focus = document.activeElement;
    this.draft.choose({ firstRun: undefined, secondRun: undefined });
    this.session.inBackground(this.seeThrough(trial));
    this.turnTo(page);
    if (!focus?.isConnected) this.querySelector<HTMLElement>('.bottom-strip button')?.focus();
    this.session.speech.say(sentences(`Running ${roundsName(trial.rounds)}`, limitsNoteOf(this.draft)), {
      aloudOnly: true,
    });
  }

  private async seeThrough(trial: Trial): Promise<void> {
    this.failure = null;
    const ended = await this.runs.start(trial);
    if (ended === 'replaced') return;
    if (!ended.ok) {
      this.failure = problemText(ended.problem);
      return this.session.speech.notify(this.failure);
    }
    const run = ended.value;
    if (!this.isConnected) return this.session.speech.follow("The Lab's run was stopped.");
    if (!run) return this.session.speech.follow('Stopped before there were any figures.');
    const end = run.report.rounds < run.rounds ? `Stopped after ${roundsName(run.report.rounds)}` : 'Done';
    tellOfEnd(this.session, this, () =>
      sentences(end, headline(run), this.page === 'Best Ramp' && this.answer),
    );
  }

  private get answer(): string | null | undefined {
    return PAGES[this.page].answer?.(this.desk);
  }

  /** Only a change of the player's own is spoken of, so that figures which are still coming in stay quiet. */
  private onChange(): void {
    const { answer } = this;
    if (answer && answer !== this.answered) this.session.speech.follow(answer, { aloudOnly: true });
    this.answered = answer;
  }

  protected override take(intent: Intent, target: HTMLElement): boolean {
    const leadsOn = (intent === 'press' || intent === 'accept') && target.role === 'option';
    if (leadsOn) stepFocus(this, target, 'next');
    return leadsOn || super.take(intent, target);
  }

  private pageChoice(): Choice<PageName> {
    return {
      label: 'Page',
      help: 'Set up a game and press Run. The other pages show what came of it.',
      autofocus: true,
      options: PAGE_NAMES.map((name) => [name, name]),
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
              <span class="note">${percent}%</span>`
          : nothing
      }
    </div>`;
  }

  private notes(): TemplateResult | typeof nothing {
    const now = this.draft.read();
    // A fault is shown until it is mended.
    const problem = !now.ok && now.problem.text === this.fault ? this.fault : this.failure;
    const limits = this.page === 'Set-Up' && limitsNoteOf(this.draft);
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
          html`<div class="lab-page" @change=${this.onChange}>${PAGES[this.page].draw(this.desk)}</div>`,
        )}
      </div>
      ${this.notes()}
      <div class="bottom-strip">
        ${compact ? popUp(this.pageChoice()) : nothing} ${this.progress()}
        ${buttonRow(
          {
            label: 'Stop',
            help: 'Ends the run early, and keeps its figures so far.',
            whyDimmed: this.runs.underWay.value ? null : 'Nothing is running.',
            press: () => this.session.inBackground(this.runs.stop()),
          },
          {
            label: 'Run',
            help: 'Plays the set-up on fresh shoes. To play meanwhile, click the table or choose Next Window.',
            isDefault: true,
            press: () => this.run(this.page === 'Set-Up' ? 'Results' : this.page),
          },
        )}
      </div>`;
  }
}
