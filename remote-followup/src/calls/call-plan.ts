import { calendarDate, timeOfDay } from '@hearthline/shared-api';
import { CALL_TYPES, REDIAL_STRATEGIES } from '@hearthline/shared-api/followup';
import { timeIn } from '@hearthline/shared-ui/time';
import * as v from 'valibot';

/** When and how a call is made. The present minute still counts as the future, as it does on the server. */
export function callPlanIn(zone: string) {
  const now = (format: string) => timeIn(zone).at(Date.now()).format(format);
  return v.pipe(
    v.object({
      CallType: v.picklist(CALL_TYPES),
      SendDate: v.pipe(v.string(), v.nonEmpty('Send date is required'), calendarDate('Send date')),
      SendTime: v.pipe(v.string(), v.nonEmpty('Send time is required'), timeOfDay('Send time')),
      /** Empty takes the configuration's list for the type. */
      SurveyQuestionListId: v.pipe(
        v.string(),
        v.transform((id) => Number(id) || undefined),
      ),
      RedialStrategy: v.picklist(REDIAL_STRATEGIES),
    }),
    v.forward(
      v.check(
        ({ CallType, SendDate }) => CallType === 'Manual' || SendDate >= now('YYYY-MM-DD'),
        'Send date must be in the future',
      ),
      ['SendDate'],
    ),
    v.forward(
      v.check(
        ({ CallType, SendDate, SendTime }) =>
          CallType === 'Manual' || SendDate !== now('YYYY-MM-DD') || SendTime >= now('HH:mm'),
        'Send time must be in the future',
      ),
      ['SendTime'],
    ),
  );
}
