import { html, nothing, type TemplateResult } from 'lit';
import { COMMANDS } from '../../shared/commands';
import { buttonRow, checkbox } from '../mac/controls';
import { GameWindow } from '../session/game-window';
import type { Session } from '../session/session';
import { SettingControls } from './controls';
import './window.css';

const tableGroup = (controls: SettingControls, { game, commands }: Session): TemplateResult =>
  html`<fieldset>
    <legend>Look and sound</legend>
    ${controls.choice('animation', 'Animation', 'How quickly cards and chips move.', ['none', 'None'], ['fast', 'Fast'], ['normal', 'Normal'], ['slow', 'Slow'])}
    ${controls.pace()}
    ${controls.percent('soundVolume', 'Sounds', 'How loud the cards, chips and results are.', 0, 100)}
    ${controls.choice('currency', 'Currency', 'What the chips at the Blindfold table are counted in.', ['region', 'By region'], ['USD', 'Dollars'], ['GBP', 'Pounds'], ['EUR', 'Euros'])}
    ${controls.onOrOff('blackAndWhite')} ${controls.onOrOff('largePrint')}
    ${checkbox({
      label: 'Gesture Play at this table',
      help: COMMANDS.gesturePlay.help,
      checked: game.gesturePlay,
      change: () => commands.choose({ command: 'gesturePlay' }),
    })}
  </fieldset>`;

const speechGroup = (controls: SettingControls, voices: string[]): TemplateResult =>
  html`<fieldset>
    <legend>Speech</legend>
    ${controls.choice('verbosity', 'Length', 'Brief gives totals alone. Full adds the suits, and what you can do next.', ['brief', 'Brief'], ['normal', 'Normal'], ['full', 'Full'])}
    ${controls.onOrOff('ownVoice')}
    ${controls.choice('voice', 'Voice', "Which of this computer's voices the game uses.", ['', 'System default'], ...voices.map((name): [string, string] => [name, name]))}
    ${controls.percent('speechRate', 'Rate', "How fast the game's own voice speaks.", 50, 400)}
    ${controls.percent('speechPitch', 'Pitch', "How high the game's own voice is.", 50, 200)}
    ${controls.percent('speechVolume', 'Volume', "How loud the game's own voice is.", 10, 100)}
  </fieldset>`;

const coachGroup = (controls: SettingControls): TemplateResult =>
  html`<fieldset class="wide">
    <legend>Coach</legend>
    ${controls.onOrOff('coach')}
    ${controls.choice('method', 'Advice', 'Your method. A full shoe is the chart, this shoe is perfect play, and the count goes by its indices.', ['chart', 'Full shoe'], ['perfect', 'This shoe'], ['count', 'The count'])}
    ${controls.choice('warnings', 'Warnings', 'Whether the coach tells you what a mistake costs, before you make it or after.', ['off', 'Off'], ['before', 'Before'], ['after', 'After'])}
  </fieldset>`;

/** Every change takes effect, and is saved, at once. */
export class SettingsWindow extends GameWindow {
  readonly heading = 'Settings';
  readonly kind = 'document';
  protected readonly size = { width: 560 };
  private readonly controls = new SettingControls(this.session);

  protected content(): TemplateResult {
    const { controls, session } = this;
    const { voices, speech } = session;
    const tryVoice = (): void =>
      speech.say('Ace and King. Blackjack! You won $7.50.', { aloudOnly: true, ownVoice: true });
    const names = voices.names();
    const voiceless = names.length === 0;
    return html`<div class="padded">
      <div class="columns">
        ${tableGroup(controls, session)} ${speechGroup(controls, names)} ${coachGroup(controls)}
      </div>
      ${voiceless ? html`<p class="note">${voices.howToGetOne}</p>` : nothing}
      ${buttonRow(
        {
          label: 'Try the Voice',
          help: 'Says a sample.',
          whyDimmed: voiceless ? voices.howToGetOne : null,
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
