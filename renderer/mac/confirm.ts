import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { buttonRow } from './controls';
import { message } from './icons';
import { MacWindow } from './window';
import { showWindow } from './window-stack';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
  proceed: () => void;
}

/** Asks before something is lost. Cancel is the default, since Enter is also the key that deals. */
@customElement('mac-confirm')
class ConfirmAlert extends MacWindow {
  readonly kind = 'alert';
  protected readonly size = { width: 380 };

  constructor(private readonly question: Question) {
    super();
  }

  get heading(): string {
    return this.question.title;
  }

  private goAhead(): void {
    this.close();
    this.question.proceed();
  }

  protected content(): TemplateResult {
    return html`${message('caution', this.question.text)}
    ${buttonRow(
      {
        label: 'Cancel',
        help: 'Leaves everything as it is.',
        isDefault: true,
        autofocus: true,
        press: () => this.close(),
      },
      {
        label: this.question.action,
        help: 'Goes ahead. This cannot be undone.',
        press: () => this.goAhead(),
      },
    )}`;
  }
}

export function confirmFirst(question: Question): void {
  showWindow(new ConfirmAlert(question));
}
