import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { dayAfter, dayLeft, daysBegun, streaksOf, weekdayOf } from '../../shared/career/calendar';
import { isAnswered } from '../../shared/career/daily';
import { dateText, dayName, monthName, numberText } from '../../shared/catalogue/amounts';
import { paragraph } from '../../shared/catalogue/joining';
import { labelled, language, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { popUp } from '../system7/controls';
import { moveAmongOptions, sendIntent, takes, type Intent } from '../system7/intents';
import { dayReport } from './day-report';
import { copyResult, openDaily, openDeal } from './dealing';
import { ProgressWindow } from './progress-window';

/** The day that the language starts its weeks with, where Monday is 0. */
const firstWeekday = (): number => new Intl.Locale(language().code).getWeekInfo().firstDay - 1;

const A_MONDAY = '1994-01-03';

const anyWeek = (): string[] =>
  Array.from({ length: 7 }, (_, day) => dayAfter(A_MONDAY, firstWeekday() + day));
const MONTHS_OFFERED = 12;
const ACROSS: Record<string, Intent | undefined> = { ArrowLeft: 'more', ArrowRight: 'less' };

const monthOf = (date: string): string => date.slice(0, 7);

const daysIn = (month: string): string[] =>
  Array.from({ length: 31 }, (_, index) => dayAfter(`${month}-01`, index)).filter((date) =>
    date.startsWith(month),
  );

function latestMonths(today: string): string[] {
  const months = [monthOf(today)];
  while (months.length < MONTHS_OFFERED) months.push(monthOf(dayAfter(`${months.at(-1)}-01`, -1)));
  return months;
}

@customElement('vb-calendar')
export default class CalendarWindow extends ProgressWindow {
  protected readonly size = { width: 440 };
  @state() private chosen = this.pastDayOnTable();

  get heading(): string {
    return t('command-dealCalendar');
  }

  /** One that has just been finished. */
  private pastDayOnTable(): string | undefined {
    const { challenge } = this.session.store.game;
    return challenge?.kind === 'daily' && challenge.late && isAnswered(challenge)
      ? challenge.date
      : undefined;
  }

  /** Until the player chooses, it is a try that was left, or else today. So it follows the date. */
  private get date(): string {
    const { progress } = this;
    return this.chosen ?? dayLeft(progress, progress.today) ?? progress.today;
  }

  private get summary(): Words {
    const { progress } = this;
    const { today } = progress;
    const left = dayLeft(progress, today);
    return paragraph(
      left && t('challenge-day-left', { day: dayName(left) }),
      t('challenge-today', { verdict: dayReport(progress, today).words }),
      t('challenge-streak', streaksOf(progress, today)),
    );
  }

  private day(date: string): TemplateResult {
    const { progress } = this;
    const place = `grid-column:${((weekdayOf(date) + 7 - firstWeekday()) % 7) + 1}`;
    const number = numberText(Number(date.slice(8)));
    if (date > progress.today && !(date in progress.days))
      return html`<div class="day to-come" aria-hidden="true" .style=${place}>${number}</div>`;
    const { kind, short, words } = dayReport(progress, date);
    const isChosen = date === this.date;
    return html`<div
      role="option"
      class="day ${kind} ${date === progress.today ? 'today' : ''}"
      tabindex=${isChosen ? 0 : -1}
      ?autofocus=${isChosen}
      aria-selected=${isChosen}
      aria-label=${dateText(date, { dateStyle: 'full' })}
      aria-description=${words}
      .style=${place}
      @focus=${() => isChosen || (this.chosen = date)}
      @dblclick=${() => this.play()}
    >
      ${number}<span>${short}</span>
    </div>`;
  }

  private play(): void {
    const { session, date, progress } = this;
    this.close();
    session.inTurn(() =>
      progress.calendar[date] === null ? openDeal(session, date) : openDaily(session, date),
    );
  }

  /** The days stay where they are when the date moves on, so the focus must follow it. */
  protected override updated(): void {
    super.updated();
    if (this.querySelector('.day:focus'))
      this.querySelector<HTMLElement>('.day[aria-selected=true]')?.focus();
  }

  protected content(): TemplateResult {
    const { session, date, progress } = this;
    const { today } = progress;
    const months = new Set([...latestMonths(today), ...[date, ...daysBegun(progress)].map(monthOf)]);
    const { isFinished, isBegun, words } = dayReport(progress, date);
    const stepAcross = (event: KeyboardEvent): void => {
      const intent = ACROSS[event.key];
      if (intent && sendIntent(intent)) event.preventDefault();
    };
    return html`<div class="top-strip">
        ${popUp({
          ...labelled('challenge-month'),
          options: [...months]
            .sort()
            .reverse()
            .map((month) => [month, monthName(month)]),
          value: monthOf(date),
          change: (month) => (this.chosen = month === monthOf(today) ? today : `${month}-01`),
        })}
      </div>
      <div class="calendar">
        <p data-describes>${this.summary}</p>
        <div class="month" aria-hidden="true">
          ${anyWeek().map((day) => html`<span>${dateText(day, { weekday: 'short' })}</span>`)}
        </div>
        <div
          class="month"
          role="listbox"
          aria-label=${t('challenge-days')}
          data-balloon=${t('challenge-days.help')}
          @intent=${takes(moveAmongOptions)}
          @keydown=${stepAcross}
        >
          ${daysIn(monthOf(date)).map((each) => this.day(each))}
        </div>
        <p aria-hidden="true">
          ${t('challenge-chosen-day', { day: dateText(date, { month: 'long', day: 'numeric' }), verdict: words })}
        </p>
      </div>
      ${this.buttons(
        {
          ...labelled('challenge-copy-today'),
          whyDimmed: isFinished ? null : t('challenge-copy-today.unfinished'),
          press: () => session.inTurn(() => copyResult(session, date)),
        },
        {
          label: t(
            isBegun
              ? 'challenge-play-today.finish'
              : date in progress.days
                ? 'challenge-play-today.again'
                : 'challenge-play-today',
          ),
          help: t('challenge-play-today.help'),
          isDefault: !isFinished,
          press: () => this.play(),
        },
        { ...this.okButton, isDefault: isFinished },
      )}`;
  }
}
