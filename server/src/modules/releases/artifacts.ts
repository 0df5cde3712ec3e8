import { isDeepStrictEqual, promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { integrityOf } from '@hearthline/platform/integrity';
import { type Manifest, parseManifest } from '@hearthline/platform/manifest';
import { type Insertable, sql } from 'kysely';
import type { Database } from '../../core/database/database';
import type { Encoding } from '../../core/http/best-encoding';
import type { Tables } from '../../core/database/tables';
import { badRequest, conflict, Refusal } from '../../core/http/refusal';
import { type AuditActor, recordAudit } from '../audit';
import { isCompressible } from './file-types';
import { importsInScripts } from './imports-in-scripts';
import type { Tx, Build, Origin } from './tables';

/** Where the files of an artifact come from. A build may have left a file's brotli form as `<file>.br`. */
export type ReadFile = (file: string) => Promise<Buffer | undefined>;

// The best quality would take seconds a file.
const QUICK_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

async function compress(file: string, content: Buffer, read: ReadFile) {
  if (!isCompressible(file)) return { br: null, gzip: null };
  return {
    br: (await read(`${file}.br`)) ?? (await promisify(brotliCompress)(content, QUICK_BROTLI)),
    gzip: await promisify(gzip)(content),
  };
}

const hashesOf = ({ files }: Manifest) => Object.values(files).map(({ integrity }) => integrity);

async function checkedContent(file: string, listed: Manifest['files'][string], read: ReadFile) {
  const content = await read(file);
  if (!content) throw badRequest(`${file} is missing.`);
  if (integrityOf(content) !== listed.integrity) throw badRequest(`${file} does not match its hash.`);
  if (content.length !== listed.size)
    throw badRequest(`${file} does not have the size that the manifest gives.`);
  return content;
}

/**
 * Stores an artifact whole, or refuses it because a file disagrees with the manifest or the version is taken by
 * other bytes. Resolves with whether it is new.
 */
export async function publishArtifact(
  database: Database,
  publisher: AuditActor,
  origin: Origin,
  manifest: Manifest,
  read: ReadFile,
): Promise<boolean> {
  const { name, version, files } = manifest;
  const hashes = hashesOf(manifest);
  const stored = await database.acrossAccounts((tx) =>
    tx.selectFrom('artifact_content').select('integrity').where('integrity', 'in', hashes).execute(),
  );

  const contents: Insertable<Tables['artifact_content']>[] = [];
  for (const [file, listed] of Object.entries(files)) {
    const identity = await checkedContent(file, listed, read);
    const { integrity } = listed;
    if (stored.some((row) => row.integrity === integrity)) continue;
    contents.push({ integrity, identity, ...(await compress(file, identity, read)) });
  }
  // Two publishers that share files then take their locks in the same order.
  contents.sort((a, b) => a.integrity.localeCompare(b.integrity));

  return database.acrossAccounts(async (tx) => {
    const json = JSON.stringify(manifest);
    const isNew = await tx
      .insertInto('artifact')
      .values({ name, version, manifest: json, origin, published_by: publisher.userName })
      .onConflict((clash) => clash.doNothing())
      .returning('name')
      .executeTakeFirst();
    if (!isNew) {
      const isSame = isDeepStrictEqual((await findArtifact(tx, manifest))?.manifest, JSON.parse(json));
      if (isSame) return false;
      throw conflict(
        `${name} ${version} is already published with other bytes. Give this build a new version.`,
      );
    }
    for (const content of contents) {
      await tx
        .insertInto('artifact_content')
        .values(content)
        .onConflict((clash) => clash.doNothing())
        .execute();
    }
    await recordAudit(tx, publisher, { action: 'artifact.published', subject: `${name}@${version}` });
    return true;
  });
}

export async function findArtifact(tx: Tx, { name, version }: Build) {
  const row = await tx
    .selectFrom('artifact')
    .selectAll()
    .where('name', '=', name)
    .where('version', '=', version)
    .executeTakeFirst();
  // Parsing gives an older manifest the defaults of fields that came later.
  return row && { ...row, manifest: parseManifest(row.manifest) };
}

export async function readArtifact(tx: Tx, build: Build) {
  const artifact = await findArtifact(tx, build);
  if (!artifact) throw new Refusal(404, `${build.name} ${build.version} has not been published.`);
  return artifact;
}

/** The manifest, with a remote's imports read from its scripts if it lists none. */
export async function withImports(tx: Tx, manifest: Manifest): Promise<Manifest> {
  if (manifest.kind === 'host' || manifest.imports) return manifest;
  const hashes = Object.entries(manifest.files)
    .filter(([file]) => file === manifest.entry || file.endsWith('.js'))
    .map(([, { integrity }]) => integrity);
  const rows = await tx
    .selectFrom('artifact_content')
    .select(['integrity', 'identity'])
    .where('integrity', 'in', hashes)
    .execute();
  const scripts = new Map(rows.map(({ integrity, identity }) => [integrity, identity.toString()]));
  const entry = scripts.get(manifest.files[manifest.entry]?.integrity ?? '') ?? '';
  return { ...manifest, imports: importsInScripts(entry, [...scripts.values()]) };
}

/** The files of a build that the database no longer holds with their hashes. */
export async function damagedFiles(tx: Tx, manifest: Manifest): Promise<string[]> {
  const whole = await tx
    .selectFrom('artifact_content')
    .select('integrity')
    .where('integrity', 'in', hashesOf(manifest))
    .where('integrity', '=', sql<string>`'sha384-' || encode(sha384(identity), 'base64')`)
    .execute();
  const hashes = new Set(whole.map(({ integrity }) => integrity));
  return Object.entries(manifest.files).flatMap(([file, one]) => (hashes.has(one.integrity) ? [] : [file]));
}

/** A file of an artifact, in the given encoding if it is kept in it. */
export function readArtifactFile(tx: Tx, { name, version }: Build, file: string, wanted: Encoding) {
  const form = sql.ref(wanted);
  return tx
    .selectFrom('artifact')
    .innerJoin('artifact_content', (join) =>
      join.on('integrity', '=', sql<string>`manifest -> 'files' -> ${file}::text ->> 'integrity'`),
    )
    .select([
      sql<Buffer>`coalesce(${form}, identity)`.as('content'),
      sql<Encoding>`case when ${form} is null then 'identity' else ${wanted}::text end`.as('encoding'),
    ])
    .where('name', '=', name)
    .where('version', '=', version)
    .executeTakeFirst();
}
