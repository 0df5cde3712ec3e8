import { ArtifactName, ArtifactVersion, RELEASE_CHANNELS } from '@hearthline/shared-api/releases';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import * as v from 'valibot';
import { build, publish } from './commands/build';
import { create } from './commands/create';
import { dev } from './commands/dev';
import { promote, rollback, rollout, withdraw } from './commands/release';
import { status } from './commands/status';
import { EXITS } from './failure';
import type { Outcome, Terminal } from './terminal';

const FOOTER = `
Environment:
  HEARTHLINE_URL    the portal's address
  HEARTHLINE_TOKEN  a publish token, or the access token of a user with Releases:Update

Exit codes:
  0  done
${Object.values(EXITS)
  .map(({ code, meaning }) => `  ${code}  ${meaning}`)
  .join('\n')}`;

const checked = (schema: v.GenericSchema<string>) => (text: string) => {
  const issue = v.safeParse(schema, text).issues?.[0];
  if (issue) throw new InvalidArgumentError(`${issue.message}.`);
  return text;
};

const numberUpTo = (most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
};

const nameOption = () =>
  new Option('--name <name>', 'a remote or "host" (default: the one in this folder)').argParser(
    checked(ArtifactName),
  );
const channelOption = () =>
  new Option('--channel <channel>', 'the channel').choices(RELEASE_CHANNELS).default('production');
const versionArgument = () =>
  new Argument('[version]', 'a published version (default: that of package.json)').argParser(
    checked(ArtifactVersion),
  );

/** The commands and their arguments. Wrong use throws a `CommanderError`. */
export function programFor(terminal: Terminal, report: (outcome: Outcome) => void): Command {
  const program = new Command('hearthline-remote')
    .description('Creates, runs, builds and releases a remote of the Hearthline portal.')
    .option('--json', 'print the result or the error as one line of JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err, outputError: () => undefined })
    .addHelpText('afterAll', FOOTER)
    .exitOverride();

  program
    .command('create')
    .description('write a new remote with a page, a navigation item and a test')
    .argument('<name>', 'lower-case letters, digits and hyphens')
    .option('--dir <path>', 'a new or empty folder (default: remote-<name>, in the workspace or here)')
    .action(async (name, { dir }) => report(await create(terminal, name, dir)));

  program
    .command('dev')
    .description('serve this remote with hot reload inside the running portal')
    .option('--port <port>', 'the port on 127.0.0.1, or 0 for any free one', numberUpTo(65_535), 3100)
    .action(({ port }) => dev(terminal, port, report));

  program
    .command('build')
    .description('build this remote, or the host, into dist/')
    .action(async () => report(await build(terminal)));

  program
    .command('publish')
    .description('upload the build, making it first if it is missing or stale')
    .action(async () => report(await publish(terminal)));

  program
    .command('promote')
    .description('put a published version live, if the gate accepts it')
    .addArgument(versionArgument())
    .addOption(channelOption())
    .addOption(nameOption())
    .action(async (version, options) => report(await promote(terminal, { ...options, version })));

  program
    .command('rollout')
    .description('give a published version to some accounts on production')
    .addArgument(versionArgument())
    .option('--account <name or id>', 'an account; repeat it for more', (one, all: string[] = []) => [
      ...all,
      one,
    ])
    .option('--percent <percent>', 'a sticky share of all accounts', numberUpTo(100))
    .addOption(new Option('--stop', 'end the rollout').conflicts(['account', 'percent']))
    .addOption(nameOption())
    .action(async (version, options) => report(await rollout(terminal, { ...options, version })));

  program
    .command('rollback')
    .description('end the rollout if there is one, or else go back to the version that was live before')
    .addOption(channelOption())
    .addOption(nameOption())
    .action(async (options) => report(await rollback(terminal, options)));

  program
    .command('withdraw')
    .description('bar a version from promotion, pins and fallback')
    .addArgument(versionArgument())
    .addOption(nameOption())
    .action(async (version, options) => report(await withdraw(terminal, { ...options, version })));

  program
    .command('status')
    .description("show what is live, the rollouts, and a remote's published versions")
    .addOption(nameOption())
    .action(async (options) => report(await status(terminal, options)));

  return program;
}
