import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Locator } from 'playwright';
import type { Player } from './player';

type Point = { x: number; y: number };

const xdotool = (...args: (string | number)[]): Promise<unknown> =>
  promisify(execFile)('xdotool', args.map(String));

export async function middleOf(part: Locator): Promise<Point> {
  const box = await part.boundingBox();
  if (!box) throw new Error(`${String(part)} is not on the screen.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The X server's own pointer, so that the page gets just what a hand on a mouse would send. */
export class RealMouse {
  constructor(private readonly player: Player) {}

  async moveTo(target: Locator | Point): Promise<void> {
    const { x, y } = 'x' in target ? target : await middleOf(target);
    const corner = await this.player.app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]?.getContentBounds(),
    );
    const [left, top] = [Math.round((corner?.x ?? 0) + x), Math.round((corner?.y ?? 0) + y)];
    await xdotool('mousemove', left + 1, top, 'sleep', 0.03, 'mousemove', left, top, 'sleep', 0.03);
  }

  /** `to` is looked for only once the button is down, since pressing may be what shows it. */
  async drag(from: Locator | Point, to: Locator | Point): Promise<void> {
    await this.moveTo(from);
    await xdotool('mousedown', 1);
    await this.moveTo(to);
    await xdotool('mouseup', 1);
  }

  async click(target: Locator | Point, times = 1): Promise<void> {
    await this.moveTo(target);
    await xdotool('click', '--repeat', times, '--delay', 30, 1);
  }

  /** So that it hovers over no later window. */
  async putAway(): Promise<void> {
    await xdotool('mouseup', 1, 'mousemove', 9999, 9999);
  }
}
