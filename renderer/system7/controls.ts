import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { paragraph } from '../../shared/catalogue/joining';
import { t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { moveAmongOptions, stepInList, takes, type Intent, type IntentHandler } from './intents';

interface Control {
  label: Words;
  /** What Balloon Help says of it. */
  help?: Words;
  autofocus?: boolean;
}

export interface Button extends Control {
  press: () => void;
  /** It has the ring, and Enter presses it. */
  isDefault?: boolean;
  whyDimmed?: Words | null;
}

export const balloonText = (help: Words | undefined, whyDimmed?: Words | null): Words =>
  paragraph(help, whyDimmed && t('window-dimmed', { why: whyDimmed }));

const fieldLabel = (label: Words): TemplateResult => html`<span>${t('window-field-label', { label })}</span>`;

// `aria-disabled`, not `disabled`, so that a button which dims keeps the focus.
export const button = ({ label, help, press, isDefault, whyDimmed, autofocus }: Button): TemplateResult =>
  html`<button
    type="button"
    class="push ${isDefault ? 'default' : ''}"
    ?autofocus=${autofocus}
    aria-label=${label}
    aria-disabled=${whyDimmed ? 'true' : nothing}
    aria-description=${whyDimmed ?? nothing}
    data-balloon=${balloonText(help, whyDimmed)}
    @click=${() => whyDimmed || press()}
  >
    <span>${label}</span>
  </button>`;

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** A control that code has changed sends no events by itself. */
function announceChange(control: HTMLElement): void {
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

export const checkbox = (
  control: Control & { checked: boolean; change: (checked: boolean) => void },
): TemplateResult =>
  html`<label class="check" data-balloon=${control.help ?? nothing}>
    <input
      type="checkbox"
      ?autofocus=${control.autofocus}
      .checked=${live(control.checked)}
      @change=${(event: Event) => control.change(inputOf(event).checked)}
    />
    ${control.label}
  </label>`;

export interface Choice<T> extends Control {
  options: readonly (readonly [value: T, label: Words])[];
  value: T;
  change: (value: T) => void;
}

interface PopUp<T> extends Choice<T> {
  /** For choices that are not in the page's language. */
  languageOf?: (value: T) => string;
}

/** In a list of rising numbers, more is further down. */
const TURNED: Partial<Record<Intent, Intent>> = { more: 'less', less: 'more' };

export function popUp<T>({
  label,
  help,
  autofocus,
  options,
  value,
  change,
  languageOf,
}: PopUp<T>): TemplateResult {
  const choose = (event: Event): void => {
    const chosen = options[(event.target as HTMLSelectElement).selectedIndex];
    if (chosen) change(chosen[0]);
  };
  // The browser would drop the option that a listener has just heard.
  const keepOnTab = ({ key, target }: KeyboardEvent): void => {
    const chosen = key === 'Tab' && target instanceof HTMLOptionElement && options[target.index];
    if (chosen) change(chosen[0]);
  };
  const [before, last] = options.slice(-2).map(([each]) => each);
  const counts = typeof before === 'number' && typeof last === 'number' && before < last;
  const step: IntentHandler = (intent, target) => {
    const select = target as HTMLSelectElement;
    const { selectedIndex: index } = select;
    const to =
      intent === 'press'
        ? (index + 1) % options.length
        : stepInList(counts ? (TURNED[intent] ?? intent) : intent, index, options.length);
    if (to === null) return false;
    select.selectedIndex = to;
    announceChange(select);
    return true;
  };
  return html`<label class="field" data-balloon=${help ?? nothing}>
    ${fieldLabel(label)}
    <select
      .style=${`--chosen:${Math.max(
        0,
        options.findIndex(([each]) => each === value),
      )}`}
      aria-label=${label}
      ?autofocus=${autofocus}
      @change=${choose}
      @keydown=${keepOnTab}
      @intent=${takes(step)}
    >
      ${options.map(([each, name]) => html`<option lang=${languageOf?.(each) ?? nothing} .selected=${live(each === value)}>${name}</option>`)}
    </select>
  </label>`;
}

export interface Slider extends Control {
  min: number;
  max: number;
  step: number;
  value: number;
  valueText: Words;
  change: (value: number) => void;
}

const slide: IntentHandler = (intent, target) => {
  if (intent !== 'more' && intent !== 'less') return false;
  (target as HTMLInputElement).stepUp(intent === 'more' ? 1 : -1);
  announceChange(target);
  return true;
};

export const slider = ({ label, help, min, max, step, value, valueText, change }: Slider): TemplateResult =>
  html`<label class="field" data-balloon=${help ?? nothing}>
    ${fieldLabel(label)}
    <span class="slider">
      <input
        type="range"
        aria-label=${label}
        aria-valuetext=${valueText}
        min=${min}
        max=${max}
        step=${step}
        .value=${String(value)}
        @input=${(event: Event) => change(inputOf(event).valueAsNumber)}
        @intent=${takes(slide)}
      />
      <span aria-hidden="true">${valueText}</span>
    </span>
  </label>`;

export interface TextField extends Control {
  name: string;
  value?: string;
  input?: (text: string) => void;
  /** What `more` or `less` makes of the text, so that the field can be filled without typing. */
  step?: (text: string, way: 1 | -1) => string;
}

const stepText =
  (step: TextField['step']): IntentHandler =>
  (intent, target) => {
    if (!step || (intent !== 'more' && intent !== 'less')) return false;
    const field = target as HTMLInputElement;
    field.value = step(field.value, intent === 'more' ? 1 : -1);
    field.select();
    announceChange(field);
    return true;
  };

export const textField = ({
  label,
  help,
  autofocus,
  name,
  value = '',
  input,
  step,
}: TextField): TemplateResult =>
  html`<label class="field" data-balloon=${help ?? nothing}>
    ${fieldLabel(label)}
    <input
      type="text"
      name=${name}
      aria-label=${label}
      autocomplete="off"
      ?autofocus=${autofocus}
      .value=${value}
      ?data-steps=${step !== undefined}
      @input=${(event: Event) => input?.(inputOf(event).value)}
      @intent=${takes(stepText(step))}
    />
  </label>`;

const fieldNamed = (root: ParentNode, name: string): HTMLInputElement | null =>
  root.querySelector(`input[name="${name}"]`);

export const fieldText = (root: ParentNode, name: string): string => fieldNamed(root, name)?.value ?? '';

/** After a refusal, so that what is typed next replaces what was wrong. */
export function focusField(root: ParentNode, name: string): void {
  fieldNamed(root, name)?.focus();
  fieldNamed(root, name)?.select();
}

/** The selection follows the focus. */
export function listBox<T>({ label, help, autofocus, options, value, change }: Choice<T>): TemplateResult {
  const selected = options.findIndex(([each]) => each === value);
  const stop = Math.max(selected, 0);
  return html`<div
    class="list"
    role="listbox"
    aria-label=${label}
    data-balloon=${help ?? nothing}
    @intent=${takes(moveAmongOptions)}
  >
    ${options.map(
      ([each, name], index) =>
        html`<div
          role="option"
          tabindex=${index === stop ? 0 : -1}
          ?autofocus=${autofocus && index === stop}
          aria-selected=${index === selected}
          @focus=${() => index === selected || change(each)}
        >
          ${name}
        </div>`,
    )}
  </div>`;
}

/** A figure with a name of its own, so that its text is the figure alone. */
export const labelledValue = (label: string, value: Words, help?: Words): TemplateResult =>
  html`<span class="labelled" data-balloon=${help ?? nothing}>
    <span class="label" aria-hidden="true">${label}</span>
    <span class="value" role="group" aria-label=${label}>${value}</span>
  </span>`;

/** Text to be read, which scrolls and can take the focus. */
export const readable = (label: Words, content: unknown, { autofocus = false } = {}): TemplateResult =>
  html`<div class="prose" role="document" tabindex="0" aria-label=${label} ?autofocus=${autofocus}>
    ${content}
  </div>`;

/** The action goes last, at the lower right. */
export const buttonRow = (...buttons: Button[]): TemplateResult =>
  html`<div class="button-row">${buttons.map(button)}</div>`;
