import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { figure } from '../../shared/words';
import { FIGURE_WIDTH, label, PlotElement } from '../parts/plot-element';
import { multiplesOf, roundStep, roundTicks, solidPath, type Corner } from '../parts/plot-shapes';
import { chanceName, dollars } from './amounts';
import { box, footMark, gridLine, shaded } from './drawing';
import { bankrollAt, chanceBroke } from './outlook';
import { FAN_ENDS, FAN_MIDDLE, walkOf } from './plot-words';
import type { Run } from './runs';

const MARGIN = { top: 16, right: 14, bottom: 27 };
const LEAST_TICK_GAP = { across: 44, down: 20 };
const ROOM_FOR_LEGEND = 400;

const between = (upper: readonly Corner[], lower: readonly Corner[]): string =>
  upper.map(({ x, y }, index) => box(x, y, x + 1, lower[index]?.y ?? y)).join('');

/** Where the bankrolls of many such players would lie, hour by hour. */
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
    const left = FIGURE_WIDTH * (1 + Math.max(dollars(most).length, ' Broke'.length));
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
    const broke = `Broke by the end: ${chanceName(chanceBroke(walk, rounds))}`;
    const legend = 'Half end in the dark band, and 9 in 10 within the fan';
    return html`${shaded('light', between(high, low))} ${shaded('dark', between(highish, lowish))}
      <svg width=${room.width} height=${room.height} aria-hidden="true">
        ${label(left, MARGIN.top - 6, 'Likely bankrolls')}
        ${room.width > ROOM_FOR_LEGEND ? label(right, MARGIN.top - 6, legend, 'end') : nothing}
        ${ticks.map((tick) => gridLine(left, right + 1, y(tick), tick === 0 ? 'Broke' : dollars(tick)))}
        ${marks.map((hour) => footMark(left + Math.round(((right - left) * hour) / hours), bottom, figure(hour)))}
        <path d=${box(left, MARGIN.top, left + 1, bottom) + box(left, bottom, right + 1, bottom + 1)} />
        <path d=${solidPath(low) + solidPath(high)} />
        <path
          d=${[-1, 0, 1].map((down) => solidPath(middle.map((at) => ({ ...at, y: at.y + down })))).join('')}
        />
        ${label(left, room.height - 2, broke)} ${label(right, room.height - 2, 'Hours', 'end')}
      </svg>`;
  }
}
