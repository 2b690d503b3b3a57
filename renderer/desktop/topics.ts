import type { Topic } from '../session/topic';

export const SEEING: Topic = {
  title: 'The Screen',
  blocks: () => [
    'The View menu has these.',
    {
      list: [
        'Zoom In and Zoom Out change the size by whole pixels, so nothing blurs. Full Screen fills the display.',
        'Large Print doubles the words and figures, in high contrast.',
        'Black and White shows the game as a Macintosh without colour would.',
        'Screen Curtain (the Z key) darkens the window while play goes on. Under it, the whole window takes gestures. It is lifted at each launch.',
      ],
    },
    'Show Balloons, in the Help menu, explains whatever you point at, and why it is dimmed. Settings can speed the animation up, or stop it.',
  ],
};
