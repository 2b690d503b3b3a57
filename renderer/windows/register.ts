import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { MAX_NAME_LENGTH } from '../../shared/tables';
import { settings } from '../app/state';
import { inTurn } from '../app/turns';
import { changeSettings } from '../app/updates';
import { say } from '../audio/announcer';
import { fieldText, textField } from '../mac/controls';
import { message } from '../mac/icons';
import { FormDialog } from './form-dialog';

@customElement('vb-register')
export class RegisterDialog extends FormDialog {
  readonly heading = 'Register';
  protected readonly size = { width: 380 };
  protected readonly action = {
    label: 'Register',
    help: 'Puts this name in the About box.',
    press: (): void => this.register(),
  };

  private register(): void {
    const name = fieldText(this, 'name').trim();
    if (name === '' && settings().registeredTo === '') return this.reject('Type your name first.', 'name');
    if (name.length > MAX_NAME_LENGTH)
      return this.reject(
        `The About box has room for ${MAX_NAME_LENGTH} characters, and that is ${name.length}.`,
        'name',
      );
    this.close();
    inTurn(async () => {
      await changeSettings({ registeredTo: name });
      say(name ? `Thank you, ${name}! Your name is in the About box.` : 'Your name is out of the About box.');
    });
  }

  protected fields(): TemplateResult {
    return html`${message('disk', 'Registering is free. It puts your name in the About box, and sends it nowhere.')}
    ${textField({
      label: 'Your name',
      name: 'name',
      help: 'Any name you like. Empty it to take your name out again.',
      value: settings().registeredTo,
      autofocus: true,
    })}`;
  }
}
