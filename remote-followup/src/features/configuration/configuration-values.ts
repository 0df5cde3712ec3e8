import { formatPhone } from '@hearthline/shared-api';
import type { Program } from '@hearthline/shared-api/followup';

let lastKey = 0;
/** A row keeps its key while it moves or its neighbors go. */
const keyed = <Row>(row: Row) => ({ ...row, key: ++lastKey });

export const blankFacility = () => keyed({ Name: '', CallerId: '', TimeZone: '' });
export const blankTransition = () => keyed({ From: '', To: '', Action: '' });
export const blankPair = () => keyed({ From: '', To: '' });
export const blankCall = () =>
  keyed({ CallType: '', OffsetDays: '', SurveyQuestionListId: '', RedialStrategy: '' });

export const LEAST_TRANSITIONS = 2;

export const atLeast = <Row>(count: number, rows: Row[], blank: () => Row) => [
  ...rows,
  ...Array.from({ length: count - rows.length }, blank),
];

export const splitAtCommas = (text: string) => [
  ...new Set(
    text
      .split(',')
      .map((part) => part.trim())
      .filter(Boolean),
  ),
];

function sidesOf(pair: string) {
  const [From = '', To = ''] = pair.split(':');
  return { From, To };
}

/** The configuration as the form holds it: text, and rows in place of maps. */
export function valuesOf(program: Program) {
  const { ConfigurationData: data, StatusConfiguration: statuses } = program;
  return {
    Version: program.Version,
    InboundNumber: formatPhone(program.InboundNumber),
    ForwardNumber: formatPhone(data.ForwardNumber),
    Email: data.EmailNotificationData.join(', '),
    Manual: String(data.DefaultSurveyQuestions.Manual[0] ?? ''),
    Auto: String(data.DefaultSurveyQuestions.Auto[0] ?? ''),
    Facilities: Object.entries(data.FacilityInfoToCallerIdMapping).map(([Name, { CallerId, TimeZone }]) =>
      keyed({ Name, CallerId: formatPhone(CallerId), TimeZone }),
    ),
    Tags: data.Tags,
    ScheduleStrategy: String(data.ScheduleStrategy),
    States: statuses.States.join(', '),
    StartState: statuses.StartState,
    EndState: statuses.EndState,
    DeceasedState: statuses.DeceasedState,
    OptedOutState: statuses.OptedOutState,
    Transitions: atLeast(
      LEAST_TRANSITIONS,
      Object.entries(statuses.Transitions).map(([pair, action]) =>
        keyed({ ...sidesOf(pair), Action: String(action) }),
      ),
      blankTransition,
    ),
    Forbidden: atLeast(
      1,
      statuses.Forbidden.map((pair) => keyed(sidesOf(pair))),
      blankPair,
    ),
    MovePatientToEndStateOnLastCall: statuses.MovePatientToEndStateOnLastCall,
    SurveyCallName: program.SurveyCallName,
    Calls: program.SurveyCallData.map((row) =>
      keyed({
        CallType: String(row.CallType),
        OffsetDays: String(row.OffsetDays),
        SurveyQuestionListId: String(row.SurveyQuestionListId),
        RedialStrategy: String(row.RedialStrategy),
      }),
    ),
  };
}
export type ConfigurationValues = ReturnType<typeof valuesOf>;

/** The body of a save. Blank rows are dropped. */
export function settingsOf(values: ConfigurationValues) {
  const chosen = (id: string) => (id ? [Number(id)] : []);
  return {
    Version: values.Version,
    InboundNumber: values.InboundNumber,
    ConfigurationData: {
      ForwardNumber: values.ForwardNumber,
      EmailNotificationData: splitAtCommas(values.Email),
      DefaultSurveyQuestions: { Manual: chosen(values.Manual), Auto: chosen(values.Auto) },
      FacilityInfoToCallerIdMapping: Object.fromEntries(
        values.Facilities.map(({ Name, CallerId, TimeZone }) => [Name.trim(), { CallerId, TimeZone }]),
      ),
      Tags: values.Tags,
      ScheduleStrategy: values.ScheduleStrategy,
    },
    StatusConfiguration: {
      States: splitAtCommas(values.States),
      Transitions: Object.fromEntries(
        values.Transitions.filter(({ From }) => From).map(({ From, To, Action }) => [
          `${From}:${To}`,
          Action,
        ]),
      ),
      Forbidden: values.Forbidden.filter(({ From }) => From).map(({ From, To }) => `${From}:${To}`),
      StartState: values.StartState,
      EndState: values.EndState,
      DeceasedState: values.DeceasedState,
      OptedOutState: values.OptedOutState,
      MovePatientToEndStateOnLastCall: values.MovePatientToEndStateOnLastCall,
    },
    SurveyCallName: values.SurveyCallName,
    SurveyCallData: values.Calls.filter(({ CallType }) => CallType).map((row) => ({
      CallType: row.CallType,
      OffsetDays: Number(row.OffsetDays),
      SurveyQuestionListId: Number(row.SurveyQuestionListId),
      RedialStrategy: row.RedialStrategy,
    })),
  };
}
