import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { unlessMissing } from './files';

/** JSON for this program alone, under a first line that shows whether it is just as it was written. */
export class SealedFile<Content> {
  /** Raise `version` whenever the shape or the meaning of the content changes. */
  constructor(
    private readonly path: string,
    private readonly version: number,
  ) {}

  private sealOf(json: string): string {
    return `${this.version} ${crc32(json)}`;
  }

  /** Null if it is missing, damaged or from another version. */
  read(): Content | null {
    const [seal, json = ''] = unlessMissing(() => readFileSync(this.path, 'utf8'))?.split(/\r?\n/) ?? [];
    return seal === this.sealOf(json) ? (JSON.parse(json) as Content) : null;
  }

  write(content: Content): void {
    const json = JSON.stringify(content);
    writeFileSync(`${this.path}.new`, `${this.sealOf(json)}\n${json}\n`);
    renameSync(`${this.path}.new`, this.path);
  }
}
