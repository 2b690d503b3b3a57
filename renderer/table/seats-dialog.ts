import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { MOST_SPOTS, SEATS } from '../../shared/seats';
import { popUp } from '../mac/controls';
import { FormDialog } from '../parts/form-dialog';

const counts = (least: number, most: number): [number, string][] =>
  Array.from({ length: most - least + 1 }, (_, index) => [least + index, `${least + index || 'None'}`]);

export class SeatsDialog extends FormDialog {
  readonly heading = 'Seats';
  protected readonly size = { width: 320 };
  protected readonly action = {
    label: 'Sit Down',
    help: 'Uses these seats from the next deal.',
    press: (): void => this.sitDown(),
  };
  @state() private seating = this.session.game.view.seating;

  protected override subject(): number {
    return this.session.store.sitting.value;
  }

  private sitDown(): void {
    this.close();
    this.session.inTurn(() => this.session.commands.play({ type: 'seat', seating: this.seating }));
  }

  protected fields(): TemplateResult {
    const { spots, others } = this.seating;
    return html`<p class="note" data-describes>
        The table has ${SEATS} seats. Your bet goes on each of your hands.
      </p>
      <div class="fields">
        ${popUp({
          label: 'Your hands',
          help: 'How many seats you play from.',
          autofocus: true,
          options: counts(1, MOST_SPOTS),
          value: spots,
          change: (to) => (this.seating = { spots: to, others: Math.min(others, SEATS - to) }),
        })}
        ${popUp({
          label: 'Other players',
          help: 'They go first, and play by the chart.',
          options: counts(0, SEATS - spots),
          value: others,
          change: (to) => (this.seating = { spots, others: to }),
        })}
      </div>`;
  }
}
