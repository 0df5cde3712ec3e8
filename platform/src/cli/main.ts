import { run } from './run';

process.exitCode = await run(process.argv.slice(2), {
  cwd: process.cwd(),
  env: process.env,
  toolDir: import.meta.dirname,
  out: (text) => void process.stdout.write(text),
  err: (text) => void process.stderr.write(text),
});
