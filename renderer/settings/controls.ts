import type { TemplateResult } from 'lit';
import { languageName, LANGUAGES } from '../../shared/catalogue/languages';
import { labelled, language, PSEUDO_LANGUAGE, t } from '../../shared/catalogue/t';
import type { CommandId } from '../../shared/controls/commands';
import type { Settings, Switch } from '../../shared/game/settings';
import type { Session } from '../session/session';
import { checkbox, popUp, slider } from '../system7/controls';

type Level = 'musicVolume' | 'roomVolume' | 'soundVolume' | 'speechRate' | 'speechPitch' | 'speechVolume';
type Chosen = 'animation' | 'currency' | 'verbosity' | 'voice' | 'method' | 'warnings';

/** Controls that each show one setting, and change it at once. */
export class SettingControls {
  constructor(private readonly session: Session) {}

  onOrOff(name: Switch & CommandId): TemplateResult {
    return checkbox({
      ...labelled(`command-${name}`),
      checked: this.session.settings[name],
      change: (checked) => this.change(name, checked),
    });
  }

  remarks(): TemplateResult {
    return checkbox({
      ...labelled('settings-remarks'),
      checked: this.session.settings.remarks,
      change: (checked) => this.change('remarks', checked),
    });
  }

  choice<Name extends Chosen>(
    name: Name,
    values: readonly Settings[Name][],
    nameOf: (value: Settings[Name]) => string,
  ): TemplateResult {
    return popUp({
      ...labelled(`settings-${name}`),
      options: values.map((value) => [value, nameOf(value)]),
      value: this.session.settings[name],
      change: (value) => this.change(name, value),
    });
  }

  /** It shows the language in use, which a launch option or the system may have chosen. */
  language(): TemplateResult {
    const { code } = language();
    return popUp({
      ...labelled('settings-language'),
      options: LANGUAGES.filter((each) => each !== PSEUDO_LANGUAGE || each === code).map((each) => [
        each,
        languageName(each),
      ]),
      languageOf: (each) => each,
      value: code,
      change: (to) => this.change('language', to),
    });
  }

  percent(name: Level, min: number, max: number): TemplateResult {
    const value = this.session.settings[name];
    const valueText = t('settings-level', { percent: value });
    return slider({
      ...labelled(`settings-${name}`),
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
      ...labelled('settings-pace'),
      options: (['slow', 'normal', 'fast', 'instant'] as const).map((speed) => [
        speed,
        t('settings-speed', { speed }),
      ]),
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
      if (name === 'musicVolume') session.ambience.playTune();
    });
  }
}
