import { svg, type SVGTemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { LightElement } from '../mac/element';
import './plot.css';

/** Of a digit in a label. */
export const FIGURE_WIDTH = 6;

export const label = (x: number, y: number, text: string, anchor = 'start'): SVGTemplateResult =>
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
