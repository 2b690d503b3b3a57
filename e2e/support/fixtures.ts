import { test as base, expect } from '@playwright/test';
import { rmSync } from 'node:fs';
import { launch, type LaunchOptions } from './launch';
import type { Player } from './player';

/** `launch` starts the real app. When the test ends, every app is closed and its folder removed. */
export const test = base.extend<{ launch: (options?: LaunchOptions) => Promise<Player> }>({
  launch: async ({ playwright }, use) => {
    const players: Player[] = [];
    await use(async (options) => {
      const player = await launch(options, playwright._electron);
      players.push(player);
      return player;
    });
    for (const player of players) await player.quit();
    for (const { folder } of players) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    expect(players.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export { expect };
