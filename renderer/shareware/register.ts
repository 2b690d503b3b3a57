import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { labelled, t } from '../../shared/catalogue/t';
import { tidyText } from '../../shared/controls/typed-text';
import { MAX_NAME_LENGTH } from '../../shared/game/tables';
import { fieldText, textField } from '../system7/controls';
import { message } from '../system7/icons';
import { FormDialog } from '../widgets/form-dialog';

@customElement('vb-register')
export default class RegisterDialog extends FormDialog {
  protected readonly size = { width: 380 };
  protected readonly action = {
    id: 'shareware-register' as const,
    press: (): void => this.register(),
  };

  private readonly offered = tidyText(this.session.settings.registeredTo) || t('shareware-usual-name');

  get heading(): string {
    return t('command-register');
  }

  private get name(): string {
    return tidyText(fieldText(this, 'name'));
  }

  override get hasEdits(): boolean {
    return this.hasUpdated && this.name !== this.offered;
  }

  private register(): void {
    const { name } = this;
    if (name === '' && fieldText(this, 'name').trim() !== '')
      return this.reject(t('shareware-name-unseen'), 'name');
    if (name === '' && this.session.settings.registeredTo === '')
      return this.reject(t('shareware-name-missing'), 'name');
    if (name.length > MAX_NAME_LENGTH)
      return this.reject(
        t('shareware-name-too-long', { most: MAX_NAME_LENGTH, length: name.length }),
        'name',
      );
    this.close();
    this.session.inTurn(async () => {
      await this.session.changeSettings({ registeredTo: name });
      this.session.speech.say(name ? t('shareware-thanks', { name }) : t('shareware-name-removed'));
    });
  }

  protected fields(): TemplateResult {
    return html`${message('disk', t('shareware-note'))}
    ${textField({
      ...labelled('shareware-name'),
      name: 'name',
      value: this.offered,
      autofocus: true,
    })}`;
  }
}
