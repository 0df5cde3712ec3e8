import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { integrityOf } from '@hearthline/platform/integrity';
import type { Manifest } from '@hearthline/platform/manifest';
import { sql } from 'kysely';
import type { Database, Tx } from '../../core/database/database';
import { isCompressible } from './file-types';

export type Encoding = 'br' | 'gzip' | 'identity';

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

export function findManifest(tx: Tx, name: string, version: string): Promise<Manifest | undefined> {
  return tx
    .selectFrom('artifact')
    .select('manifest')
    .where('name', '=', name)
    .where('version', '=', version)
    .executeTakeFirst()
    .then((row) => row?.manifest);
}

/** Stores an artifact whole, or throws because a file disagrees with the manifest. A stored version stays as it is. */
export async function publishArtifact(database: Database, manifest: Manifest, read: ReadFile): Promise<void> {
  const { name, version, files } = manifest;
  const stored = await database.acrossAccounts((tx) =>
    tx
      .selectFrom('artifact_content')
      .select('integrity')
      .where(
        'integrity',
        'in',
        Object.values(files).map((file) => file.integrity),
      )
      .execute(),
  );

  const contents = await Promise.all(
    Object.entries(files).map(async ([file, { integrity }]) => {
      const content = await read(file);
      if (!content) throw new Error(`${file} is missing.`);
      if (integrityOf(content) !== integrity) throw new Error(`${file} does not match its hash.`);
      if (stored.some((row) => row.integrity === integrity)) return [];
      return [{ integrity, identity: content, ...(await compress(file, content, read)) }];
    }),
  );

  await database.acrossAccounts(async (tx) => {
    for (const content of contents.flat()) {
      await tx
        .insertInto('artifact_content')
        .values(content)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    await tx
      .insertInto('artifact')
      .values({ name, version, manifest: JSON.stringify(manifest) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** A file of an artifact, in the given encoding if it is kept in it. */
export async function readArtifactFile(
  tx: Tx,
  { name, version, file }: { name: string; version: string; file: string },
  wanted: Encoding,
): Promise<{ content: Buffer; encoding: Encoding } | undefined> {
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
