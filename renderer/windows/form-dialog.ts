import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { refuse } from '../app/updates';
import { buttonRow, focusField, type Button } from '../mac/controls';
import { problemLine } from '../mac/icons';
import { MacWindow } from '../mac/window';

/** A dialog with fields, Cancel and one action. It stays open, with all that was typed, when that is refused. */
export abstract class FormDialog extends MacWindow {
  readonly kind = 'dialog';
  protected abstract readonly action: Pick<Button, 'label' | 'help' | 'press'>;
  @state() private problem: string | null = null;

  protected abstract fields(): TemplateResult;

  protected reject(problem: string, field: string): void {
    focusField(this, field);
    this.problem = problem;
    refuse(problem);
  }

  protected content(): TemplateResult {
    return html`${this.fields()} ${problemLine(this.problem)}
    ${buttonRow(
      { label: 'Cancel', help: 'Closes this window and changes nothing.', press: () => this.close() },
      { ...this.action, isDefault: true },
    )}`;
  }
}
