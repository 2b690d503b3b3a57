import type { Topic } from '../session/topic';

export const SEEING: Topic = {
  title: 'The Screen',
  blocks: () => [
    'The View menu has these.',
    {
      list: [
        'Zoom In and Zoom Out change the size a step at a time, and so does resizing the window. Full Screen fills the display, and is remembered.',
        'Large Print doubles the words and figures, in high contrast.',
        'Black and White shows the game as a Macintosh without colour would.',
        'Screen Curtain (the Z key) darkens the window while play goes on. Under it, the whole window takes gestures. It is lifted at each launch.',
      ],
    },
    "Show Balloons, in the Help menu, explains whatever you point at, and why it is dimmed. Settings has the dealer's pace, from slow to instant. Any key or click hurries the dealer along.",
  ],
};
