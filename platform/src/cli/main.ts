import { run } from './run';

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await run(process.argv.slice(2), {
  cwd: process.cwd(),
  env: process.env,
  toolDir: import.meta.dirname,
  out: (text) => void process.stdout.write(text),
  err: (text) => void process.stderr.write(text),
});
