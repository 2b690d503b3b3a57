import { connect, createServer, type Server, type Socket } from 'node:net';
import { createInterface } from 'node:readline';

export interface Utterance {
  speaker: 'orca' | 'game';
  text: string;
  state: 'queued' | 'speaking' | 'finished' | 'cut off';
}

/** The events of SSIP, speech-dispatcher's protocol. The first line of each names the message. */
const STATES: Record<string, Utterance['state']> = { 701: 'speaking', 702: 'finished', 703: 'cut off' };
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const plainText = (ssml: string): string =>
  ssml
    .replace(/<[^>]*>/g, '')
    .replace(/&(\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();

/** Passes everything between speech-dispatcher and its clients unchanged, and notes what is spoken. */
export class Wiretap {
  readonly utterances: Utterance[] = [];
  /** How many times a client has asked for silence. */
  cancels = 0;
  /** The last that a client asked for by name. */
  voice = '';
  private readonly server: Server;

  constructor(socket: string, dispatcherSocket: string) {
    this.server = createServer((client) => {
      const dispatcher = connect(dispatcherSocket);
      client.on('error', () => dispatcher.destroy()).pipe(dispatcher);
      dispatcher.on('error', () => client.destroy()).pipe(client);
      this.follow(client, dispatcher);
    }).listen(socket);
  }

  close(): void {
    this.server.close();
  }

  private follow(client: Socket, dispatcher: Socket): void {
    const byId = new Map<string, Utterance>();
    let speaker: Utterance['speaker'] = 'game';
    let body: string[] | undefined;
    let sent: Utterance | undefined;
    const lines = (input: Socket, listener: (line: string) => void): void =>
      void createInterface({ input, crlfDelay: Infinity })
        .on('line', listener)
        .on('error', () => input.destroy());

    lines(client, (line) => {
      if (body && line === '.') {
        sent = { speaker, text: plainText(body.join(' ')), state: 'queued' };
        this.utterances.push(sent);
        body = undefined;
      } else if (body) body.push(line);
      else if (/^speak$/i.test(line)) body = [];
      else if (/^(cancel|stop) /i.test(line)) this.cancels++;
      else if (/synthesis_voice /i.test(line)) this.voice = line.split(/synthesis_voice /i)[1] ?? '';
      else if (/client_name.*orca/i.test(line)) speaker = 'orca';
    });

    let lastCode = '';
    lines(dispatcher, (line) => {
      const [code, id] = [line.slice(0, 3), line.slice(4)];
      const isFirstLine = code !== lastCode;
      lastCode = line[3] === '-' ? code : '';
      if (!isFirstLine) return;
      if (code === '225' && sent) {
        byId.set(id, sent);
        sent = undefined;
      }
      const [utterance, state] = [byId.get(id), STATES[code]];
      if (utterance && state) utterance.state = state;
    });
  }
}
