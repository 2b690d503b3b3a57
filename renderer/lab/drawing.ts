import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Words } from '../../shared/catalogue/words';
import { lettersWide } from '../system7/letters';
import { label } from '../widgets/plot-element';

/** The outline of the pixels from one corner up to, but not including, the other. */
export const box = (left: number, top: number, right: number, bottom: number): string =>
  `M${left} ${top}H${right}V${bottom}H${left}z`;

/** An area in a pattern. It lies under the SVG, since only a style sheet's dither keeps to the display's dots. */
export const shaded = (
  shade: 'light' | 'dark' | 'good' | 'bad',
  outline: string,
): TemplateResult | typeof nothing =>
  outline ? html`<div class="shade ${shade}" .style=${`clip-path:path('${outline}')`}></div>` : nothing;

/** A dotted line across a plot, with its figure at the left. */
export const gridLine = (left: number, right: number, y: number, text: Words): SVGTemplateResult =>
  svg`<path class="grid" d="M${left} ${y + 0.5}H${right}" />${label(left - 4, y + 4, text, 'end')}`;

/** A mark under a plot, with its figure. */
export const footMark = (x: number, y: number, text: string): SVGTemplateResult =>
  svg`<path d=${box(x, y, x + 1, y + 4)} />${label(x - Math.floor(2.5 * lettersWide(text)) + 1, y + 13, text)}`;
