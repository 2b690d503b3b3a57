import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import {
  lastPageOf,
  NO_FILTER,
  PAGE_SIZE,
  ROUND_RESULTS,
  type Filter,
  type HistoryPage,
} from '../../shared/career/record';
import { labelled, t } from '../../shared/catalogue/t';
import { success, type Result } from '../../shared/result';
import { buttonRow, popUp, type Button, type Choice } from '../system7/controls';
import { clamp } from '../system7/screen';
import { dateOptions, daysOf } from './dates';
import { monthsToOffer } from './filter-options';
import { roundList, ROW_HEIGHT, type Jump } from './history-list';
import { LongList, type Stretch } from './long-list';
import { RecordWindow } from './record-window';
import { openReplay } from './replay-window';
import { roundName } from './round-words';

type Choices = Omit<Filter, 'days'> & { days: string | null };

/** Rows are fetched this far beyond those in view, so that they are there before the scrolling is. */
const MARGIN_ROWS = 12;
const JUMPS: Record<Jump, number> = {
  newest: -Infinity,
  newer: -PAGE_SIZE,
  older: PAGE_SIZE,
  oldest: Infinity,
};

const stretchOf = ({ page, rounds, matches }: HistoryPage): Stretch => ({
  first: page * PAGE_SIZE,
  count: rounds.length,
  total: matches,
});

function whyNotJump(to: Jump, from: number, total: number): string | null {
  const isNewer = JUMPS[to] < 0;
  return (isNewer ? from > 0 : from < total - 1) ? null : t('record-no-further', { isNewer });
}

/** One list of every round. Only the pages that are in view are fetched. */
@customElement('vb-history')
export default class HistoryWindow extends RecordWindow<HistoryPage> {
  @state() private choices: Choices = { ...NO_FILTER, days: null };
  @state() private chosenRound = 0;
  /** The row at the top of the view, and how many are in view. */
  private view = { top: 0, rows: 20 };
  private fetched = '';
  private drawn: HistoryPage | undefined;
  private drawnBefore: HistoryPage | undefined;
  /** The row to select once it has been fetched. */
  private goal: number | undefined;

  get heading(): string {
    return t('command-history');
  }

  showMistakesAt(table: string): void {
    this.choices = { ...NO_FILTER, days: null, table, mistakes: true };
    this.view = { ...this.view, top: 0 };
  }

  private get list(): HTMLElement | null {
    return this.querySelector('.list');
  }

  private pagesInView(): number[] {
    const { top, rows } = this.view;
    const last = lastPageOf(this.drawn?.matches ?? Infinity);
    const pageOf = (row: number): number => clamp(Math.floor(row / PAGE_SIZE), 0, last);
    const first = pageOf(top - MARGIN_ROWS);
    return Array.from({ length: pageOf(top + rows + MARGIN_ROWS) - first + 1 }, (_, index) => first + index);
  }

  protected async askMain(): Promise<Result<HistoryPage>> {
    const filter = { ...this.choices, days: daysOf(this.choices.days, new Date()) };
    const wanted = this.pagesInView();
    this.fetched = wanted.join();
    const answers = await Promise.all(wanted.map((page) => this.session.ask.history({ filter, page })));
    return answers.reduce((all, next) => {
      if (!all.ok || !next.ok) return all.ok ? next : all;
      // A round that came in between two answers would be in both.
      const older = next.value.rounds.filter(({ number }) => number < (all.value.rounds.at(-1)?.number ?? 0));
      return success({ ...all.value, rounds: [...all.value.rounds, ...older] });
    });
  }

  protected news({ matches, tables }: HistoryPage): string {
    return t('record-matches', { rounds: matches, hasAny: tables.length > 0 });
  }

  private onScroll(): void {
    const { list, drawn } = this;
    if (!list || !drawn || this.goal !== undefined) return;
    const rows = list.clientHeight / ROW_HEIGHT;
    const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
    const top = isAtEnd
      ? drawn.matches - rows
      : new LongList(stretchOf(drawn), ROW_HEIGHT).rowAt(list.scrollTop);
    this.view = { top: Math.max(top, 0), rows };
    if (this.pagesInView().join() !== this.fetched) this.reload();
  }

