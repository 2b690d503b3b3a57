import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { commandName } from '../../shared/catalogue/commands';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { CommandId } from '../../shared/controls/commands';
import { canBeChosen, CHANGEABLE, clashWith, keyFor, withKey } from '../../shared/controls/keys';
import type { InputClaim } from '../session/devices';
import { buttonRow, listBox } from '../system7/controls';
import { problemLine } from '../system7/icons';
import { shortcutName, spokenKeyName } from '../terms/keys';
import { Dialog } from '../widgets/form-dialog';
import './window.css';

/** Held down on the way to another key. */
const MODIFIERS = /^(Mod\+)?(Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;

@customElement('vb-keys')
export default class KeysWindow extends Dialog {
  protected readonly size = { width: 400 };
  @state() private command: CommandId = 'hit';
  /** The next key is to be the command's. */
  @state() private isListening = false;

  override readonly ownInput: InputClaim = {
    claims: (input) => this.isListening && ('gesture' in input || !MODIFIERS.test(input.key)),
    take: (input) =>
      'gesture' in input || input.key === 'Escape'
        ? this.stopListening(t('settings-keys.kept'))
        : this.choose(input.key),
  };

  get heading(): string {
    return t('command-changeKeys');
  }

  private nameOf(id: CommandId): Words {
    return commandName(id, this.session.game);
  }

  private stopListening(words: Words): void {
    this.isListening = false;
    this.problem = null;
    this.session.speech.say(words);
  }

  private listen(): void {
    this.isListening = true;
    this.problem = null;
    this.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
    this.session.speech.say(t('settings-keys.press', { command: this.nameOf(this.command) }));
  }

  private async choose(key: string): Promise<void> {
    const { command, session } = this;
    const [name, other] = [spokenKeyName(key), clashWith(command, key)];
    if (!canBeChosen(key))
      return this.reject(t('settings-keys.reserved', { key: shortcutName(session.platform, key) }));
    if (other) return this.reject(t('settings-keys.clash', { key: name, other: this.nameOf(other) }));
    await session.changeSettings({ keys: withKey(command, key) });
    this.stopListening(t('settings-keys.changed', { command: this.nameOf(command), key: name }));
  }

  private restore(): void {
    const { session } = this;
    session.inTurn(async () => {
      await session.changeSettings({ keys: {} });
      this.stopListening(t('settings-usual-keys.done'));
    });
  }

  protected content(): TemplateResult {
    const isUsual = Object.keys(this.session.settings.keys).length === 0;
    return html`<p class="note" data-describes>
        ${this.isListening ? t('settings-keys.press', { command: this.nameOf(this.command) }) : t('settings-keys.note')}
      </p>
      <div class="framed-list" @dblclick=${() => this.listen()}>
        ${listBox({
          ...labelled('settings-keys'),
          autofocus: true,
          options: CHANGEABLE.map((id) => [
            id,
            t('settings-keys.row', { command: this.nameOf(id), key: spokenKeyName(keyFor(id) ?? '') }),
          ]),
          value: this.command,
          change: (id) => (this.command = id),
        })}
      </div>
      ${problemLine(this.problem)}
      ${buttonRow(
        {
          ...labelled('settings-usual-keys'),
          whyDimmed: isUsual ? t('settings-usual-keys.already') : null,
          press: () => this.restore(),
        },
        { ...labelled('settings-done'), press: () => this.close() },
        { ...labelled('settings-change-key'), isDefault: true, press: () => this.listen() },
      )}`;
  }
}
