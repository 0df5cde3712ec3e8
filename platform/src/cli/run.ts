import { CommanderError } from 'commander';
import { EXITS, Failure, messageOf } from './failure';
import { programFor } from './program';
import type { Terminal } from './terminal';

function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof CommanderError)) return new Failure('unexpected', messageOf(error));
  if (error.code === 'commander.help') return new Failure('usage', 'Name a command.');
  return new Failure('usage', `${error.message}\nAdd --help to see what it takes.`);
}

/** Runs `hearthline-remote`, and resolves to its exit code. */
export async function run(args: string[], terminal: Terminal): Promise<number> {
  // Read here, since an error in the arguments must be JSON too.
  const asJson = args.includes('--json');
  const program = programFor(terminal, ({ text, data }) =>
    terminal.out(`${asJson ? JSON.stringify({ ok: true, ...data }) : text}\n`),
  );
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const { kind, message, problems } = asFailure(error);
    if (asJson) terminal.out(`${JSON.stringify({ ok: false, error: kind, message, problems })}\n`);
    else terminal.err(`${[message, ...problems].join('\n  - ')}\n`);
    return EXITS[kind].code;
  }
}
