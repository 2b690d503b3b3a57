// Films a round in the real app for the top of the README, and takes its picture of a casino.
import { encode } from 'modern-gif';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { projectRoot } from '../build/setup/tools';
import { stackedTable } from '../main/engine/testing';
import { NO_PROGRESS } from '../shared/career/progress';
import { VEGAS } from '../shared/game/tables';
import { launch } from './support/launch';

const SIZE = { width: 720, height: 480 };
const FRAME_MS = 40;
const LAST_FRAME_MS = 2500;

const vegas = stackedTable(VEGAS.rules, '8s,6d,8h,Kc,3d,Qs,Js,9h');
const player = await launch({ saved: { tables: { vegas } }, size: SIZE });
const shots: { png: string; at: number }[] = [];
try {
  const camera = await player.page.context().newCDPSession(player.page);
  camera.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    shots.push({ png: data, at: 1000 * (metadata.timestamp ?? 0) });
    camera.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined);
  });
  await camera.send('Page.startScreencast', { format: 'png' });
  for (const key of ['3', 'Enter', 'p', 'h', 's']) {
    await sleep(700);
    await player.play(key);
    await player.status.getByText(/\S/).waitFor();
  }
  await sleep(500);
} finally {
  await player.quit();
  rmSync(player.folder, { recursive: true, force: true });
}

// A GIF counts time in hundredths, so only the last shot of each frame's time is kept.
const tickOf = ({ at }: { at: number }): number => Math.floor(at / FRAME_MS);
const kept = shots.filter((shot, index) => tickOf(shots[index + 1] ?? { at: Infinity }) > tickOf(shot));
const frames = kept.map((shot, index) => {
  const next = kept[index + 1];
  const { data } = PNG.sync.read(Buffer.from(shot.png, 'base64'));
  return {
    data: new Uint8ClampedArray(data),
    delay: next ? FRAME_MS * (tickOf(next) - tickOf(shot)) : LAST_FRAME_MS,
  };
});
const gif = Buffer.from(await encode({ ...SIZE, frames }));
writeFileSync(join(projectRoot, 'docs', 'round.gif'), gif);
console.log(`docs/round.gif: ${frames.length} frames, ${Math.round(gif.length / 1000)} kB`);

const stars = { 'tour-sabot': { goal: true, plays: false, bets: false } };
const guest = await launch({ saved: { progress: { ...NO_PROGRESS, stars } }, size: SIZE, seed: 3 });
try {
  await guest.choose('Challenge', 'The Tour');
  await guest.page.getByRole('option', { name: 'Riverboat' }).click();
  await guest.button('Visit').click();
  await guest.play('4', '3', 'Enter');
  await guest.status.getByText(/\S/).waitFor();
  await guest.page.screenshot({ path: join(projectRoot, 'docs', 'casino.png') });
} finally {
  await guest.quit();
  rmSync(guest.folder, { recursive: true, force: true });
}
