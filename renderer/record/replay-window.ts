import { untracked } from '@lit-labs/preact-signals';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { ListedRound, Replay, ReplayStep } from '../../shared/career/record';
import { paragraph } from '../../shared/catalogue/joining';
import { labelled, t } from '../../shared/catalogue/t';
import { isNatural } from '../../shared/game/cards';
import { activeIndex, otherSeats, ownHands } from '../../shared/game/view';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { buttonRow, readable } from '../system7/controls';
import { seats } from '../widgets/small-table';
import { averages, offRampNote, othersCards, roundSetting, stepStory } from './round-words';

function cardsOf(view: ReplayStep['view'], largePrint: boolean): TemplateResult[] {
  const { cards, holeDown } = view.dealer;
  const name = t('table-dealer');
  const ending = t('record-total', {
    end: isNatural(cards) ? 'blackjack' : '',
    points: view.dealer.total.points,
  });
  return seats(
    largePrint,
    holeDown
      ? { cards: [...cards, null], caption: name }
      : { cards, caption: t('common-colon', { name, value: ending }) },
    ...ownHands(view).map((hand, index, { length }) => {
      const { points, soft } = hand.total;
      const total = hand.blackjack
        ? t('record-total', { end: 'blackjack', points })
        : t('common-total', { soft: holeDown && soft, points });
      return {
        cards: hand.cards,
        caption: t('record-caption', { hand: length > 1 ? hand.number : 0, total }),
        marked: length > 1 && index === activeIndex(view),
      };
    }),
  );
}

const identityOf = ({ time, hands, dealer }: ListedRound): string => JSON.stringify([time, hands, dealer]);

/** One round, a decision at a time. */
@customElement('vb-replay')
export class ReplayWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 500 };
  @state() private place = 0;

  constructor(
    session: Session,
    private readonly replay: Replay,
  ) {
    super(session);
  }

  get heading(): string {
    return t('record-replay');
  }

  override attach(): void {
    super.attach();
    const { recordChanges } = this.session.store;
    const openedAt = recordChanges.value;
    this.whileOpen(() => {
      if (recordChanges.value !== openedAt) untracked(() => this.session.inBackground(this.closeIfGone()));
    });
  }

  /** Clear Record erases the round, and undoing that gives a later round another number. */
  private async closeIfGone(): Promise<void> {
    const { round } = this.replay;
    const now = await this.session.ask.replay(round.number);
    const isGone = now.ok
      ? identityOf(now.value.round) !== identityOf(round)
      : now.problem.code === 'noSuchRound';
    if (!isGone || !this.isConnected) return;
    this.close();
    this.session.speech.follow(t('record-replay-closed'));
  }

  private moveBy(steps: 1 | -1): void {
    const { round } = this.replay;
    const step = this.replay.steps[this.place + steps];
    if (!step) return this.session.refuse(t(steps < 0 ? 'record-first-step' : 'record-last-step'));
    this.place += steps;
    const values =
      this.session.settings.verbosity === 'full' &&
      step.decision &&
      averages(step.view, step.decision, round);
    this.session.speech.say(paragraph(stepStory(step, round), values));
  }

  private onArrow(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || !['ArrowLeft', 'ArrowRight'].includes(event.key)) return;
    event.preventDefault();
    this.moveBy(event.key === 'ArrowLeft' ? -1 : 1);
  }

  protected content(): TemplateResult {
    const { round, steps } = this.replay;
    const step = steps[this.place];
    if (!step) throw new Error('The replay has no such step.');
    const onward = step.decision
      ? { ...labelled('record-next'), press: () => this.moveBy(1) }
      : { ...labelled('record-done'), press: () => this.close() };
    return html`<div class="small-table" @keydown=${this.onArrow}>
      <div class="small-felt">${cardsOf(step.view, this.session.settings.largePrint)}</div>
      ${readable(
        t('record-this-step'),
        html`<p data-describes>${stepStory(step, round)}</p>
          ${step.decision ? html`<p>${averages(step.view, step.decision, round)}</p>` : nothing}
          ${this.place === 0 && round.offRamp ? html`<p data-describes>${offRampNote(round.offRamp, round)}</p>` : nothing}
          ${otherSeats(step.view).length > 0 ? html`<p>${othersCards(step.view, round)}</p>` : nothing}
          <p>${t('record-about-round', { number: round.number, setting: roundSetting(round) })}</p>`,
      )}
      <div class="bottom-strip">
        <p class="note">${t('record-step', { step: this.place + 1, steps: steps.length })}</p>
        ${buttonRow(
          {
            ...labelled('record-back'),
            whyDimmed: this.place === 0 ? t('record-first-step') : null,
            press: () => this.moveBy(-1),
          },
          { ...onward, isDefault: true, autofocus: true },
        )}
      </div>
    </div>`;
  }
}

export async function openReplay(session: Session, number: number): Promise<void> {
  const { windows } = session.mac;
  const replay = await session.ask.replay(number);
  if (!replay.ok) return session.refuse(replay.problem);
  windows.find(ReplayWindow)?.close();
  windows.show(new ReplayWindow(session, replay.value));
}
