import { afterEach, expect, test, vi } from 'vitest';
import { useCatalogue, useEnglish } from '../../build/catalogue/english';
import { DEFAULT_SETTINGS } from '../../shared/game/settings';
import { rateFor } from './system-voices';
import { OwnVoice } from './voice';

afterEach(() => vi.unstubAllGlobals());
afterEach(useEnglish);

const voicesNamed = (...names) =>
  names.map((each, index) => {
    const [name, lang = 'en-US'] = each.split('/');
    return { name, lang, localService: true, default: index === 0 };
  });

/** A system that lists its voices only a moment after it is first asked. */
function speakOn(platform, settings = {}) {
  vi.stubGlobal('navigator', { language: 'es' });
  const system = Object.assign(new EventTarget(), { voices: [], spoken: [], cancel: () => undefined });
  system.getVoices = () => system.voices;
  system.speak = (utterance) => system.spoken.push(utterance);
  vi.stubGlobal('speechSynthesis', system);
  vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
    return { text };
  });
  const list = (voices) => {
    system.voices = voices;
    system.dispatchEvent(new Event('voiceschanged'));
  };
  return {
    voice: new OwnVoice(platform, () => ({ ...DEFAULT_SETTINGS, ...settings })),
    spoken: system.spoken,
    list,
  };
}

test.each([
  [
    'a French Mac',
    voicesNamed('Thomas/fr-FR', 'Albert', 'Bubbles', 'Daniel (Anglais)/en-GB'),
    {},
    'Daniel (Anglais)',
  ],
  ['an English Mac', voicesNamed('Fiona/en-GB', 'Albert', 'Samantha'), {}, 'Fiona'],
  ['a Mac whose player chose', voicesNamed('Samantha', 'Bubbles'), { voice: 'Bubbles' }, 'Bubbles'],
  [
    'a Mac that has lost that voice',
    voicesNamed('Anna/de-DE', 'Albert', 'Samantha'),
    { voice: 'Gone' },
    'Samantha',
  ],
])('even the first words on %s are in the right voice', (_, voices, settings, name) => {
  const { voice, spoken, list } = speakOn('mac', settings);
  voice.speak('Cut off.');
  voice.hush();
  voice.speak('Welcome.');
  list(voices);
  expect(spoken.map(({ text, voice }) => [text, voice.name])).toEqual([['Welcome.', name]]);
});

test.each(['linux', 'windows'])('%s speaks at once, in its own default voice', (platform) => {
  const { voice, spoken } = speakOn(platform, { speechRate: 300 });
  voice.speak('Welcome.');
  expect(spoken).toMatchObject([{ voice: null, rate: platform === 'linux' ? 3 : 10 }]);
});

test('on Windows each rate lands on the step nearest its true pace', () => {
  const stepAt = (percent) => Math.trunc(10 * Math.log10(rateFor(percent, 'windows')));
  expect([50, 80, 90, 100, 110, 120, 140, 200, 300, 400].map(stepAt)).toEqual([
    -6, -2, -1, 0, 1, 2, 3, 6, 10, 10,
  ]);
});

const LINUX = voicesNamed(
  'English (America) espeak-ng/',
  'German+Annie espeak-ng/',
  'German espeak-ng/',
  'Japanese espeak-ng/ja',
);

test.each([
  ['de', 'linux', LINUX, 'German espeak-ng'],
  ['es', 'mac', voicesNamed('Samantha', 'Eddy/es-ES', 'Mónica/es-ES'), 'Mónica'],
  ['ja', 'linux', [...LINUX, ...voicesNamed('mei openjtalk/ja')], 'mei openjtalk'],
  [
    'es',
    'linux',
    [...LINUX, ...voicesNamed('Czech/cs', 'Spanish (Latin America)/es-419', 'Spanish (Spain)/es')],
    'Spanish (Spain)',
  ],
  ['ja', 'windows', voicesNamed('Microsoft David', 'Microsoft Haruka/ja-JP'), 'Microsoft Haruka'],
])(
  'in %s on %s, a voice that was chosen for English gives way to a native one',
  (code, platform, voices, name) => {
    useCatalogue(code);
    const { voice, spoken, list } = speakOn(platform, { voice: voices[0].name });
    voice.speak('21');
    list(voices);
    expect(spoken).toMatchObject([{ lang: code, voice: { name } }]);
    expect([voice.names().includes(voices[0].name), voice.whyForeign]).toEqual([false, null]);
  },
);

test.each([
  ['es', 'Spanish'],
  ['ja', 'Japanese'],
])('with no voice that can read %s it says so once, in both languages', (code, name) => {
  useCatalogue(code);
  const { voice, spoken, list } = speakOn('linux', { ownVoice: true });
  voice.speak('20');
  list(LINUX);
  voice.speak('21');
  expect(spoken).toMatchObject([
    { lang: 'en', text: expect.stringContaining(name) },
    { lang: code, text: voice.whyForeign },
    { text: '20' },
    { text: '21' },
  ]);
});

test.each([
  ['German espeak-ng/de', 'Bläckdschäck! Kein Account.'],
  ['Microsoft Katja/de-DE', 'Blackjack! Kein Account.'],
])('only eSpeak has borrowed words respelt: %s', (name, text) => {
  useCatalogue('de');
  const { voice, spoken, list } = speakOn('linux');
  voice.speak('Blackjack! Kein Account.');
  list(voicesNamed(name));
  expect(spoken).toMatchObject([{ text }]);
});
