import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { labelled, t } from '../../shared/catalogue/t';
import type { Words } from '../../shared/catalogue/words';
import type { Sound } from '../session/devices';
import { GameWindow } from '../session/game-window';
import { buttonRow, listBox } from '../system7/controls';

/** In the order that a round has them. The type makes a new sound need a place here. */
const ORDER: Record<Sound, null> = {
  ...{
    win: null,
    blackjack: null,
    charlie: null,
    bigWin: null,
    push: null,
    lose: null,
    bust: null,
    broke: null,
  },
  ...{ turn: null, shuffle: null, question: null, refusal: null, gift: null },
  ...{
    chip100: null,
    chip500: null,
    chip2500: null,
    chip10000: null,
    chip50000: null,
    chip100000: null,
    chipsBack: null,
  },
  ...{ card: null, flip: null, peek: null, sweep: null },
};

type ChipSound = Extract<Sound, `chip${number}`>;
const isChip = (sound: Sound): sound is ChipSound => /^chip\d/.test(sound);

/** Each sound plays as its name is reached. */
@customElement('vb-sounds')
export default class SoundsWindow extends GameWindow {
  readonly kind = 'dialog';
  protected readonly size = { width: 400 };
  @state() private sound: Sound = 'win';

  get heading(): string {
    return t('command-learnSounds');
  }

  private nameOf(sound: Sound): Words {
    return isChip(sound)
      ? t('help-sound-chip', { amount: this.session.money(Number(sound.slice('chip'.length))) })
      : t(`help-sound-${sound}`);
  }

  private play(): void {
    this.session.sounds.play(this.sound);
  }

  protected content(): TemplateResult {
    const isSilent = this.session.settings.soundVolume === 0;
    return html`<p class="note" data-describes>${t(isSilent ? 'help-sounds.silent' : 'help-sounds.note')}</p>
      <div class="framed-list" @focusin=${() => this.play()}>
        ${listBox({
          ...labelled('help-sounds'),
          autofocus: true,
          options: (Object.keys(ORDER) as Sound[]).map((sound) => [sound, this.nameOf(sound)]),
          value: this.sound,
          change: (sound) => (this.sound = sound),
        })}
      </div>
      ${buttonRow(
        { ...labelled('help-pad-done'), press: () => this.close() },
        { ...labelled('help-play-sound'), isDefault: true, press: () => this.play() },
      )}`;
  }
}
