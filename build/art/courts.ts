import type { Bitmap } from './bitmap';
import { JACK, JACK_IN_PROFILE, KING, KING_IN_PROFILE, QUEEN } from './heads';
import { bust } from './kennard';
import type { Ink } from './palette';
import type { Suit } from './pips';
import { box, traced } from './shapes';

export type Court = 'J' | 'Q' | 'K';

interface Sitter {
  /** Where the crop of the drawing starts, so that it holds the head. */
  crop: number;
  head: Bitmap;
  left: number;
  top: number;
  hair: Partial<Record<Ink, Ink>>;
}

const FAIR = { t: 'y', c: 'o' } as const;
const BROWN = { t: 'u' } as const;
const GREY = { t: 's', c: 'd' } as const;
const AUBURN = { t: 'o', c: 'm' } as const;

const SITTERS: Record<Suit, Record<Court, Sitter>> = {
  spades: {
    J: { crop: 330, head: JACK_IN_PROFILE, left: 4, top: 8, hair: BROWN },
    Q: { crop: 210, head: QUEEN, left: 3, top: 0, hair: BROWN },
    K: { crop: 340, head: KING.flipped(), left: 7, top: 14, hair: GREY },
  },
  hearts: {
    J: { crop: 200, head: JACK_IN_PROFILE, left: 4, top: 7, hair: FAIR },
    Q: { crop: 330, head: QUEEN, left: 8, top: 0, hair: AUBURN },
    K: { crop: 330, head: KING, left: 4, top: 13, hair: FAIR },
  },
  diamonds: {
    J: { crop: 310, head: JACK.flipped(), left: 1, top: 9, hair: AUBURN },
    Q: { crop: 170, head: QUEEN.flipped(), left: 9, top: 2, hair: FAIR },
    K: { crop: 370, head: KING_IN_PROFILE, left: 3, top: 11, hair: GREY },
  },
  clubs: {
    J: { crop: 270, head: JACK, left: 3, top: 8, hair: FAIR },
    Q: { crop: 210, head: QUEEN, left: 8, top: 1, hair: AUBURN },
    K: { crop: 320, head: KING, left: 5, top: 13, hair: BROWN },
  },
};

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** Draws a line where colour meets open paper. */
function contoured(picture: Bitmap): Bitmap {
  return picture.paint((x, y, ink) => {
    const onEdge = STEPS.some(
      ([dx, dy]) =>
        'yor'.includes(picture.at(x + dx, y + dy)) &&
        [0, 1, 2].every((away) => 'w.'.includes(picture.at(x - dx * away, y - dy * away))),
    );
    return onEdge ? '#' : ink;
  });
}

const MANTLE = traced(41, 42, 'b', 'M0 35Q4 31 12 30H29Q37 31 41 35V42H0Z');

/** Gives back what the crop takes from a king: the points of his crown, and his shoulders. */
function regal(picture: Bitmap): Bitmap {
  return picture.paint((x, y, ink) => {
    const fromPoint = Math.abs((x % 8) - 4);
    if (ink === 'w' && MANTLE.at(x, y) === 'b') return MANTLE.at(x, y - 1) === 'b' ? 'b' : '#';
    if (y > 12 || !'yo'.includes(ink)) return ink;
    if (y < 2 + fromPoint) return 'w';
    return fromPoint === 0 && (y === 5 || y === 6) ? 'b' : 'y';
  });
}

/** A framed, double-headed figure. */
export function court(suit: Suit, rank: Court, mono: boolean): Bitmap {
  const { crop, head, left, top, hair } = SITTERS[suit][rank];
  // A man's new hair is not quite the shape of his old hair, which must not show round it.
  const shorn = bust(suit, rank, crop).paint((_x, y, ink) =>
    rank !== 'Q' && y >= top && y < top + 21 && 'yob'.includes(ink) ? 'w' : ink,
  );
  const figure = contoured(rank === 'K' ? regal(shorn) : shorn).with(
    head.swap(mono ? { t: 'w', c: '#' } : hair),
    left,
    top,
  );
  return box(figure.width + 2, 2 * figure.height + 2, '#').withBothWays(figure, 1, 1);
}
