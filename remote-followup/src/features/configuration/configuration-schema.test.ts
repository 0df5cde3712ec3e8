import type { Program } from '@hearthline/shared-api/followup';
import * as v from 'valibot';
import { ConfigurationSchema } from './configuration-schema';
import {
  blankCall,
  blankFacility,
  blankPair,
  blankTransition,
  settingsOf,
  valuesOf,
} from './configuration-values';

const call = { CallType: 'Auto', OffsetDays: 0, SurveyQuestionListId: 3, RedialStrategy: 'NextDay' };
const good = valuesOf({
  InboundNumber: '6175550100',
  ConfigurationData: {
    ForwardNumber: '6175550142',
    EmailNotificationData: ['a@example.org'],
    DefaultSurveyQuestions: { Manual: [3], Auto: [3] },
    FacilityInfoToCallerIdMapping: { Oak: { CallerId: '6175550100', TimeZone: 'America/Chicago' } },
    Tags: [],
    ScheduleStrategy: 'DischargeDate',
  },
  StatusConfiguration: {
    States: ['In', 'Out'],
    Transitions: { '*:*': 'End' },
    Forbidden: [],
    StartState: 'In',
    EndState: 'Out',
    MovePatientToEndStateOnLastCall: true,
  },
  SurveyCallName: 'Month',
  SurveyCallData: [call],
  Version: 1,
} as unknown as Program);

function problems(change: object) {
  const { issues } = v.safeParse(ConfigurationSchema, { ...good, ...change });
  return Object.entries((issues && v.flatten(issues).nested) ?? {})
    .map(([path, messages]) => `${path}: ${messages?.[0]}`)
    .sort();
}

test('blank rows and addresses are dropped, and numbers are sent as numbers', () => {
  const change = { Email: 'a@example.org, ,b@example.org,', Calls: [blankCall(), ...good.Calls] };
  expect(problems(change)).toEqual([]);
  const body = settingsOf({ ...good, ...change });
  expect(body.SurveyCallData).toEqual([call]);
  expect(body.ConfigurationData.EmailNotificationData).toEqual(['a@example.org', 'b@example.org']);
  expect([body.StatusConfiguration.Transitions, body.StatusConfiguration.Forbidden]).toEqual([
    { '*:*': 'End' },
    [],
  ]);
});

test.each([
  [
    { InboundNumber: '', ForwardNumber: '123' },
    ['ForwardNumber: Invalid Phone Number', 'InboundNumber: Inbound Phone number is required'],
  ],
  [
    { Email: ' , ', Manual: '', Auto: '' },
    ['Auto: New Auto Call is required', 'Email: Email is required', 'Manual: New Manual Call is required'],
  ],
  [
    { Facilities: [blankFacility()] },
    [
      'Facilities.0.CallerId: Caller ID is required',
      'Facilities.0.Name: Facility Name is required',
      'Facilities.0.TimeZone: Time Zone is required',
    ],
  ],
  [
    { Facilities: [...good.Facilities, ...good.Facilities] },
    ['Facilities.1.Name: Another facility has this name'],
  ],
  [
    { ScheduleStrategy: '', States: '', StartState: '', EndState: '' },
    [
      'EndState: End State is required',
      'ScheduleStrategy: Schedule Strategy is required',
      'StartState: Start State is required',
      'States: States is required',
    ],
  ],
  [
    { States: 'Here' },
    [
      'EndState: End State should be a value from States',
      'StartState: Start State should be a value from States',
    ],
  ],
  [
    { Transitions: [{ ...blankTransition(), From: 'In' }] },
    ['Transitions.0.Action: Action is required', 'Transitions.0.To: Transition To is required'],
  ],
  [{ Forbidden: [{ ...blankPair(), To: 'In' }] }, ['Forbidden.0.From: Transition From is required']],
  [
    { Forbidden: [{ From: 'In', To: 'In' }] },
    [
      'Forbidden.0.From: Transition From can not be the same as Transition To',
      'Forbidden.0.To: Transition To can not be the same as Transition From',
    ],
  ],
  [
    { SurveyCallName: ' ', Calls: [{ ...good.Calls[0], CallType: '', OffsetDays: '1.5' }] },
    [
      'Calls.0.CallType: Call Type is required',
      'Calls.0.OffsetDays: Offset Days must be a whole number from 0 to 365',
      'SurveyCallName: Schedule Name is required',
    ],
  ],
])('each problem stands at its field: %#', (change, expected) => {
  expect(problems(change)).toEqual(expected);
});
