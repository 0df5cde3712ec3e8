import { NO_RECIPIENTS, problemsOfTemplate } from '@hearthline/shared-api/content';
import { blanksIn, problemOfChoices, problemOfRule, unfilledBlanks } from '@hearthline/shared-api/events';
import {
  answersOf,
  contentOf,
  type EventValues,
  goesNow,
  isDate,
  isSeries,
  isSurvey,
  isTime,
  type Original,
} from './event-values';

export const STEPS = ['General Info', 'Distribution List', 'Select Content'];

const IN_THE_PAST = 'Please schedule event for a time in the future';
const UNFINISHED_RULE = 'The repeat rule is unfinished. Weekly repeat needs at least one day.';
const NO_SENDER =
  'Email content must have email from address, sender name and reply to address. Please edit the template and set these fields.';

export type Problems = Record<string, string>;

/** The step that shows a field. */
export function stepOf(path: string): number {
  if (/^(GroupIds|ProfileIds)/.test(path)) return 1;
  return /^(Channels|Voice|SMS|Email|SurveyResponses)/.test(path) ? 2 : 0;
}

function problemsOfTime(values: EventValues, now: string, original?: Original): Problems {
  const { StartDate, SendTime, RRule } = values;
  if (goesNow(values)) return {};
  const problems: Problems = {};
  const keepsStart = isSeries(values) && original?.event.RRule && original.event.StartDate === StartDate;
  if (!isTime(SendTime)) problems.SendTime = 'The send time is required.';
  if (!StartDate) problems.StartDate = 'The start date is required.';
  else if (!isDate(StartDate)) problems.StartDate = 'Enter a real start date, today or later.';
  else if (!keepsStart && StartDate < now.slice(0, 10)) problems.StartDate = IN_THE_PAST;
  else if (!keepsStart && `${StartDate}T${SendTime}` < now) problems.SendTime ??= IN_THE_PAST;

  const ofRule = isSeries(values) && (RRule ? problemOfRule(RRule) : UNFINISHED_RULE);
  if (ofRule) problems.RRule = ofRule;
  return problems;
}

/** All that keeps an event from being saved, by the path of the field. `now` is the account's yyyy-MM-ddTHH:mm. */
export function problemsOf(values: EventValues, now: string, original?: Original): Problems {
  const content = contentOf(values);
  const problems = {
    ...problemsOfTemplate({ ...values, ...content, EventType: 'Announcements', IsDraft: false }),
    ...problemsOfTime(values, now, original),
  };
  const email = content.EmailContent;
  const ofAnswers = isSurvey(values) && problemOfChoices(answersOf(values));
  if (blanksIn(content).length > 0) problems.blanks = unfilledBlanks(content);
  if (values.GroupIds.length + values.ProfileIds.length === 0) problems.GroupIds = NO_RECIPIENTS;
  if (values.TemplateID && email && !(email.From && email.Display && email.ReplyTo))
    problems.EmailContent = NO_SENDER;
  if (ofAnswers) problems.SurveyResponses = ofAnswers;
  return problems;
}
