import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { lastPageOf, NO_FILTER, PAGE_SIZE, type Filter, type HistoryPage } from '../../shared/record';
import type { Result } from '../../shared/result';
import { counted, figure } from '../../shared/words';
import { buttonRow, popUp, type Button, type Choice } from '../mac/controls';
import { dateOptions, daysOf } from './dates';
import { roundList } from './history-list';
import { RecordWindow, tableOptions } from './record-window';
import { openReplay } from './replay-window';

type Choices = Omit<Filter, 'days'> & { days: string | null };

function whyNotTurn(history: HistoryPage, to: number): string | null {
  if (to >= 0 && to <= lastPageOf(history.matches)) return null;
  return `There are no ${to < 0 ? 'newer' : 'older'} rounds.`;
}

export class HistoryWindow extends RecordWindow<HistoryPage> {
  readonly heading = 'History';
  @state() private choices: Choices = { ...NO_FILTER, days: null };
  @state() private chosenRound = 0;
  private page = 0;

  protected enquire(): Promise<Result<HistoryPage>> {
    const { choices, page } = this;
    return this.session.ask.history({ filter: { ...choices, days: daysOf(choices.days, new Date()) }, page });
  }

  protected news({ matches, page, rounds, tables }: HistoryPage): string {
    if (matches === 0) return tables.length > 0 ? 'No rounds match.' : 'No rounds are on record yet.';
    const first = page * PAGE_SIZE;
    const range = matches > PAGE_SIZE ? `${figure(first + 1)} to ${figure(first + rounds.length)} of ` : '';
    return `${range}${counted(matches, 'round')}.`;
  }

  private turnTo(page: number): void {
    this.page = page;
    this.askAnew();
  }

  private filter<Name extends keyof Choices>(
    name: Name,
    control: Omit<Choice<Choices[Name]>, 'value' | 'change'>,
  ): TemplateResult {
    const change = (value: Choices[Name]): void => {
      this.choices = { ...this.choices, [name]: value };
      this.turnTo(0);
    };
    return popUp({ ...control, value: this.choices[name], change });
  }

  private filters(history: HistoryPage): TemplateResult {
    return html`<div class="top-strip">
      ${this.filter('table', {
        label: 'Table',
        help: 'Lists the rounds of one table.',
        options: [[null, 'Any'], ...tableOptions(this.session.stage.still.tables, history)],
      })}
      ${this.filter('days', {
        label: 'Date',
        help: 'Lists the rounds of the last few days, or of one month.',
        options: dateOptions(history.months),
      })}
      ${this.filter('result', {
        label: 'Result',
        help: 'Lists the rounds that you won, lost or came out of even.',
        options: [
          [null, 'Any'],
          ['won', 'Won'],
          ['lost', 'Lost'],
          ['pushed', 'Pushed'],
        ],
      })}
      ${this.filter('mistakes', {
        label: 'Play',
        help: 'Lists the rounds with a mistake, or those without.',
        options: [
          [null, 'Any'],
          [true, 'With Mistakes'],
          [false, 'No Mistakes'],
        ],
      })}
    </div>`;
  }

  private pageButtons(history: HistoryPage): Button[] {
    const { page } = history;
    const turn = (label: string, to: number, way: 1 | -1): Button => ({
      label,
      help: `Shows the ${label.toLowerCase()} rounds.`,
      whyDimmed: whyNotTurn(history, page + way),
      press: () => this.turnTo(to),
    });
    return [
      turn('Newest', 0, -1),
      turn('Newer', page - 1, -1),
      turn('Older', page + 1, 1),
      turn('Oldest', lastPageOf(history.matches), 1),
    ];
  }

  protected show(history: HistoryPage): TemplateResult {
    const { page, progress } = history;
    // A list that grew under the focus would be read out again and again.
    const rounds = progress < 1 ? [] : history.rounds;
    const selected = rounds.find(({ number }) => number === this.chosenRound) ?? rounds[0];
    const open = (): void => selected && this.session.inTurn(() => openReplay(this.session, selected.number));
    const turnPage = (by: number): void => {
      const reason = whyNotTurn(history, page + by);
      return reason ? this.session.refuse(reason) : this.turnTo(page + by);
    };
    const replay: Button = {
      label: 'Replay',
      help: "Goes through the chosen round step by step, with the coach's verdicts.",
      isDefault: true,
      whyDimmed: selected ? null : 'There is no round to replay.',
      press: open,
    };
    return html`${this.filters(history)}
      ${
        selected
          ? roundList({
              rounds,
              selected,
              open,
              turnPage,
              select: ({ number }) => (this.chosenRound = number),
            })
          : html`<p class="record-blank">Each round that you finish is kept, except in practice games.</p>`
      }
      <div class="bottom-strip">
        <p class="note" data-describes>${this.news(history)}</p>
        ${buttonRow(...this.pageButtons(history), replay)}
      </div>`;
  }
}
