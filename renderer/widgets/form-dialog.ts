import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { labelled, type ControlId } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import { GameWindow } from '../session/game-window';
import { buttonRow, focusField, type Button } from '../system7/controls';
import { problemLine } from '../system7/icons';

/** A dialog that stays open, with all that was typed, when what it asks for is refused. */
export abstract class Dialog extends GameWindow {
  readonly kind = 'dialog';
  @state() protected problem: Words | null = null;

  protected reject(problem: Words, field?: string): void {
    if (field) focusField(this, field);
    this.problem = problem;
    this.session.refuse(problem);
  }

  protected get cancelButton(): Button {
    return {
      ...labelled('window-cancel'),
      press: () => this.askToClose(),
    };
  }
}

/** A dialog with fields, Cancel and one action. */
export abstract class FormDialog extends Dialog {
  protected abstract readonly action: { id: ControlId; press: () => void };

  protected abstract fields(): TemplateResult;

  protected content(): TemplateResult {
    return html`${this.fields()} ${problemLine(this.problem)}
    ${buttonRow(this.cancelButton, { ...labelled(this.action.id), press: this.action.press, isDefault: true })}`;
  }
}
