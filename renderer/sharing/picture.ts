import type { Card } from '../../shared/cards';
import type { HandView } from '../../shared/view';
import { SYSTEM_FONT } from '../mac/fonts';
import cardSheet from '../parts/art/cards.png';
import { cellOf } from '../parts/cards';
import { CARD_SIZES } from '../parts/fan';

const [WIDTH, HEIGHT] = [400, 210];
const SCALE = 3;

type Pen = OffscreenCanvasRenderingContext2D;

function drawCards(pen: Pen, sheet: HTMLImageElement, cards: readonly Card[]): void {
  const { width, height } = CARD_SIZES.full;
  const step = Math.min(width + 4, Math.floor((WIDTH - 24 - width) / (cards.length - 1)));
  const left = Math.round((WIDTH - width - step * (cards.length - 1)) / 2);
  cards.forEach((card, index) => {
    const { column, row } = cellOf(card);
    pen.drawImage(sheet, column * width, row * height, width, height, left + index * step, 52, width, height);
  });
}

function writeLine(pen: Pen, text: string, colour: string, baseline: number): void {
  pen.fillStyle = colour;
  pen.fillText(text, Math.round((WIDTH - pen.measureText(text).width) / 2), baseline);
}

/** A winning hand on the felt, as a PNG in the shape that social sites like. */
export async function pictureOf(hand: HandView, caption: string): Promise<Uint8Array<ArrayBuffer>> {
  const sheet = Object.assign(new Image(), { src: cardSheet });
  await sheet.decode();
  const canvas = new OffscreenCanvas(WIDTH * SCALE, HEIGHT * SCALE);
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('There is no canvas to draw on.');
  pen.scale(SCALE, SCALE);
  Object.assign(pen, {
    imageSmoothingEnabled: false,
    font: SYSTEM_FONT,
    fillStyle: '#063',
    strokeStyle: '#fe6',
  });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.strokeRect(6.5, 6.5, WIDTH - 13, HEIGHT - 13);
  writeLine(pen, 'VEGAS BLACKJACK', '#fe6', 35);
  drawCards(pen, sheet, hand.cards);
  writeLine(pen, caption, '#fff', 180);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
