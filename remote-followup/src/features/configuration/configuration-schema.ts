import { ANY_STATE, CallRow, Facility, FacilityName, ProgramSettings } from '@hearthline/shared-api/followup';
import * as v from 'valibot';
import { type ConfigurationValues, settingsOf } from './configuration-values';

type Field = keyof ConfigurationValues;
type Problem = [path: [Field, ...(string | number)[]], message: string];

export const TABS = ['Info', 'States', 'Schedule'] as const;
export type Tab = (typeof TABS)[number];

export const FIELDS_OF: Record<Tab, Field[]> = {
  Info: ['InboundNumber', 'ForwardNumber', 'Email', 'Manual', 'Auto', 'Facilities', 'Tags'],
  States: [
    'ScheduleStrategy',
    'States',
    'StartState',
    'EndState',
    'DeceasedState',
    'OptedOutState',
    'Transitions',
    'Forbidden',
  ],
  Schedule: ['SurveyCallName', 'Calls'],
};

const CALL_LABELS = {
  CallType: 'Call Type',
  OffsetDays: 'Offset Days',
  SurveyQuestionListId: 'Survey Question List',
  RedialStrategy: 'Redial Strategy',
};
const CALL_PARTS = Object.keys(CALL_LABELS) as (keyof typeof CALL_LABELS)[];

const issuesOf = (schema: v.GenericSchema, input: unknown) =>
  v.safeParse(schema, input, { abortPipeEarly: true }).issues ?? [];

function* facilityProblems({ Facilities }: ConfigurationValues): Generator<Problem> {
  const names = Facilities.map(({ Name }) => Name.trim());
  for (const [at, row] of Facilities.entries()) {
    for (const issue of issuesOf(v.object({ ...Facility.entries, Name: FacilityName }), row))
      yield [['Facilities', at, String(v.getDotPath(issue))], issue.message];
    if (names.indexOf(row.Name.trim()) < at)
      yield [['Facilities', at, 'Name'], 'Another facility has this name'];
  }
}

function* pairProblems(values: ConfigurationValues, field: 'Transitions' | 'Forbidden'): Generator<Problem> {
  const rows: { From: string; To: string; Action?: string }[] = values[field];
  for (const [at, { From, To, Action }] of rows.entries()) {
    if (!From && !To && !Action) continue;
    if (!From) yield [[field, at, 'From'], 'Transition From is required'];
    if (!To) yield [[field, at, 'To'], 'Transition To is required'];
    if (Action === '') yield [[field, at, 'Action'], 'Action is required'];
    if (From === To && From !== ANY_STATE) {
      yield [[field, at, 'From'], 'Transition From can not be the same as Transition To'];
      yield [[field, at, 'To'], 'Transition To can not be the same as Transition From'];
    }
    if (rows.findIndex((row) => row.From === From && row.To === To) < at)
      yield [[field, at, 'To'], 'Another row has this change already'];
  }
}

function* callProblems({ Calls }: ConfigurationValues): Generator<Problem> {
  const isBlank = (row: (typeof Calls)[number]) => CALL_PARTS.every((part) => !row[part]);
  for (const [at, row] of Calls.entries()) {
    if (isBlank(row) && !Calls.every(isBlank)) continue;
    for (const part of CALL_PARTS) {
      const given = row[part].trim();
      const message = given
        ? issuesOf(CallRow.entries[part], given)[0]?.message
        : `${CALL_LABELS[part]} is required`;
      if (message) yield [['Calls', at, part], message];
    }
  }
}

/** The form's names for parts of the body. */
export const FIELD_FOR: Record<string, Field> = {
  EmailNotificationData: 'Email',
  FacilityInfoToCallerIdMapping: 'Facilities',
  CallerId: 'Facilities',
  TimeZone: 'Facilities',
  SurveyCallData: 'Calls',
};

/** Rows are checked first, since the body has lost their places. The server's own schema checks the rest. */
function problemsOf(values: ConfigurationValues): Problem[] {
  const problems = [
    ...facilityProblems(values),
    ...pairProblems(values, 'Transitions'),
    ...pairProblems(values, 'Forbidden'),
    ...callProblems(values),
  ];
  const has = (field: Field) => problems.some(([path]) => path[0] === field);
  for (const { path = [], message } of v.safeParse(ProgramSettings, settingsOf(values)).issues ?? []) {
    const field = path
      .map(({ key }) => FIELD_FOR[String(key)] ?? (key as Field))
      .find((name) => name in values);
    if (field && !has(field) && !(field === 'Transitions' && has('Forbidden')))
      problems.push([[field], message]);
  }
  return problems;
}

export const ConfigurationSchema = v.pipe(
  v.custom<ConfigurationValues>(() => true),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const step = (key: string | number) =>
      ({ type: 'unknown', origin: 'value', input: dataset.value, key, value: undefined }) as const;
    for (const [[field, ...rest], message] of problemsOf(dataset.value))
      addIssue({ message, path: [step(field), ...rest.map(step)] });
  }),
);
