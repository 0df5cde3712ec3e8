import { type Gate, whatIsMissing } from '@hearthline/shared-api';
import { type Session, useSession } from './session-store';

/** What keeps this session from passing a gate, or nothing when it passes. */
export function missingFor(session: Session, gate: Gate): 'permission' | 'feature' | undefined {
  if (session.status !== 'signed-in') return 'permission';
  return whatIsMissing(gate, session.user, session.info.AccountDetail.EnabledFeatures);
}

export function useGate(gate: Gate): boolean {
  return missingFor(useSession(), gate) === undefined;
}

export const usePermission = (permission: string): boolean => useGate({ permission });

export const useFeature = (feature: string): boolean => useGate({ feature });