  private jump(to: Jump, from: number, total: number): void {
    const reason = whyNotJump(to, from, total);
    if (reason) return this.session.refuse(reason);
    this.goal = clamp(from + JUMPS[to], 0, total - 1);
    this.view = { ...this.view, top: Math.max(0, Math.min(this.goal, total - this.view.rows)) };
    // At once if it is drawn, or the next key would act on the row that is being left.
    if (this.arriveAtGoal()) this.goal = undefined;
    this.reload();
  }

  /** Other rows have been drawn, which moves every row's place. */
  protected override updated(): void {
    super.updated();
    const { list, drawn } = this;
    if (!list || !drawn || drawn === this.drawnBefore) return;
    this.drawnBefore = drawn;
    this.arriveAtGoal();
    this.goal = undefined;
    list.scrollTop = new LongList(stretchOf(drawn), ROW_HEIGHT).offsetOf(this.view.top);
    this.onScroll();
  }

  /** False if that row is not drawn. From a button the focus stays there, so the round is said instead. */
  private arriveAtGoal(): boolean {
    const { drawn, goal = NaN } = this;
    const round = drawn?.rounds[goal - drawn.page * PAGE_SIZE];
    if (!round) return false;
    this.chosenRound = round.number;
    if (document.activeElement?.matches('button'))
      this.session.speech.say(roundName(round), { aloudOnly: true });
    else this.querySelector<HTMLElement>(`[aria-posinset="${goal + 1}"]`)?.focus();
    return true;
  }

  private filter<Name extends keyof Choices>(
    name: Name,
    options: Choice<Choices[Name]>['options'],
  ): TemplateResult {
    const change = (value: Choices[Name]): void => {
      this.choices = { ...this.choices, [name]: value };
      this.view = { ...this.view, top: 0 };
      this.askAnew();
    };
    return popUp({ ...labelled(`record-filter-${name}`), options, value: this.choices[name], change });
  }

  private filters(history: HistoryPage): TemplateResult {
    const any = [null, t('record-any')] as const;
    return html`<div class="top-strip">
      ${this.filter('table', [any, ...this.tableOptions(history, this.choices.table)])}
      ${this.filter('days', dateOptions(monthsToOffer(history.months, this.choices.days)))}
      ${this.filter('result', [any, ...ROUND_RESULTS.map((result) => [result, t('record-filter-result.option', { result })] as const)])}
      ${this.filter('mistakes', [any, ...[true, false].map((hasMistakes) => [hasMistakes, t('record-filter-mistakes.option', { hasMistakes })] as const)])}
    </div>`;
  }

  protected show(history: HistoryPage): TemplateResult {
    this.drawn = history;
    const stretch = stretchOf(history);
    // A list that grew under the focus would be read out again and again.
    const rounds = history.progress < 1 ? [] : history.rounds;
    const selected =
      rounds.find(({ number }) => number === this.chosenRound) ??
      rounds[Math.ceil(this.view.top) - stretch.first] ??
      rounds[0];
    const row = selected ? stretch.first + rounds.indexOf(selected) : 0;
    const total = selected ? stretch.total : 0;
    const open = (): void => selected && this.session.inTurn(() => openReplay(this.session, selected.number));
    const jump = (to: Jump): void => this.jump(to, row, total);
    const jumps = (Object.keys(JUMPS) as Jump[]).map((to): Button => ({
      label: t('record-jump', { to }),
      help: t('record-jump.help', { to, rows: PAGE_SIZE }),
      whyDimmed: whyNotJump(to, row, total),
      press: () => jump(to),
    }));
    const replay: Button = {
      ...labelled('record-replay'),
      isDefault: true,
      whyDimmed: selected ? null : t('record-replay.none'),
      press: open,
    };
    return html`${this.filters(history)}
      ${
        selected
          ? roundList({
              rounds,
              selected,
              open,
              stretch,
              jump,
              scrolled: () => this.onScroll(),
              select: ({ number }) => (this.chosenRound = number),
            })
          : html`<p class="record-blank">${t('record-none-yet')}</p>`
      }
      <div class="bottom-strip">
        <p class="note" data-describes>${this.news(history)}</p>
        ${buttonRow(...jumps, replay)}
      </div>`;
  }
}
