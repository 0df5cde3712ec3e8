import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { type Manifest, MANIFEST_FILE, parseManifest } from '@hearthline/platform/manifest';
import { ARCHIVE_LIMITS, ArtifactVersion } from '@hearthline/shared-api/releases';
import tar from 'tar-stream';
import { assertStorable, parseInput } from '../../core/http/parse-input';
import { badRequest, Refusal } from '../../core/http/refusal';

const MAX_MANIFEST_BYTES = 2 ** 20;
const NOT_AN_ARCHIVE = `The body is not a gzipped tar archive of ${MANIFEST_FILE} and its files.`;

/** What macOS adds to an archive unasked. */
const CLUTTER = /(^|\/)(\._[^/]*|\.DS_Store)$/;

async function unpack(archive: Buffer): Promise<Buffer> {
  const limit = ARCHIVE_LIMITS.unpackedBytes;
  try {
    return await promisify(gunzip)(archive, { maxOutputLength: limit });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') throw badRequest(NOT_AN_ARCHIVE);
    throw new Refusal(413, `The archive unpacks to more than the limit of ${limit / 2 ** 20} MB.`);
  }
}

async function filesIn(unpacked: Buffer): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  const entries = tar.extract();
  entries.end(unpacked);
  let count = 0;
  try {
    for await (const entry of entries) {
      const { name, type } = entry.header;
      const path = name.replace(/^\.\//, '');
      const shown = JSON.stringify(name.slice(0, 200));
      if (++count > ARCHIVE_LIMITS.files) {
        throw new Refusal(413, `The archive holds more than the limit of ${ARCHIVE_LIMITS.files} files.`);
      }
      if (/^([\\/]|\w:)/.test(path) || path.split(/[\\/]/).includes('..')) {
        throw badRequest(`The path ${shown} leads outside the archive.`);
      }
      if (type !== 'file' && type !== 'directory')
        throw badRequest(`${shown} is a ${type}. An archive may hold only files.`);
      if (files.has(path)) throw badRequest(`${shown} is in the archive twice.`);
      const content = await buffer(entry);
      if (type === 'file' && !CLUTTER.test(path)) files.set(path, content);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : badRequest(NOT_AN_ARCHIVE);
  }
  return files;
}

function manifestOf(text: Buffer | undefined): Manifest {
  if (!text) throw badRequest(`The archive has no ${MANIFEST_FILE} at its top.`);
  if (text.length > MAX_MANIFEST_BYTES)
    throw new Refusal(413, `${MANIFEST_FILE} is larger than the limit of 1 MB.`);
  try {
    const data: unknown = JSON.parse(new TextDecoder().decode(text));
    assertStorable(data);
    const manifest = parseManifest(data);
    parseInput(ArtifactVersion, manifest.version);
    return manifest;
  } catch (error) {
    throw badRequest(
      error instanceof SyntaxError ? `${MANIFEST_FILE} is not valid JSON.` : (error as Error).message,
    );
  }
}

/** Reads an uploaded build in memory. Nothing of it is ever written to disk. */
export async function readArchive(archive: Buffer) {
  const files = await filesIn(await unpack(archive));
  const manifest = manifestOf(files.get(MANIFEST_FILE));
  files.delete(MANIFEST_FILE);
  for (const path of files.keys()) {
    if (Object.hasOwn(manifest.files, path)) continue;
    // No hash covers a build's ready-compressed copies, so the server makes its own.
    if (path.endsWith('.br') && Object.hasOwn(manifest.files, path.slice(0, -3))) files.delete(path);
    else
      throw badRequest(`${JSON.stringify(path.slice(0, 200))} is in the archive, but not in its manifest.`);
  }
  return { manifest, files };
}
