import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { dayAfter, streaksOf } from '../../shared/deals';
import { signedMoney } from '../../shared/money';
import { counted } from '../../shared/words';
import { popUp, readable } from '../mac/controls';
import { dealVerdict, dealWinner } from '../words/challenge';
import { sentences } from '../words/sentences';
import { dayName, monthName } from './days';
import { copyResult, openDeal } from './dealing';
import { ProgressWindow } from './progress-window';

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

const daysIn = (month: string): string[] =>
  Array.from({ length: 31 }, (_, index) => dayAfter(`${month}-01`, index)).filter((date) =>
    date.startsWith(month),
  );

export class CalendarWindow extends ProgressWindow {
  readonly heading = 'Calendar';
  protected readonly size = { width: 440 };
  @state() private month = this.progress.today.slice(0, 7);

  private get summary(): string {
    const { calendar, today } = this.progress;
    const { present, longest } = streaksOf(calendar, today);
    const result = calendar[today];
    return sentences(
      result
        ? `Today: ${dealVerdict(result)}`
        : `Today's deal is ${result === null ? 'under way' : 'waiting for you'}`,
      `Your streak is ${counted(present, 'day')}, and your longest is ${longest}`,
    );
  }

  /** The eye gets a grid, and the ear the days that were played. */
  private page(): TemplateResult {
    const { calendar, today } = this.progress;
    const days = daysIn(this.month);
    const cell = (date: string): TemplateResult => {
      const result = calendar[date];
      const lead = result && result.net - result.coachNet;
      return html`<div
        class="day ${result ? 'played' : ''} ${date === today ? 'today' : ''}"
        .style=${`grid-column:${new Date(date).getUTCDay() + 1}`}
      >
        ${Number(date.slice(8))}<span>${lead === 0 ? 'Tie' : lead ? signedMoney(lead, 'USD') : nothing}</span>
      </div>`;
    };
    const played = days.flatMap((date) => {
      const result = calendar[date];
      return result ? html`<p>${sentences(dayName(date), dealWinner(result))}</p>` : [];
    });
    return html`<p>${this.summary}</p>
      <div class="month" aria-hidden="true">
        ${WEEKDAYS.map((name) => html`<span>${name}</span>`)}${days.map(cell)}
      </div>
      <div class="unseen">${played}</div>`;
  }

  protected content(): TemplateResult {
    const { session } = this;
    const { calendar, today } = this.progress;
    const months = new Set([today, this.month, ...Object.keys(calendar)].map((date) => date.slice(0, 7)));
    return html`<div class="top-strip">
        ${popUp({
          label: 'Month',
          help: 'Each day that you have played shows how far ahead of the coach you ended.',
          options: [...months]
            .sort()
            .reverse()
            .map((month) => [month, monthName(month)]),
          value: this.month,
          change: (month) => (this.month = month),
        })}
      </div>
      ${readable('Days played', this.page(), { autofocus: true })}
      ${this.buttons(
        {
          label: 'Copy Result',
          help: "Copies today's result, in a few lines that give no card away.",
          whyDimmed: calendar[today] ? null : "Finish today's deal first.",
          press: () => session.inTurn(() => copyResult(session, today)),
        },
        {
          label: calendar[today] ? 'Play Again' : 'Play',
          help: "Opens today's deal. Only the first try counts.",
          press: () => {
            this.close();
            session.inTurn(() => openDeal(session, null));
          },
        },
        this.okButton,
      )}`;
  }
}
