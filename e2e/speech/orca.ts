import { capture } from '../../build/setup/script';
import { Service } from '../../build/setup/service';
import type { Dispatcher } from './dispatcher';

/** Orca allows each user one copy, and a test must not replace somebody's screen reader. */
export const orcaIsInUse = (): boolean =>
  capture('pgrep', ['-u', String(process.getuid?.()), '-x', 'orca']).ok;

/** Real Orca with its default settings, on a private bus. */
export class Orca {
  /** What a program needs for Orca to read it. */
  env: Record<string, string> = {};
  private readonly services: Service[] = [];

  private desktop: NodeJS.ProcessEnv = {};

  /** A desktop on which Orca has never run. */
  async startBus(home: string, dispatcher: Dispatcher): Promise<void> {
    const { PATH, DISPLAY } = process.env;
    const env = {
      PATH,
      DISPLAY,
      HOME: home,
      XDG_RUNTIME_DIR: home,
      GSETTINGS_BACKEND: 'memory',
      LANG: 'C.UTF-8',
    };
    const bus = new Service('dbus-daemon', ['--session', '--nofork', '--print-address'], env);
    this.services.push(bus);
    const address = await bus.until(() => /^unix:.*(?=\n)/m.exec(bus.output)?.[0]);
    this.env = { ...dispatcher.env, DBUS_SESSION_BUS_ADDRESS: address };
    this.desktop = { ...env, ...this.env };
  }

  async start(dispatcher: Dispatcher): Promise<void> {
    const orca = new Service('orca', [], this.desktop);
    this.services.push(orca);
    await orca.until(() => dispatcher.tap.utterances.some(({ speaker }) => speaker === 'orca'));
  }

  async stop(): Promise<void> {
    const [bus, orca] = this.services;
    // Orca would wait to say goodbye, while the bus needs its chance to take its address off the display.
    orca?.stop('SIGKILL');
    bus?.stop();
    await Promise.all(this.services.map(({ ended }) => ended));
  }
}
