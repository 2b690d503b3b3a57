import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { numberText } from '../../shared/catalogue/amounts';
import { labelled, t } from '../../shared/catalogue/t';
import { MOST_SPOTS, SEATS } from '../../shared/game/seats';
import { popUp } from '../system7/controls';
import { FormDialog } from '../widgets/form-dialog';

const counts = (least: number, most: number): [number, string][] =>
  Array.from({ length: most - least + 1 }, (_, index) => [
    least + index,
    least + index === 0 ? t('common-none') : numberText(least + index),
  ]);

@customElement('vb-seats')
export default class SeatsDialog extends FormDialog {
  protected readonly size = { width: 320 };
  protected readonly action = {
    id: 'table-sit-down' as const,
    press: (): void => this.sitDown(),
  };
  @state() private seating = this.session.game.view.seating;

  get heading(): string {
    return t('command-seats');
  }

  protected override subject(): number {
    return this.session.store.sitting.value;
  }

  private sitDown(): void {
    this.close();
    this.session.inTurn(() => this.session.commands.play({ type: 'seat', seating: this.seating }));
  }

  protected fields(): TemplateResult {
    const { spots, others } = this.seating;
    return html`<p class="note" data-describes>${t('table-seats-note', { seats: SEATS })}</p>
      <div class="fields">
        ${popUp({
          ...labelled('table-your-hands'),
          autofocus: true,
          options: counts(1, MOST_SPOTS),
          value: spots,
          change: (to) => (this.seating = { spots: to, others: Math.min(others, SEATS - to) }),
        })}
        ${popUp({
          ...labelled('table-other-players'),
          options: counts(0, SEATS - spots),
          value: others,
          change: (to) => (this.seating = { spots, others: to }),
        })}
      </div>`;
  }
}
