import type { TemplateResult } from 'lit';
import { COMMANDS, type CommandId } from '../../shared/commands';
import type { Settings, Switch } from '../../shared/settings';
import { checkbox, popUp, slider } from '../mac/controls';
import type { Session } from '../session/session';

type Amount = 'soundVolume' | 'speechRate' | 'speechPitch' | 'speechVolume';

/** Controls that each show one setting, and change it at once. */
export class SettingControls {
  constructor(private readonly session: Session) {}

  onOrOff(name: Switch & CommandId): TemplateResult {
    const { label, help } = COMMANDS[name];
    return checkbox({
      label,
      help,
      checked: this.session.settings[name],
      change: (checked) => this.change(name, checked),
    });
  }

  choice<Name extends keyof Settings>(
    name: Name,
    label: string,
    help: string,
    ...options: [Settings[Name], string][]
  ): TemplateResult {
    return popUp({
      label,
      help,
      options,
      value: this.session.settings[name],
      change: (value) => this.change(name, value),
    });
  }

  percent(name: Amount, label: string, help: string, min: number, max: number): TemplateResult {
    const value = this.session.settings[name];
    const valueText = value === 0 ? 'Off' : `${value}%`;
    return slider({
      label,
      help,
      min,
      max,
      step: 10,
      value,
      valueText,
      change: (to) => this.change(name, to),
    });
  }

  /** With no animation the dealer is instant, so choosing a slower one brings the animation back. */
  pace(): TemplateResult {
    const { session } = this;
    const { pace, animation } = session.settings;
    return popUp<Settings['pace']>({
      label: "Dealer's pace",
      help: 'How long the dealer waits between cards. It is always instant if your system asks for reduced motion.',
      options: [
        ['slow', 'Slow'],
        ['normal', 'Normal'],
        ['fast', 'Fast'],
        ['instant', 'Instant'],
      ],
      value: animation === 'none' ? 'instant' : pace,
      change: (to) =>
        session.inTurn(() =>
          session.changeSettings({
            pace: to,
            animation: animation === 'none' && to !== 'instant' ? 'normal' : animation,
          }),
        ),
    });
  }

  private change<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    const { session } = this;
    session.inTurn(async () => {
      if (name === 'ownVoice')
        return value !== session.settings.ownVoice && session.commands.choose({ command: name });
      await session.changeSettings({ [name]: value });
      if (name === 'soundVolume') session.sounds.play('win');
    });
  }
}
