import { svg, type SVGTemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Words } from '../../shared/catalogue/words';
import { LightElement } from '../system7/element';
import { lettersWide } from '../system7/letters';
import './plot.css';

/** Of a digit in a label. */
export const FIGURE_WIDTH = 6;

/** At most. */
export const widthOf = (text: string): number => FIGURE_WIDTH * lettersWide(text);

export const label = (x: number, y: number, text: Words, anchor = 'start'): SVGTemplateResult =>
  svg`<text x=${x} y=${y} text-anchor=${anchor}>${text}</text>`;

/** A plot that is drawn in whole Mac pixels at any size. Its owner gives it a name. */
export abstract class PlotElement extends LightElement {
  @state() protected room = { width: 0, height: 0 };
  private readonly resizing = new ResizeObserver(() => {
    this.room = { width: this.clientWidth, height: this.clientHeight };
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('plot');
    this.resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }
}
