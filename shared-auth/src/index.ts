export { type ApiError, isApiError } from './api-error';
export { callApi, type RequestOptions } from './call-api';
export { type CallFailure, onCallFailure } from './call-failures';
export { client } from './client';
export { missingFor, useFeature, useGate, usePermission } from './gates';
export { embedFrom, isEmbedded, portalOrigin } from './portal-origin';
export { forgetReadsAhead, readAhead } from './read-ahead';
export { adoptToken, restoreSession, signIn, signOut, switchAccount } from './session';
export {
  type ActiveSession,
  getSession,
  type Session,
  type SignOutReason,
  useSession,
} from './session-store';
export type { SessionUser } from './session-user';
export { announceUnsavedWork, forgetUnsavedWorkElsewhere, unsavedWorkElsewhere } from './unsaved-work';
export { useActiveSession } from './use-active-session';
export { useApi, useRefresh } from './use-api';
export { useServerEvents } from './use-server-events';
export { staySignedIn, useLogoutCountdown, watchSession } from './watch-session';
