import type { Action } from './action';
import { CROWD_ACTIONS } from './crowd';
import { PATIENT_ACTIONS } from './patients';
import { REPLY_ACTIONS } from './replies';
import { ROSTER_ACTIONS } from './roster';
import { SEND_ACTIONS } from './sends';
import { SURROUNDING_ACTIONS } from './surroundings';

export const ACTIONS: Record<string, Action> = {
  ...ROSTER_ACTIONS,
  ...SEND_ACTIONS,
  ...REPLY_ACTIONS,
  ...PATIENT_ACTIONS,
  ...SURROUNDING_ACTIONS,
  ...CROWD_ACTIONS,
};
