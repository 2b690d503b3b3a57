import { html, nothing, type TemplateResult } from 'lit';

export interface TitleBar {
  title: string;
  active: boolean;
  close?: { label: string; help: string; press: () => void };
  zoom?: () => void;
  drag: (event: PointerEvent) => void;
}

const keepFocus = (event: Event): void => event.preventDefault();

// The boxes are out of the Tab order because Esc and the menus do the same.
const box = (kind: string, label: string, help: string, press: () => void): TemplateResult =>
  html`<button
    type="button"
    class="title-box ${kind}"
    tabindex="-1"
    aria-label=${label}
    data-balloon=${help}
    @mousedown=${keepFocus}
    @click=${press}
  ></button>`;

export const titleBar = ({ title, active, close, zoom, drag }: TitleBar): TemplateResult =>
  html`<div
    class="title-bar ${active ? 'active' : ''}"
    data-balloon="The title bar. Drag it to move the window."
    @pointerdown=${drag}
    @mousedown=${keepFocus}
  >
    ${close ? box('close', close.label, close.help, close.press) : nothing}
    <span class="title">${title}</span>
    ${zoom ? box('zoom', 'Zoom', 'Click here to make the window as large as it can be, and again to put it back.', zoom) : nothing}
  </div>`;

export const growBox = (grow: (press: PointerEvent) => void): TemplateResult =>
  html`<div class="window-foot">
    <span
      class="grow-box"
      data-balloon="The grow box. Drag it to change the window's size."
      @pointerdown=${grow}
    ></span>
  </div>`;
