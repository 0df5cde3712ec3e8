/** A reason not to start that the operator can mend. The command prints it without a stack. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}

/** Rethrows a failure to listen, in plain words where it has a usual cause. */
export function explainListenFailure(error: unknown): never {
  const { code, port, address } = error as { code?: string; port?: number; address?: string };
  if (code === 'EADDRINUSE') {
    throw new StartupError(
      `Port ${port} is already in use. Stop the program that has it, or set PORT to another.`,
    );
  }
  if (code === 'EACCES')
    throw new StartupError(`This user may not listen on port ${port}. Set PORT to another.`);
  if (code === 'EADDRNOTAVAIL')
    throw new StartupError(`HOST is ${address}, which is no address of this machine.`);
  throw error;
}
