import { effect } from '@lit-labs/preact-signals';
import { asSentence, paragraph } from '../shared/catalogue/joining';
import { languageName } from '../shared/catalogue/languages';
import { messageOf, startFailureText } from '../shared/catalogue/problem-text';
import { language, t, type Language } from '../shared/catalogue/t';
import { platformOf } from '../shared/controls/platform';
import { DEFAULT_SETTINGS } from '../shared/game/settings';
import type { Bridge } from '../shared/ipc/contract';
import { MAX_CAUSE_LENGTH } from '../shared/ipc/shell';
import { challengeFeature } from './challenge/feature';
import { coachFeature } from './coach/feature';
import { countingFeature } from './counting/feature';
import { desktopFeature } from './desktop/feature';
import { guideFeature } from './guide/feature';
import { helpFeature } from './help/feature';
import { answerDimmed } from './input/dimmed';
import { confineHeldKeys } from './input/held-keys';
import { listenForKeys } from './input/keyboard';
import { listenForGestures } from './input/touch';
import { labFeature } from './lab/feature';
import { narrationFeature, welcome } from './narration/feature';
import { noticesFeature, showNotice } from './notices/feature';
import { showStartFailure } from './notices/start-failure';
import { practiceFeature } from './practice/feature';
import { recordFeature } from './record/feature';
import { rulesFeature } from './rules/feature';
import type { Features } from './session/feature';
import { showLanguage } from './session/language';
import { Session } from './session/session';
import { Store } from './session/store';
import { Turns } from './session/turns';
import { settingsFeature } from './settings/feature';
import { sharewareFeature } from './shareware/feature';
import { sharingFeature } from './sharing/feature';
import { CasinoAmbience } from './sound/ambience';
import { Synthesiser } from './sound/synthesiser';
import { readTheFocus } from './speech/focus-reader';
import { MessageLog } from './speech/message-log';
import { OrcaFrame } from './speech/orca';
import { pageOutlets } from './speech/page-outlets';
import { SpeechQueue } from './speech/queue';
import { ScreenReader } from './speech/screen-reader';
import { stepThroughTexts } from './speech/text-stepping';
import { OwnVoice } from './speech/voice';
import { loadFonts } from './system7/fonts';
import { Macintosh } from './system7/macintosh';
import { tableFeature } from './table/feature';
import { trainingFeature } from './training/feature';
import './system7/styles/index.css';

declare global {
  interface Window {
    blackjack: Bridge;
  }
}

const bridge = window.blackjack;
const platform = platformOf(navigator.userAgent);
const mac = new Macintosh();
const store = new Store();
const voice = new OwnVoice(platform, store.settings, (warning) => speech.write(warning, false));
const outlets = pageOutlets();
const orca = platform === 'linux' ? new OrcaFrame(mac.desk) : null;
const orcaIsListening = (): boolean => orca?.isListening ?? false;
const screenReader = new ScreenReader(platform, outlets, orcaIsListening);
const log = new MessageLog(() => mac.windows.focusMain());
const turns = new Turns((error) => {
  console.error(error);
  speech.say(t('common-failed'));
});
const speech: SpeechQueue = new SpeechQueue({
  ownVoice: voice,
  screenReader,
  log,
  makeRoomFor: (text, interrupts) => ambience.makeRoomFor(text, interrupts),
  soundAlarm: () => sounds.play('broke'),
  wantsOwnVoice: () => store.settings().ownVoice,
  ownRate: () => store.settings().speechRate,
  atRest: async () => {
    // A menu gives the focus back just before its command takes its turn.
    await Promise.resolve();
    await turns.idle();
    await scheduler.postTask(() => undefined);
  },
});
const sounds = new Synthesiser(() => store.settings().soundVolume / 100);
const ambience = new CasinoAmbience(store.settings, () => store.settings().ownVoice || store.hasScreenReader);
const session = new Session({ ambience, bridge, platform, mac, store, turns, speech, voices: voice, sounds });
const failed = new AbortController();
const hasWords = bridge.ask.language().then(showLanguage);

