import * as v from 'valibot';
import { defineCall } from '../call';
import { id, oneOf, prepared, requiredText, wholeNumber } from '../fields';
import { isEmailAddress } from '../rules/email-address';
import { RequiredPhone } from '../rules/phone';
import { ANY_STATE, TRANSITION_ACTIONS, USUAL_MEANINGS } from './statuses';

export const CALL_TYPES = ['Auto', 'Manual'] as const;
export type CallType = (typeof CALL_TYPES)[number];

export const REDIAL_LABELS = {
  NoRedials: 'No Redials',
  Nexion: 'Nexion',
  NextDay: 'Next Day',
  NextDayNoWeekends: 'Next Day No Weekends',
  FiveMinutes: 'Five Minutes',
  TwoHourAndNextDay: 'Two Hour And Next Day',
} as const;
export type RedialStrategy = keyof typeof REDIAL_LABELS;
export const REDIAL_STRATEGIES = Object.keys(REDIAL_LABELS) as RedialStrategy[];

/** The day from which a schedule's offsets count. */
export const SCHEDULE_STRATEGY_LABELS = {
  DischargeDate: 'From the discharge date',
  EnrollmentDate: 'From enrollment',
} as const;

const required = (missing: string, max: number) =>
  requiredText(missing, max, missing.replace('is required', `must not exceed ${max} characters`));
const phone = (missing: string) =>
  v.pipe(
    v.string(missing),
    v.check((text) => /\d/.test(text), missing),
    RequiredPhone,
  );
const listOf = <Item extends v.GenericSchema>(item: Item, name: string, most: number) =>
  v.pipe(v.array(item, `${name} is required`), v.maxLength(most, `${name} can have ${most} entries`));

export const TagName = required('Tag is required', 50);

export const CallRow = v.object({
  CallType: oneOf('Call Type', CALL_TYPES),
  OffsetDays: wholeNumber('Offset Days', 0, 365),
  SurveyQuestionListId: id('Survey Question List'),
  RedialStrategy: oneOf('Redial Strategy', REDIAL_STRATEGIES),
});
export type CallRow = v.InferOutput<typeof CallRow>;

export const FacilityName = required('Facility Name is required', 100);
export const Facility = v.object({
  CallerId: phone('Caller ID is required'),
  TimeZone: required('Time Zone is required', 64),
});

const ConfigurationData = v.object({
  ForwardNumber: phone('Forward Phone number is required'),
  EmailNotificationData: v.pipe(
    listOf(v.pipe(v.string(), v.trim()), 'Email', 20),
    v.transform((addresses) => [...new Set(addresses.filter(Boolean))]),
    v.nonEmpty('Email is required'),
    v.check(
      (addresses) => addresses.every(isEmailAddress),
      ({ input }) => `${input.find((address) => !isEmailAddress(address))} is not an e-mail address`,
    ),
  ),
  DefaultSurveyQuestions: v.object({
    Manual: v.pipe(
      listOf(id('New Manual Call'), 'New Manual Call', 20),
      v.nonEmpty('New Manual Call is required'),
    ),
    Auto: v.pipe(listOf(id('New Auto Call'), 'New Auto Call', 20), v.nonEmpty('New Auto Call is required')),
  }),
  FacilityInfoToCallerIdMapping: v.pipe(
    v.record(FacilityName, Facility),
    v.minEntries(1, 'Facility Name is required'),
    v.maxEntries(200, 'There can be 200 facilities'),
  ),
  Tags: v.nullish(
    v.pipe(
      listOf(TagName, 'Tags', 200),
      v.transform((tags) => [...new Set(tags)]),
    ),
    [],
  ),
  ScheduleStrategy: v.pipe(
    required('Schedule Strategy is required', 50),
    v.transform((given) =>
      /enroll/i.test(given) ? 'EnrollmentDate' : /discharge|default/i.test(given) ? 'DischargeDate' : given,
    ),
    oneOf('Schedule Strategy', ['DischargeDate', 'EnrollmentDate']),
  ),
});

/** What is wrong with a pair that is written from:to. */
export function problemOfPair(pair: string, states: string[]): string | undefined {
  const [from, to, ...more] = pair.split(':');
  if (!from) return 'Transition From is required';
  if (!to) return 'Transition To is required';
  if (from === to && from !== ANY_STATE) return 'Transition From can not be the same as Transition To';
  const isKnown =
    more.length === 0 && [from, to].every((state) => state === ANY_STATE || states.includes(state));
  return isKnown ? undefined : `${pair} should name values from States`;
}

const problemOfPairs = (given: { States: string[]; Transitions: object; Forbidden: string[] }) =>
  [...Object.keys(given.Transitions), ...given.Forbidden]
    .map((pair) => problemOfPair(pair, given.States))
    .find(Boolean);

