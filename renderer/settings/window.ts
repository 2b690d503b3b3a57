import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { moneyWords } from '../../shared/catalogue/amounts';
import { commandHelp } from '../../shared/catalogue/commands';
import { labelled, t } from '../../shared/catalogue/t';
import { whyDimmed } from '../../shared/controls/availability';
import { CURRENCIES } from '../../shared/game/money';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { buttonRow, checkbox } from '../system7/controls';
import { SettingControls } from './controls';
import './window.css';

const tableGroup = (controls: SettingControls, { game, commands }: Session): TemplateResult =>
  html`<fieldset>
    <legend>${t('settings-look')}</legend>
    ${controls.choice('animation', ['none', 'fast', 'normal', 'slow'], (speed) => t('settings-speed', { speed }))}
    ${controls.pace()} ${controls.percent('soundVolume', 0, 100)}
    ${controls.choice('currency', ['region', ...CURRENCIES], (currency) => t('settings-currency.option', { currency }))}
    ${controls.onOrOff('blackAndWhite')} ${controls.onOrOff('largePrint')}
    ${checkbox({
      label: t('settings-gesture-play'),
      help: commandHelp('gesturePlay'),
      checked: game.gesturePlay,
      change: () => commands.choose({ command: 'gesturePlay' }),
    })}
    ${controls.language()}
  </fieldset>`;

const speechGroup = (controls: SettingControls, voices: string[]): TemplateResult =>
  html`<fieldset>
    <legend>${t('settings-speech')}</legend>
    ${controls.choice('verbosity', ['brief', 'normal', 'full'], (verbosity) => t('settings-verbosity.option', { verbosity }))}
    ${controls.onOrOff('ownVoice')}
    ${controls.choice('voice', ['', ...voices], (name) => name || t('settings-voice.default'))}
    ${controls.percent('speechRate', 50, 400)} ${controls.percent('speechPitch', 50, 200)}
    ${controls.percent('speechVolume', 10, 100)}
  </fieldset>`;

const casinoGroup = (controls: SettingControls): TemplateResult =>
  html`<fieldset class="wide">
    <legend>${t('settings-casinos')}</legend>
    ${controls.percent('musicVolume', 0, 100)} ${controls.percent('roomVolume', 0, 100)} ${controls.remarks()}
  </fieldset>`;

const coachGroup = (controls: SettingControls): TemplateResult =>
  html`<fieldset class="wide">
    <legend>${t('settings-coach')}</legend>
    ${controls.onOrOff('coach')}
    ${controls.choice('method', ['chart', 'perfect', 'count'], (method) => t('settings-method.option', { method }))}
    ${controls.choice('warnings', ['off', 'before', 'after'], (warnings) => t('settings-warnings.option', { warnings }))}
  </fieldset>`;

/** Every change takes effect, and is saved, at once. */
@customElement('vb-settings')
export default class SettingsWindow extends GameWindow {
  readonly kind = 'document';
  protected readonly size = { width: 560 };
  private readonly controls = new SettingControls(this.session);

  get heading(): string {
    return t('command-settings');
  }

  protected content(): TemplateResult {
    const { controls, session } = this;
    const { voices, speech } = session;
    const tryVoice = (): void =>
      speech.say(t('settings-sample', { amount: moneyWords(7_50, 'USD') }), {
        aloudOnly: true,
        ownVoice: true,
      });
    const names = voices.names();
    const voiceless = names.length === 0;
    const note = voiceless ? voices.howToGetOne : voices.whyForeign;
    return html`<div class="padded">
      <div class="columns">
        ${tableGroup(controls, session)} ${speechGroup(controls, names)} ${coachGroup(controls)}
        ${casinoGroup(controls)}
      </div>
      ${note && session.settings.ownVoice ? html`<p class="note">${note}</p>` : nothing}
      ${buttonRow(
        {
          label: t('command-getChips'),
          help: commandHelp('getChips'),
          whyDimmed: whyDimmed('getChips', session.game),
          press: () => session.commands.choose({ command: 'getChips' }),
        },
        {
          ...labelled('settings-try-voice'),
          whyDimmed: voiceless ? voices.howToGetOne : null,
          press: tryVoice,
        },
        {
          ...labelled('settings-done'),
          isDefault: true,
          press: () => this.close(),
        },
      )}
    </div>`;
  }
}
