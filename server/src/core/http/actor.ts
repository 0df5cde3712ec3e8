import type { Rights } from '@hearthline/shared-api';

/** The signed-in user behind a request, with the rights that they have at this moment. */
export interface Actor extends Rights {
  userId: number;
  userName: string;
  displayName: string;
  sessionId: string;
  accountId: number;
  timeZone: string;
  features: readonly string[];
  address: string;
}

/** Resolves with the user whom a bearer token stands for, or with nothing. */
export type Authenticate = (token: string, address: string) => Promise<Actor | undefined>;
