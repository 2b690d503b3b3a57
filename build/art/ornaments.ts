import { typed, type Bitmap } from './bitmap';
import type { Court } from './courts';
import { bigPip, facePip, indexPip } from './pips';
import { box, traced } from './shapes';

// Left halves of a jack, a queen and a king.
const EMBLEMS = `
  ......... ........# .#..#...#
  ......... ....#..#y #y##y#.#y
  .######## ...#y#.#y #y##y#.#y
  #rrrwrrrw ...#yy#yy #yyyyy#yy
  .#rrrwrrw ...#yyyyr .#yyyyyyy
  ..#rrrrrr ..####### .#yryybyr
  ..####### ..#ooooo# ..#######
  ..#yy#eee .#ooo##ee ..#w#eeee
  ..#y#eeee .#oo#eeee ..#w#e##e
  ..#y#e#ee .#oo#e#ee ..#w#e#ee
  ..#y#e#ee .#oo#e#ee ..#w#eeee
  .#yy#eeee .#oo#eeee .#ww#ee##
  #yyy#eeee .#oo#eemm .#ww###ww
  #yy##ee## #ooo#eeem .#w#www##
  .##..#eee #oooo#eee ..###wwww
  ...###### .######## ..#r#wwww
  .##bb#www .#rr#wwww .#rrr#www
  #bbbbb#ww #rrrr#w#w #rrry###w
  #bbybbb## #rrrrr### #rrry#bb#
  ######### ######### #########`;

const SCROLL = `
  .###................
  #...#...............
  #.#.#......####.....
  #..#.....##....#...#
  .#.....###..##.#..##
  ..######....#..#.###
  ......###....##.####
  .........#######.###
  ..................##
  ...................#`;

export const emblem = (rank: Court): Bitmap => typed(EMBLEMS, 'JQK'.indexOf(rank)).mirrored();

export function aceOfSpades(): Bitmap {
  const body = bigPip('spades', 41, 48);
  const spade = body
    .outlined('#', '#', 'w')
    .paint((x, y, ink) => (y > 37 && Math.abs(x - 20) < 3 + (y - 38) / 1.5 ? '#' : ink));
  const beads = traced(
    21,
    48,
    'w',
    'M20 10h1v3h-1zM14 16h2v2h-2zM10 20h2v2h-2zM7 25h2v2H7zM7 30h2v2H7zM11 33h2v2h-2z',
  );
  const inlay = facePip('spades').swap({ '#': 'w' });
  return box(41, 74, '.')
    .with(spade.with(beads.mirrored()).with(inlay, 14, 16), 0, 13)
    .withBothWays(typed(SCROLL).mirrored(), 1, 64);
}

/** The printed panel of a card's back: a lattice, with a medallion where there is room. */
export function backPanel(width: number, height: number, mono: boolean): Bitmap {
  const [ground, shade] = mono ? (['#', '#'] as const) : (['r', 'm'] as const);
  const offset = (at: number, size: number): number => Math.floor(Math.abs(at - (size - 1) / 2)) % 8;
  const lattice = box(width, height, ground, 2).paint((x, y) => {
    const steps = Math.abs(offset(x, width) - 4) + Math.abs(offset(y, height) - 4);
    if (steps === 4 || steps === 0) return 'w';
    return steps < 4 ? shade : ground;
  });
  if (width < 40) return lattice.outlined(shade);
  const medallion = traced(17, 44, shade, 'M17 -1L-1 22L17 45Z').mirrored().outlined('w', shade, 'y');
  return lattice
    .outlined(shade, ground, 'w', shade)
    .with(medallion.with(indexPip('spades').swap({ '#': 'y' })));
}
