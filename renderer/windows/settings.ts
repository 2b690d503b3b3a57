import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { COMMANDS } from '../../shared/commands';
import type { Settings, Switch } from '../../shared/settings';
import { choose } from '../app/actions';
import { gesturePlay, settings } from '../app/state';
import { inTurn } from '../app/turns';
import { changeSettings } from '../app/updates';
import { playSound } from '../audio/sounds';
import { hush, listVoices, NO_VOICE, speak, voices } from '../audio/voice';
import { buttonRow, checkbox, popUp, slider } from '../mac/controls';
import { MacWindow } from '../mac/window';
import './settings.css';

type Amount = 'soundVolume' | 'speechRate' | 'speechPitch' | 'speechVolume';

const change = <Name extends keyof Settings>(name: Name, value: Settings[Name]): void =>
  inTurn(async () => {
    await changeSettings({ [name]: value });
    if (name === 'soundVolume') playSound('win');
  });

const onOrOff = (name: Switch & keyof typeof COMMANDS): TemplateResult =>
  checkbox({
    label: COMMANDS[name].label,
    help: COMMANDS[name].help,
    checked: settings()[name],
    change: (checked) => change(name, checked),
  });

const choice = <Name extends keyof Settings>(
  name: Name,
  label: string,
  help: string,
  ...options: [Settings[Name], string][]
): TemplateResult =>
  popUp({ label, help, options, value: settings()[name], change: (value) => change(name, value) });

const percent = (name: Amount, label: string, help: string, min: number, max: number): TemplateResult =>
  slider({
    label,
    help,
    min,
    max,
    step: 10,
    value: settings()[name],
    valueText: settings()[name] === 0 ? 'Off' : `${settings()[name]}%`,
    change: (value) => change(name, value),
  });

const tableGroup = (): TemplateResult =>
  html`<fieldset>
    <legend>Look and sound</legend>
    ${choice('animation', 'Animation', 'How quickly cards and chips move.', ['none', 'None'], ['fast', 'Fast'], ['normal', 'Normal'], ['slow', 'Slow'])}
    ${percent('soundVolume', 'Sounds', 'How loud the cards, chips and results are.', 0, 100)}
    ${choice('currency', 'Currency', 'What the chips at the Blindfold table are counted in.', ['region', 'By region'], ['USD', 'Dollars'], ['GBP', 'Pounds'], ['EUR', 'Euros'])}
    ${onOrOff('blackAndWhite')} ${onOrOff('largePrint')}
    ${checkbox({
      label: 'Gesture Play at this table',
      help: COMMANDS.gesturePlay.help,
      checked: gesturePlay(),
      change: () => choose({ command: 'gesturePlay' }),
    })}
  </fieldset>`;

const speechGroup = (): TemplateResult =>
  html`<fieldset>
    <legend>Speech</legend>
    ${choice('verbosity', 'Length', 'Brief gives totals alone. Full adds the suits, and what you can do next.', ['brief', 'Brief'], ['normal', 'Normal'], ['full', 'Full'])}
    ${onOrOff('ownVoice')}
    ${choice('voice', 'Voice', "Which of this computer's voices the game uses.", ['', 'System default'], ...voices.value.map(({ name }): [string, string] => [name, name]))}
    ${percent('speechRate', 'Rate', "How fast the game's own voice speaks.", 50, 400)}
    ${percent('speechPitch', 'Pitch', "How high the game's own voice is.", 50, 200)}
    ${percent('speechVolume', 'Volume', "How loud the game's own voice is.", 10, 100)}
  </fieldset>`;

const coachGroup = (): TemplateResult =>
  html`<fieldset class="wide">
    <legend>Coach</legend>
    ${onOrOff('coach')}
    ${choice('coachShoe', 'Advice', 'A full shoe gives basic strategy. This shoe allows for every card that has been seen.', ['full', 'Full shoe'], ['current', 'This shoe'])}
    ${choice('warnings', 'Warnings', 'Whether the coach tells you what a mistake costs, before you make it or after.', ['off', 'Off'], ['before', 'Before'], ['after', 'After'])}
  </fieldset>`;

/** Every change takes effect, and is saved, at once. */
@customElement('vb-settings')
export class SettingsWindow extends MacWindow {
  readonly heading = 'Settings';
  readonly kind = 'document';
  protected readonly size = { width: 560 };

  override connectedCallback(): void {
    super.connectedCallback();
    listVoices();
  }

  protected content(): TemplateResult {
    const tryVoice = (): void => {
      hush();
      speak('Ace, King. Blackjack! You won $7.50.');
    };
    const voiceless = voices.value.length === 0;
    return html`<div class="padded">
      <div class="columns">${tableGroup()} ${speechGroup()} ${coachGroup()}</div>
      ${voiceless ? html`<p class="note">${NO_VOICE}</p>` : nothing}
      ${buttonRow(
        {
          label: 'Try the Voice',
          help: 'Says a sample.',
          whyDimmed: voiceless ? NO_VOICE : null,
          press: tryVoice,
        },
        {
          label: 'Done',
          help: 'Closes this window. Your changes are already saved.',
          isDefault: true,
          press: () => this.close(),
        },
      )}
    </div>`;
  }
}
