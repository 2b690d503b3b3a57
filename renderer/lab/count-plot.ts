import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../shared/catalogue/t';
import type { Run } from '../../shared/maths/lab-memory';
import { clamp } from '../system7/screen';
import { FIGURE_WIDTH, label, PlotElement } from '../widgets/plot-element';
import { roundTicks } from '../widgets/plot-shapes';
import { countHeading } from './amounts';
import { playedCounts, shownBands } from './bands';
import { box, footMark, gridLine, shaded } from './drawing';

/** Each of the two panels has its title above it. */
const TITLE = 16;
const FOOT = 39;
const LEFT = 5 * FIGURE_WIDTH;
const EDGE_SHARE = 0.66;
const LEAST_TICK_GAP = 11;

/** Bars for the edge at each count, over bars for how often it comes. */
@customElement('vb-count-plot')
export class CountPlot extends PlotElement {
  @property({ attribute: false }) run?: Run;

  protected override render(): TemplateResult | typeof nothing {
    const { run, room } = this;
    if (!run || room.width === 0) return nothing;
    const bands = shownBands(playedCounts(run.report));
    if (bands.length === 0) return nothing;
    const pitch = Math.max(4, Math.floor((room.width - LEFT - 4) / bands.length));
    const [right, bottom] = [LEFT + 2 + pitch * bands.length, room.height - FOOT];
    const edgeFoot = TITLE + Math.round((bottom - 2 * TITLE - 6) * EDGE_SHARE);
    const edges = bands.map(({ edge }) => 100 * edge);
    const [least, most] = [Math.floor(Math.min(0, ...edges)), Math.ceil(Math.max(1, ...edges))];
    const ticks = roundTicks(least, most, (edgeFoot - TITLE) / LEAST_TICK_GAP).filter(
      (tick) => tick >= least && tick <= most,
    );
    const edgeY = (percent: number): number =>
      edgeFoot - Math.round(((edgeFoot - TITLE) * (clamp(percent, least, most) - least)) / (most - least));
    const shareTop = edgeFoot + TITLE + 6;
    const mostShare = 5 * Math.ceil(20 * Math.max(...bands.map(({ share }) => share)));
    const zero = edgeY(0);
    const bars = bands.map((band, index) => {
      const [from, to] = [LEFT + 2 + index * pitch, LEFT + 2 + (index + 1) * pitch - Math.ceil(pitch / 6)];
      const [middle, tip] = [Math.floor((from + to) / 2), edgeY(100 * band.edge)];
      const top = bottom - Math.round(((bottom - shareTop) * 100 * band.share) / mostShare);
      // A pixel short at each end, inside a frame.
      const framed = (high: number, low: number): { fill: string; frame: string } => {
        const fill = low - high > 1 ? box(from + 1, high + 1, to - 1, low) : '';
        return { fill, frame: box(from, high, to, low + 1) + fill };
      };
      const [high, low] = [1, -1].map((way) => edgeY(100 * (band.edge + way * band.error))) as [
        number,
        number,
      ];
      return {
        band,
        middle,
        edge: framed(Math.min(zero, tip), Math.max(zero, tip)),
        share: framed(top, bottom),
        whisker: low - high > 2 ? box(middle, high, middle + 1, low + 1) : '',
      };
    });
    const drawn = (part: (bar: (typeof bars)[number]) => string): string => bars.map(part).join('');
    // The first band reaches down to the lowest count, so it is marked with its highest.
    const names = bands.map(({ from, to }, index) => String(index === 0 ? to : from));
    const width = FIGURE_WIDTH * (1 + Math.max(...names.map(({ length }) => length)));
    const every = Math.ceil(width / pitch);
    const marked = Math.max(0, names.indexOf('0')) % every;
    const last = bands.length - 1;
    // The bars at the ends are always named, since they may pool a whole tail.
    const isNamed = (index: number): boolean =>
      index === 0 || index === last || (index % every === marked && Math.min(index, last - index) >= every);
    const pools = (index: number): boolean => last > 0 && bands[index]?.from !== bands[index]?.to;
    return html`${shaded(
        'good',
        drawn(({ band, edge }) => (band.edge > 0 ? edge.fill : '')),
      )}
      ${shaded(
        'bad',
        drawn(({ band, edge }) => (band.edge > 0 ? '' : edge.fill)),
      )}
      ${shaded(
        'light',
        drawn(({ share }) => share.fill),
      )}
      <svg width=${room.width} height=${room.height} aria-hidden="true">
        ${label(LEFT, TITLE - 6, t('lab-your-edge'))}
        ${ticks.map((tick) => gridLine(LEFT, right, edgeY(tick), t('common-percent', { percent: tick })))}
        ${label(LEFT, shareTop - 6, t('lab-share'))}
        ${gridLine(LEFT, right, shareTop, t('common-percent', { percent: mostShare }))}
        <path fill-rule="evenodd" d=${drawn(({ edge, share }) => edge.frame + share.frame)} />
        <path d=${drawn(({ whisker }) => whisker)} />
        <path d=${box(LEFT, TITLE, LEFT + 1, edgeFoot + 1) + box(LEFT, zero, right, zero + 1)} />
        <path d=${box(LEFT, shareTop, LEFT + 1, bottom) + box(LEFT, bottom, right, bottom + 1)} />
        ${bars.map(({ middle }, index) => (isNamed(index) ? footMark(middle, bottom, names[index] ?? '') : nothing))}
        ${pools(0) ? label(LEFT, room.height - 14, t('lab-counts-or-less', { count: names[0] ?? '' })) : nothing}
        ${pools(last) ? label(right, room.height - 14, t('lab-counts-or-more', { count: names[last] ?? '' }), 'end') : nothing}
        ${label(right, room.height - 2, countHeading(run.game.tags), 'end')}
      </svg>`;
  }
}
