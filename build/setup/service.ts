import { spawn, type ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from './script';

const START_TIME_LIMIT_MS = 60_000;
const POLL_INTERVAL_MS = 20;

const running = new Set<Service>();
process.on('exit', () => running.forEach((service) => service.stop()));

/** A background program on Linux. It leads its own process group, so stopping it stops its children. */
export class Service {
  /** All that it has written so far, to either stream. */
  output = '';
  readonly ended: Promise<unknown>;
  private readonly child: ChildProcess;
  private ending: string | undefined;

  constructor(
    private readonly program: string,
    args: string[],
    env: NodeJS.ProcessEnv = process.env,
  ) {
    this.child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (this.output += text));
    }
    this.child.on('error', (error) => (this.ending = `could not be started (${error.message})`));
    this.child.on('exit', () => (this.ending = 'ended early'));
    this.ended = new Promise((resolve) => this.child.on('exit', resolve));
    running.add(this);
  }

  /** Polls until `probe` gives something, and fails with the program's output if it ends first. */
  async until<T>(probe: () => T | undefined | false): Promise<T> {
    const deadline = Date.now() + START_TIME_LIMIT_MS;
    for (;;) {
      const result = probe();
      if (result) return result;
      if (this.ending || Date.now() > deadline) {
        const tail = this.output.slice(-2000);
        throw new SetupError(`${this.program} ${this.ending ?? 'did not answer in time'}.\n${tail}`);
      }
      await sleep(POLL_INTERVAL_MS);
    }
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): void {
    if (running.delete(this)) this.signal(signal);
  }

  signal(signal: NodeJS.Signals): void {
    if (this.child.pid === undefined) return;
    try {
      process.kill(-this.child.pid, signal);
    } catch {
      // The whole group has already gone.
    }
  }
}
