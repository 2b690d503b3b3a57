import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { totalName } from '../../shared/cards';
import type { Replay, ReplayStep } from '../../shared/record';
import { figure } from '../../shared/words';
import { buttonRow, readable } from '../mac/controls';
import { seats } from '../parts/small-table';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { sentences } from '../words/sentences';
import { averages, othersCards, roundSetting, stepStory } from './round-words';

const FIRST_STEP = 'This is the first step.';

const cardsOf = ({ dealer, hands, activeHand }: ReplayStep['view'], largePrint: boolean): TemplateResult[] =>
  seats(
    largePrint,
    {
      cards: dealer.holeDown ? [...dealer.cards, null] : dealer.cards,
      caption: dealer.holeDown ? 'Dealer' : `Dealer: ${dealer.total.points}`,
    },
    ...hands.map(({ cards, total }, index) => ({
      cards,
      caption: `${hands.length > 1 ? `Hand ${index + 1}` : 'You'}: ${dealer.holeDown ? totalName(total) : total.points}`,
      marked: hands.length > 1 && index === activeHand,
    })),
  );

/** One round, a decision at a time. */
export class ReplayWindow extends GameWindow {
  readonly heading = 'Replay';
  readonly kind = 'document';
  protected readonly size = { width: 500 };
  @state() private place = 0;

  constructor(
    session: Session,
    private readonly replay: Replay,
  ) {
    super(session);
  }

  private moveBy(steps: 1 | -1): void {
    const { round } = this.replay;
    const step = this.replay.steps[this.place + steps];
    if (!step) return this.session.refuse(steps < 0 ? FIRST_STEP : 'This is the end of the round.');
    this.place += steps;
    const values =
      this.session.settings.verbosity === 'full' && step.decision && averages(step.decision, round);
    this.session.speech.say(sentences(stepStory(step, round), values));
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
      ? { label: 'Next', help: 'Goes on a step. So does Right Arrow.', press: () => this.moveBy(1) }
      : { label: 'Done', help: 'Goes back to the History.', press: () => this.close() };
    return html`<div class="small-table" @keydown=${this.onArrow}>
      <div class="small-felt">${cardsOf(step.view, this.session.settings.largePrint)}</div>
      ${readable(
        'This step',
        html`<p data-describes>${stepStory(step, round)}</p>
          ${step.decision ? html`<p>${averages(step.decision, round)}</p>` : nothing}
          ${step.view.others.length > 0 ? html`<p>${othersCards(step.view)}</p>` : nothing}
          <p>Round ${figure(round.number)}. ${roundSetting(round)}.</p>`,
      )}
      <div class="bottom-strip">
        <p class="note">Step ${this.place + 1} of ${steps.length}</p>
        ${buttonRow(
          {
            label: 'Back',
            help: 'Goes back a step. So does Left Arrow.',
            whyDimmed: this.place === 0 ? FIRST_STEP : null,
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
