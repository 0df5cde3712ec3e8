import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { publishArchive } from '@hearthline/shared-api/releases';
import { MANIFEST_FILE, parseManifest } from '../../manifest';
import { archiveOf } from '../archive';
import { isBuilt, recordInputs, sourcesHash } from '../build-inputs';
import { Failure, messageOf } from '../failure';
import { loadCompiler } from '../load-compiler';
import { connect } from '../portal';
import { requireProject } from '../project';
import type { Outcome, Terminal } from '../terminal';

export async function build({ cwd }: Terminal): Promise<Outcome> {
  const project = requireProject(cwd);
  const { buildProject } = await loadCompiler(project);
  const sources = sourcesHash(project.dir);
  const { manifest, read } = await buildProject(project).catch((error: unknown) => {
    throw new Failure('build', `The build failed.\n${messageOf(error)}`);
  });
  recordInputs(project.dir, sources, read);

  const { name, version } = manifest;
  const sizes = Object.values(manifest.files).map((file) => file.size);
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  const dir = join(project.dir, 'dist');
  return {
    text: `Built ${name} ${version} in ${dir}: ${sizes.length} files, ${Math.ceil(bytes / 1000)} kB.`,
    data: { name, version, dir, files: sizes.length, bytes },
  };
}

async function readBuild(dist: string): Promise<Map<string, Buffer>> {
  try {
    const manifest = await readFile(join(dist, MANIFEST_FILE));
    const files = new Map([[MANIFEST_FILE, manifest]]);
    for (const name of Object.keys(parseManifest(JSON.parse(manifest.toString())).files)) {
      files.set(name, await readFile(join(dist, name)));
    }
    return files;
  } catch (error) {
    throw new Failure('build', `${dist} was changed after its build. Run build again.\n${messageOf(error)}`);
  }
}

export async function publish(terminal: Terminal): Promise<Outcome> {
  const { dir } = requireProject(terminal.cwd);
  const send = connect(terminal.env);
  const built = isBuilt(dir) ? undefined : await build(terminal);
  const body = new Blob([await archiveOf(await readBuild(join(dir, 'dist')))]);
  const { Name: name, Version: version, IsNew: isNew } = await send(publishArchive, { body });
  const text = isNew
    ? `Published ${name} ${version}. Nobody gets it until it is promoted, rolled out or pinned.`
    : `${name} ${version} was already published with the same files. Nothing changed.`;
  return { text: built ? `${built.text}\n${text}` : text, data: { name, version, isNew, built: !!built } };
}
