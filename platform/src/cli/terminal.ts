/** All that the tool knows of the process that runs it. */
export interface Terminal {
  cwd: string;
  env: Record<string, string | undefined>;
  /** The folder of the tool's own script. */
  toolDir: string;
  out(text: string): void;
  err(text: string): void;
}

/** What a command did, for a person and for `--json`. */
export interface Outcome {
  text: string;
  data: object;
}
