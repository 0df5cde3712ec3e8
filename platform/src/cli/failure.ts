/** Scripts rely on these numbers. */
export const EXITS = {
  unexpected: { code: 1, meaning: 'something unexpected went wrong' },
  usage: { code: 2, meaning: 'a wrong argument, setting or folder' },
  build: { code: 3, meaning: 'the build failed' },
  token: { code: 4, meaning: 'the token is missing, invalid or not allowed to do this' },
  unreachable: { code: 5, meaning: 'the portal could not be reached, or failed' },
  refused: { code: 6, meaning: 'the portal refused the request' },
  gate: { code: 7, meaning: 'the gate refused the release' },
} as const;

export class Failure extends Error {
  constructor(
    readonly kind: keyof typeof EXITS,
    message: string,
    readonly problems: string[] = [],
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
