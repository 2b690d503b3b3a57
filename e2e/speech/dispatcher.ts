import { execFileSync } from 'node:child_process';
import { constants, existsSync, openSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { Service } from '../../build/setup/service';
import { Wiretap } from './wiretap';

/** A private speech-dispatcher with real eSpeak NG. Its sound card is a pipe, which the test empties. */
export class Dispatcher {
  readonly tap: Wiretap;
  /** What a program needs to speak through it. */
  readonly env: Record<string, string>;
  /** Of the sound that has been played, how many bytes were not silence. */
  loudBytes = 0;
  private readonly socket: string;
  private readonly soundCard: Socket;
  private readonly service: Service;

  constructor(home: string) {
    const [pipe, tapSocket] = [join(home, 'sound'), join(home, 'tap')];
    this.socket = join(home, 'dispatcher');
    execFileSync('mkfifo', [pipe]);
    this.soundCard = new Socket({ fd: openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK) });
    this.soundCard.on('data', (sound: Buffer) => (this.loudBytes += sound.filter(Boolean).length));

    const settings = [
      'AudioOutputMethod "alsa"',
      `AudioALSADevice "file:'${pipe}',raw"`,
      'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"',
    ];
    writeFileSync(join(home, 'speechd.conf'), `${settings.join('\n')}\n`);
    this.service = new Service(
      'speech-dispatcher',
      ['--run-single', '--timeout=0', `--config-dir=${home}`, `--socket-path=${this.socket}`],
      { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home },
    );
    this.tap = new Wiretap(tapSocket, this.socket);
    this.env = { SPEECHD_ADDRESS: `unix_socket:${tapSocket}` };
  }

  async ready(): Promise<void> {
    await this.service.until(() => existsSync(this.socket));
  }

  /** Stops the sound card's clock, so that a long utterance cannot end before the test is ready. */
  hold(): void {
    this.soundCard.pause();
  }

  release(): void {
    this.soundCard.resume();
  }

  freeze(): void {
    this.service.signal('SIGSTOP');
  }

  stop(): void {
    this.service.stop('SIGKILL');
    this.tap.close();
    this.soundCard.destroy();
  }
}
