import { ipcMain } from 'electron';
import * as v from 'valibot';
import type { Channel, Handlers } from '../../shared/ipc/channel';
import { PAGE_URL } from './protocol';

/** The one door between the processes: every request has its sender and its payload checked here. */
export function openGateway<Channels extends Record<string, Channel<unknown, unknown>>>(
  channels: Channels,
  handlers: Handlers<Channels>,
  afterEach?: () => void,
): void {
  for (const [name, { request }] of Object.entries(channels)) {
    const handler = handlers[name] as (request: unknown) => unknown;
    ipcMain.handle(name, ({ senderFrame }, payload: unknown) => {
      if (senderFrame?.url !== PAGE_URL || senderFrame.parent) {
        throw new Error(`Refused ${name}: it did not come from the game's page.`);
      }
      const parsed = v.safeParse(request, payload, { abortEarly: true });
      if (!parsed.success) {
        const [issue] = parsed.issues;
        const cause = `${v.getDotPath(issue) ?? 'request'}: ${issue.message}`;
        throw new Error(`Refused ${name}: ${cause.slice(0, 200)}`);
      }
      if (afterEach) setImmediate(afterEach);
      return handler(parsed.output);
    });
  }
}
