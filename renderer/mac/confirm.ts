import { html, type TemplateResult } from 'lit';
import { buttonRow } from './controls';
import { message } from './icons';
import type { Macintosh } from './macintosh';
import { MacWindow } from './window';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** What Balloon Help says of that button, unless it cannot be undone. */
  help?: string;
  proceed: () => void;
}

/** Asks before something is lost. Cancel is the default, since Enter is also the key that deals. */
export class ConfirmAlert extends MacWindow {
  readonly kind = 'alert';
  protected readonly size = { width: 380 };

  constructor(
    mac: Macintosh,
    private readonly question: Question,
  ) {
    super(mac);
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
        help: this.question.help ?? 'Goes ahead. This cannot be undone.',
        press: () => this.goAhead(),
      },
    )}`;
  }
}
