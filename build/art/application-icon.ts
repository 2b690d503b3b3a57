import { typed, type Bitmap } from './bitmap';
import { indexPip } from './pips';
import { bevelled, box } from './shapes';

const LETTERS = `
  .###. ...rr
  ##.## ...rr
  ##.## ...rr
  ##### ...rr
  ##.## rr.rr
  ##.## .rrr.`;

const HEART = `
  .rr.rr.
  rrrrrrr
  rrrrrrr
  .rrrrr.
  ..rrr..
  ...r...`;

const CHIP = `
  ....###
  ..##rww
  .#rrrww
  .#rrrrr
  #rrrr##
  #wwr#yy
  #wwr#yy
  #wwr#yy
  #rrrr##
  .#rrrrr
  .#rrrww
  ..##rww
  ....###`;

const TINY = `
  .....##########.
  ....#wwwwwwwwww#
  .##########wwrw#
  #wwwwwwwwww#wrw#
  #wwww##wwww#wrw#
  #www####www#rww#
  #ww######ww#www#
  #w########w#www#
  #w########w####.
  #w########w#rwr#
  #ww#w##w#w#rrrrr
  #wwww##www#wryrw
  #www####ww#rrrrr
  #wwwwwwwwww#rwr#
  #wwwwwwwwww####.
  .##########.....`;

/** An ace, a jack and a chip. */
export function applicationIcon(mono: boolean): Bitmap {
  const card = box(17, 24, 'w', 2).outlined();
  const jack = card.with(typed(LETTERS, 1), 9, 2).with(typed(HEART), 8, 9);
  const ace = card.with(typed(LETTERS, 0), 2, 2).with(indexPip('spades'), 4, 10);
  const picture = box(32, 32, '.').with(jack, 11, 1).with(ace, 1, 5).with(typed(CHIP).mirrored(), 18, 18);
  return mono ? picture.swap({ r: '#' }) : picture;
}

/** The icon as the operating system shows it: on a square of felt, where there is room for one. */
export function desktopIcon(size: number): Bitmap {
  if (size === 16) return typed(TINY);
  if (size < 128 && size !== 48) return applicationIcon(false).enlarged(size / 32);
  const felt = bevelled(box(42, 42, 'f', 8), 'g', 'f')
    .outlined()
    .with(applicationIcon(false));
  return box(size, size, '.').with(felt.enlarged(Math.round(size / 50)));
}