const StatusConfiguration = v.pipe(
  v.object({
    States: v.pipe(
      listOf(
        v.pipe(
          required('States is required', 50),
          v.regex(/^[^:,*]+$/, 'A state cannot hold a colon, a comma or a star'),
        ),
        'States',
        50,
      ),
      v.nonEmpty('States is required'),
      v.transform((states) => [...new Set(states)]),
    ),
    Transitions: v.nullish(
      v.pipe(
        v.record(v.string(), v.pipe(required('Action is required', 20), oneOf('Action', TRANSITION_ACTIONS))),
        v.maxEntries(500, 'There can be 500 transitions'),
      ),
      {},
    ),
    Forbidden: v.nullish(listOf(v.string(), 'Forbidden', 500), []),
    StartState: required('Start State is required', 50),
    EndState: required('End State is required', 50),
    /** One that is left out stays as it is. */
    DeceasedState: v.optional(v.string('Deceased State must be text')),
    OptedOutState: v.optional(v.string('Opted Out State must be text')),
    MovePatientToEndStateOnLastCall: v.nullish(v.boolean(), false),
  }),
  v.forward(
    v.check(
      ({ States, StartState }) => States.includes(StartState),
      'Start State should be a value from States',
    ),
    ['StartState'],
  ),
  v.forward(
    v.check(({ States, EndState }) => States.includes(EndState), 'End State should be a value from States'),
    ['EndState'],
  ),
  v.forward(
    v.check(
      ({ States, DeceasedState = '' }) =>
        ['', USUAL_MEANINGS.DeceasedState, ...States].includes(DeceasedState),
      'Deceased State should be a value from States',
    ),
    ['DeceasedState'],
  ),
  v.forward(
    v.check(
      ({ States, OptedOutState = '' }) =>
        ['', USUAL_MEANINGS.OptedOutState, ...States].includes(OptedOutState),
      'Opted Out State should be a value from States',
    ),
    ['OptedOutState'],
  ),
  v.forward(
    v.check(
      (given) => !problemOfPairs(given),
      ({ input }) => problemOfPairs(input) ?? '',
    ),
    ['Transitions'],
  ),
);

export const ProgramSettings = v.object({
  InboundNumber: phone('Inbound Phone number is required'),
  ConfigurationData,
  StatusConfiguration,
  SurveyCallName: required('Schedule Name is required', 100),
  SurveyCallData: v.pipe(listOf(CallRow, 'Calls', 50), v.nonEmpty('Call Type is required')),
  Version: v.nullish(id('Version')),
});
export type ProgramSettings = Omit<v.InferOutput<typeof ProgramSettings>, 'Version'>;

type Given = Partial<v.InferInput<typeof ProgramSettings>> & {
  inboundnumber?: string;
  Configuration?: object;
};

/** The parts may stand at the top, as they are answered, or inside `Configuration`. So may those of ConfigurationData. */
function unwrapped({ inboundnumber, Configuration, ...top }: Given): Given {
  const given: Given = { ...top, ...Configuration };
  const rows = Array.isArray(given.SurveyCallData)
    ? given.SurveyCallData.filter((row) => row?.CallType)
    : given.SurveyCallData;
  return {
    ...given,
    InboundNumber: inboundnumber ?? given.InboundNumber ?? '',
    ConfigurationData: given.ConfigurationData ?? (given as Given['ConfigurationData']),
    SurveyCallData: rows,
  };
}

const Facilities = v.record(v.string(), v.object({ CallerId: v.string(), TimeZone: v.string() }));
const DefaultLists = v.object({ Manual: v.array(v.number()), Auto: v.array(v.number()) });
const Statuses = v.object({
  States: v.array(v.string()),
  Transitions: v.record(v.string(), v.picklist(TRANSITION_ACTIONS)),
  Forbidden: v.array(v.string()),
  StartState: v.string(),
  EndState: v.string(),
  /** The status of every episode of somebody who has died. It need not be among the States. */
  DeceasedState: v.string(),
  OptedOutState: v.string(),
  MovePatientToEndStateOnLastCall: v.boolean(),
});

export const Program = v.object({
  InboundNumber: v.string(),
  ConfigurationData: v.object({
    ForwardNumber: v.string(),
    EmailNotificationData: v.array(v.string()),
    DefaultSurveyQuestions: DefaultLists,
    FacilityInfoToCallerIdMapping: Facilities,
    Tags: v.array(v.string()),
    ScheduleStrategy: v.picklist(['DischargeDate', 'EnrollmentDate']),
  }),
  StatusConfiguration: Statuses,
  SurveyCallName: v.string(),
  SurveyCallData: v.array(
    v.object({
      CallType: v.picklist(CALL_TYPES),
      OffsetDays: v.number(),
      SurveyQuestionListId: v.number(),
      RedialStrategy: v.picklist(REDIAL_STRATEGIES),
      TelephonyStatus: v.literal('Incomplete'),
      TaskStatus: v.literal('Incomplete'),
    }),
  ),
  /** The same three, under the names that the patient screens use. */
  SurveyStatusConfiguration: Statuses,
  DefaultSurveyQuestionListIds: DefaultLists,
  FacilityInfoToCallerIdMapping: Facilities,
  /** False until an Admin has saved it. */
  IsConfigured: v.boolean(),
  /** The numbers that Super has given the account. Calls and texts to any other never get here. */
  Lines: v.array(v.string()),
  Version: v.number(),
});
export type Program = v.InferOutput<typeof Program>;

export const getProgram = defineCall({
  method: 'GET',
  path: '/api/v2/DischargedPatient/Config',
  summary: 'The configuration of follow-up.',
  response: Program,
});

export const saveProgram = defineCall({
  method: 'PUT',
  path: '/api/v2/DischargedPatient/config',
  summary: 'Replace it. Patients who are enrolled keep their schedule.',
  body: prepared(ProgramSettings as v.GenericSchema<Given, v.InferOutput<typeof ProgramSettings>>, unwrapped),
  response: Program,
});
