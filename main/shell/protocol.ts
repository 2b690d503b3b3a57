import { protocol } from 'electron';
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';

const SCHEME = 'app';
export const PAGE_URL = `${SCHEME}://game/index.html`;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self' data:",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  'trusted-types lit-html',
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Only the built page and its assets have addresses of this shape, and none can climb out of the folder. */
const SERVED = /^app:\/\/game\/(index\.html|assets\/\w[\w.-]*)$/;

/** Must be called before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function contentOf(path: string): Buffer | null {
  try {
    return readFileSync(path);
  } catch {
    return null;
  }
}

// Not `protocol.handle`, which first loads Node's whole HTTP client and adds a fifth to the launch.
export function serveRenderer(folder: string): void {
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    const file = SERVED.exec(url)?.[1] ?? '';
    const type = TYPES[extname(file)];
    const data = type ? contentOf(join(folder, file)) : null;
    if (!type || !data) return respond({ statusCode: 404, data: Buffer.alloc(0) });
    respond({
      data,
      mimeType: type,
      charset: 'utf-8',
      headers: { 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' },
    });
  });
}
