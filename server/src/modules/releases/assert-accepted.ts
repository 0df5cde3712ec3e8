import { LEFT_OUT, type Versions } from '@hearthline/shared-api';
import type { Tx } from '../../core/database/database';
import { conflict } from '../../core/http/refusal';
import { damagedFiles, readArtifact } from './artifacts';
import type { Lineups } from './lineups';
import type { Build } from './tables';

async function problemsOfItsOwn(tx: Tx, build: Build): Promise<string[]> {
  const { manifest, withdrawn_at } = await readArtifact(tx, build);
  const title = `${build.name} ${build.version}`;
  return [
    ...(withdrawn_at ? [`${title} has been withdrawn. Publish a new version.`] : []),
    ...(await damagedFiles(tx, manifest)).map(
      (file) =>
        `${file} of ${title} is missing from the registry or does not match its hash. Publish a new version.`,
    ),
  ];
}

/** The gate: refuses to put a build in place of what is live, with every cause. */
export async function assertAccepted(tx: Tx, lineups: Lineups, live: Versions, build: Build): Promise<void> {
  const problems = [
    ...(build.version === LEFT_OUT ? [] : await problemsOfItsOwn(tx, build)),
    ...(await lineups.problems(tx, live, { [build.name]: build.version })),
  ];
  if (problems.length > 0) throw conflict(problems.join('\n'), { Problems: problems });
}
