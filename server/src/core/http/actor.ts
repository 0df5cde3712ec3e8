import type { Rights } from '@hearthline/shared-api';
import type { RequiredAction } from '@hearthline/shared-api/identity';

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
  /** The next step of an unfinished sign-in. Until it is done, they have no rights. */
  requiredAction?: RequiredAction;
  /** They came through an account's identity provider or partner, whose word holds for that account alone. */
  isBoundToAccount: boolean;
  /** A program, which has no user and no session. */
  isApiKey?: boolean;
  /** Set when the token that they sent is half spent or out of date. */
  renewedToken?: string;
  /** What their token says, which is what their page goes by. */
  tokenRights?: Rights;
}

/**
 * Resolves with the user whom a bearer token stands for, or with nothing. Only a request that gives
 * `idleSeconds` tells of the user's activity.
 */
export type Authenticate = (
  token: string,
  address: string,
  idleSeconds?: number,
) => Promise<Actor | undefined>;
