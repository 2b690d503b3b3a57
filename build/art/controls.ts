import { Bitmap, typed } from './bitmap';
import { bevelled, box } from './shapes';

const SPADE = `
  ......#
  .....##
  ....###
  ...####
  ..#####
  .######
  #######
  #######
  #######
  #######
  .####.#
  ......#
  .....##
  ....###`;

const CHECK = `
  ........#
  .......##
  ......##.
  .....##..
  #...##...
  ##.##....
  .###.....
  ..#......`;

const COMMAND = `
  .##...
  #..#..
  #..#..
  .#####
  ...#..
  ...#..
  ...#..
  .#####
  #..#..
  #..#..
  .##...`;

const ARROW = `
  .....nn.....
  ....nppn....
  ...nppppn...
  ..nppppppn..
  .nppppppppn.
  nnnnppppnnnn
  ...nppppn...
  ...nppppn...
  ...nppppn...
  ...nnnnnn...`;

export const spade = (): Bitmap => typed(SPADE).mirrored();
export const check = (): Bitmap => typed(CHECK);
export const command = (): Bitmap => typed(COMMAND).mirrored();

export function scrollArrow(direction: 'up' | 'down', pressed: boolean, mono: boolean): Bitmap {
  const arrow = typed(ARROW).swap(pressed ? { n: '#', p: '#' } : {});
  const button = mono
    ? box(16, 16, 'w')
    : bevelled(box(16, 16, 's'), pressed ? 'd' : 'w', pressed ? 'w' : 'd');
  return button.outlined().with(direction === 'up' ? arrow : arrow.turned());
}

export function scrollThumb(mono: boolean): Bitmap {
  if (mono) return box(16, 16, 'w').outlined();
  const grip = new Bitmap(6, 8, (_, y) => (y % 2 ? 'n' : 'l'));
  return bevelled(box(16, 16, 'a'), 'l', 'n')
    .outlined()
    .with(grip);
}

/** The Help menu's title. */
export const balloon = (): Bitmap =>
  typed(`
    ...###########...
    .##...........##.
    .#....#####....#.
    #....##...##....#
    #.........##....#
    #.......###.....#
    #......##.......#
    #...............#
    #......##.......#
    .#.....##......#.
    .##...........##.
    ...#..########...
    ...#.#...........
    ..#.#............
    ..##.............
    .##..............`);
