import type { Topic } from '../session/topic';

export const SPEECH: Topic = {
  title: 'Speech and Sound',
  blocks: () => [
    "Everything that happens is told in one short message, by your screen reader or by the game's own voice. Press V to change between them. The own voice reads menus, windows and this help too, so it needs no screen reader.",
    { heading: 'Asking' },
    {
      list: [
        'Question mark tells what you can do now.',
        'T reads the table. For less, I tells your total, U the up card, E your bet, O the outcome of the last round, and M your money.',
        'L says the last message again. Page Up and Page Down go through the others.',
        'Any key cuts speech short. Ctrl and Esc do nothing else.',
        'For braille, press Tab from the table until you reach Messages, which holds the latest as text.',
      ],
    },
    { heading: 'Playing faster' },
    'F changes the length of the messages. Full names the suits and what you can do next. Brief gives little more than totals, and leaves the rest to the sounds.',
    "Full stop makes the game's own voice faster, and comma slower. Plus makes it louder, and minus softer. Settings has its pitch, and other voices.",
    { heading: 'What the sounds mean' },
    {
      list: [
        'Each chip has a clink of its own, lower for a dearer chip.',
        'Each card is a flick. Split hands sit from left to right in stereo.',
        'A win rises, a loss falls, and a push stays level. A blackjack gets a fanfare, and a bust a slide downwards.',
        'A riffle is the shuffle. A low buzz means no, and the message says why, and then gives the news again.',
      ],
    },
    { button: 'settings' },
  ],
};