// Help lists its topics in this order.
const features: Features = {
  table: tableFeature(session),
  rules: rulesFeature(session),
  practice: practiceFeature(session),
  challenge: challengeFeature(session),
  coach: coachFeature(session),
  counting: countingFeature(session),
  record: recordFeature(session),
  training: trainingFeature(session),
  lab: labFeature(session),
  sharing: sharingFeature(session),
  help: helpFeature(session, () => Object.values(features).flatMap(({ topics }) => topics ?? [])),
  guide: guideFeature(session),
  narration: narrationFeature(session, log),

  settings: settingsFeature(session),
  desktop: desktopFeature(session),
  notices: noticesFeature(session),
  shareware: sharewareFeature(session),
};

function startFeatures(): void {
  session.install(features);
  mac.switchOn();
  for (const feature of Object.values(features)) feature.start?.();
  effect(() => void (log.element.ariaLabel = t('speech-log')));
  mac.desk.append(log.element, ...outlets.regions);
  mac.windows.main?.redrawNow();
  mac.windows.focusMain();
}

function startDevices(readerIsListening: boolean): void {
  listenForGestures(session);
  answerDimmed(session);
  readTheFocus(speech, store);
  stepThroughTexts(
    speech,
    () => store.settings().ownVoice || orcaIsListening() || store.lastInput.value === 'gestures',
  );
  effect(() => orca?.name());
  if (!readerIsListening) return;
  screenReader.waitForPage();
  orca?.noteListener();
}

async function start(): Promise<void> {
  const fonts = Promise.all([loadFonts(), hasWords.then(() => loadFonts(language().files.common))]);
  const [opening] = await Promise.all([bridge.ask.start(), hasWords]);
  session.show({ snapshot: opening.snapshot, events: [] });
  store.importing.value = opening.importing;
  store.firstLaunch = opening.firstLaunch;
  store.locale = opening.locale;
  store.hasScreenReader ||= opening.screenReader;

  await fonts;
  startFeatures();
  startDevices(opening.screenReader);
  if (opening.firstLaunch) welcome(speech);
  else session.show({ snapshot: store.game, events: opening.events, arrived: true });
  for (const notice of opening.notices) showNotice(session, notice);
}

async function changeLanguage(chosen: Language): Promise<void> {
  await loadFonts(chosen.files.common);
  showLanguage(chosen);
  orca?.describeAgain();
  for (const window of mac.windows.open.value) window.refit();
  speech.say(asSentence(languageName(chosen.code)));
}

async function giveUp(error: unknown): Promise<void> {
  console.error(error);
  failed.abort();
  turns.clear();
  await hasWords;
  const paragraphs = startFailureText(
    await bridge.ask.startFailed(messageOf(error).slice(0, MAX_CAUSE_LENGTH)),
  );
  showStartFailure(paragraphs);
  // The settings may be unknown, and so whether the player relies on this voice.
  new OwnVoice(platform, () => DEFAULT_SETTINGS).speak(paragraph(...paragraphs), () => undefined);
}

// Keys typed during the launch wait their turn behind it.
turns.add(() => start().catch(giveUp));
addEventListener('keydown', () => screenReader.noteKey(), { capture: true });
confineHeldKeys();
listenForKeys(session, failed.signal);
bridge.on.menu((target) => session.commands.choose(target));
bridge.on.update((update) => session.show(update));
bridge.on.notice((notice) => turns.add(() => showNotice(session, notice)));
bridge.on.language((chosen) => turns.add(() => changeLanguage(chosen)));
bridge.on.today((today) => (store.today.value = today));
bridge.on.attention((attentive) => (store.attentive.value = attentive));
bridge.on.orcaStarted(() => {
  store.hasScreenReader = true;
  orca?.noteListener();
});
bridge.on.record(() => session.stage.whenLevel(() => store.recordChanges.value++));
bridge.on.importing((share) => (store.importing.value = share));
