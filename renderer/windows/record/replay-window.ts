import { problemText } from '../../../shared/problem-text';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { totalName } from '../../../shared/cards';
import type { Replay, ReplayStep } from '../../../shared/record';
import { figure } from '../../../shared/words';
import { ask } from '../../app/bridge';
import { settings } from '../../app/state';
import { refuse } from '../../app/updates';
import { say } from '../../audio/announcer';
import { sentences } from '../../audio/phrases';
import { buttonRow, readable } from '../../mac/controls';
import { MacWindow } from '../../mac/window';
import { findWindow, showWindow } from '../../mac/window-stack';
import { averages, roundSetting, stepStory } from './round-words';
import { seats } from './small-table';

const FIRST_STEP = 'This is the first step.';

const cardsOf = ({ dealer, hands, activeHand }: ReplayStep['view']): TemplateResult[] =>
  seats(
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
@customElement('vb-replay')
class ReplayWindow extends MacWindow {
  readonly heading = 'Replay';
  readonly kind = 'document';
  protected readonly size = { width: 500 };
  @state() private place = 0;

  constructor(private readonly replay: Replay) {
    super();
  }

  private moveBy(steps: 1 | -1): void {
    const { round } = this.replay;
    const step = this.replay.steps[this.place + steps];
    if (!step) return refuse(steps < 0 ? FIRST_STEP : 'This is the end of the round.');
    this.place += steps;
    const values = settings().verbosity === 'full' && step.decision && averages(step.decision, round);
    say(sentences(stepStory(step, round), values));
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
    return html`<div class="record-page" @keydown=${this.onArrow}>
      <div class="record-felt">${cardsOf(step.view)}</div>
      ${readable(
        'This step',
        html`<p data-describes>${stepStory(step, round)}</p>
          ${step.decision ? html`<p>${averages(step.decision, round)}</p>` : nothing}
          <p>Round ${figure(round.number)}. ${roundSetting(round)}.</p>`,
      )}
      <div class="record-foot">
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

export async function openReplay(number: number): Promise<void> {
  const replay = await ask.replay(number);
  if (!replay.ok) return refuse(problemText(replay.problem));
  findWindow(ReplayWindow)?.close();
  showWindow(new ReplayWindow(replay.value));
}
