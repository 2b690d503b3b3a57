import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { numberText } from '../../shared/catalogue/amounts';
import { t } from '../../shared/catalogue/t';
import type { Run } from '../../shared/maths/lab-memory';
import { FIGURE_WIDTH, label, PlotElement, widthOf } from '../widgets/plot-element';
import { multiplesOf, roundStep, roundTicks, solidPath, type Corner } from '../widgets/plot-shapes';
import { chanceName, inDollars } from './amounts';
import { box, footMark, gridLine, shaded } from './drawing';
import { bankrollAt, chanceBroke } from './outlook';
import { FAN_ENDS, FAN_MIDDLE, walkOf } from './plot-words';

const MARGIN = { top: 16, right: 14, bottom: 27 };
const LEAST_TICK_GAP = { across: 44, down: 20 };

const between = (upper: readonly Corner[], lower: readonly Corner[]): string =>
  upper.map(({ x, y }, index) => box(x, y, x + 1, lower[index]?.y ?? y)).join('');

/** Where the bankrolls of many such players would lie, hour by hour. */
@customElement('vb-fan-plot')
export class FanPlot extends PlotElement {
  @property({ attribute: false }) run?: Run;
  @property({ attribute: false }) hours = 1;

  protected override render(): TemplateResult | typeof nothing {
    const { run, hours, room } = this;
    if (!run || room.width === 0) return nothing;
    const [walk, rounds] = [walkOf(run), hours * run.roundsAnHour];
    const [right, bottom] = [room.width - MARGIN.right, room.height - MARGIN.bottom];
    // In a losing game the luckiest are highest early on.
    const peak = Math.max(
      ...multiplesOf(1, 0, 40).map((at) => bankrollAt(walk, rounds * (at / 40) ** 3, FAN_ENDS[1])),
    );
    // It starts at nothing, so that the distance to ruin is seen for what it is.
    const ticks = roundTicks(0, peak, (bottom - MARGIN.top) / LEAST_TICK_GAP.down);
    const most = Math.max(...ticks);
    const left =
      FIGURE_WIDTH + Math.max(widthOf(inDollars(most).written), widthOf(t('lab-broke')) + FIGURE_WIDTH);
    const y = (amount: number): number => bottom - Math.round(((bottom - MARGIN.top) * amount) / most);
    const line = (share: number): Corner[] =>
      multiplesOf(1, left, right).map((x) => ({
        x,
        y: y(bankrollAt(walk, (rounds * (x - left)) / (right - left), share)),
      }));
    const [low, high, lowish, highish] = [
      line(FAN_ENDS[0]),
      line(FAN_ENDS[1]),
      line(FAN_MIDDLE[0]),
      line(FAN_MIDDLE[1]),
    ];
    const middle = line(0.5);
    const marks = multiplesOf(roundStep((hours * LEAST_TICK_GAP.across) / (right - left)), 0, hours);
    const broke = t('lab-fan-plot.broke', { chance: chanceName(chanceBroke(walk, rounds)) });
    const [title, legend] = [t('lab-fan-plot.title'), t('lab-fan-plot.legend')];
    return html`${shaded('light', between(high, low))} ${shaded('dark', between(highish, lowish))}
      <svg width=${room.width} height=${room.height} aria-hidden="true">
        ${label(left, MARGIN.top - 6, title)}
        ${room.width > widthOf(title) + widthOf(legend) ? label(right, MARGIN.top - 6, legend, 'end') : nothing}
        ${ticks.map((tick) => gridLine(left, right + 1, y(tick), tick === 0 ? t('lab-broke') : inDollars(tick)))}
        ${marks.map((hour) => footMark(left + Math.round(((right - left) * hour) / hours), bottom, numberText(hour)))}
        <path d=${box(left, MARGIN.top, left + 1, bottom) + box(left, bottom, right + 1, bottom + 1)} />
        <path d=${solidPath(low) + solidPath(high)} />
        <path
          d=${[-1, 0, 1].map((down) => solidPath(middle.map((at) => ({ ...at, y: at.y + down })))).join('')}
        />
        ${label(left, room.height - 2, broke)}
        ${label(right, room.height - 2, t('lab-fan-plot.hours'), 'end')}
      </svg>`;
  }
}
