import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { buttonRow, focusField, type Button } from '../mac/controls';
import { problemLine } from '../mac/icons';
import { GameWindow } from '../session/game-window';

/** A dialog that stays open, with all that was typed, when what it asks for is refused. */
export abstract class Dialog extends GameWindow {
  readonly kind = 'dialog';
  @state() protected problem: string | null = null;

  protected reject(problem: string, field?: string): void {
    if (field) focusField(this, field);
    this.problem = problem;
    this.session.refuse(problem);
  }

  protected get cancelButton(): Button {
    return {
      label: 'Cancel',
      help: 'Closes this window and changes nothing.',
      press: () => this.askToClose(),
    };
  }
}

/** A dialog with fields, Cancel and one action. */
export abstract class FormDialog extends Dialog {
  protected abstract readonly action: Pick<Button, 'label' | 'help' | 'press'>;

  protected abstract fields(): TemplateResult;

  protected content(): TemplateResult {
    return html`${this.fields()} ${problemLine(this.problem)}
    ${buttonRow(this.cancelButton, { ...this.action, isDefault: true })}`;
  }
}
