import { NO_RECIPIENTS, problemsOfTemplate } from '@hearthline/shared-api/content';
import {
  blanksIn,
  type Event,
  problemOfChoices,
  problemOfRule,
  unfilledBlanks,
} from '@hearthline/shared-api/events';
import {
  answersOf,
  contentOf,
  goesNow,
  hasRecipients,
  isDate,
  isReminder,
  isSeries,
  isSurvey,
  isTime,
  type MessageValues,
  templateOf,
  watchesDates,
} from './message-values';
import { BROADCAST_CATEGORY, problemsOfPlainWords } from './plain-words';

const IN_THE_PAST = 'Please schedule event for a time in the future';
const UNFINISHED_RULE = 'The repeat rule is unfinished. Weekly repeat needs at least one day.';
const NO_GROUP = 'Please select at least one group to continue.';
const NO_SENDER =
  'Email content must have email from address, sender name and reply to address. Please edit the template and set these fields.';

/** By the path of the field, such as `SMSContent.Content`. */
export type Problems = Record<string, string>;

/** Where one wording serves every channel, what is wrong with a channel's words is shown at that wording. */
export function atTheirFields(problems: Problems, { plain }: MessageValues): Problems {
  if (!plain) return problems;
  const fieldOf = (path: string) =>
    path
      .replace(/^(SMS|Voice|Email)Content\.Content$/, 'Content')
      .replace(/^EmailContent\.Subject$/, 'Subject');
  return Object.fromEntries(Object.entries(problems).map(([path, problem]) => [fieldOf(path), problem]));
}

function problemsOfDates(values: MessageValues): Problems {
  const problems: Problems = {};
  if (!values.AutomaticDate) problems.AutomaticDate = 'The event type is required.';
  if (isReminder(values) && values.DaysBefore.length === 0)
    problems.DaysBefore = 'Choose at least one reminder.';
  return problems;
}

function problemsOfTime(values: MessageValues, now: string, stored?: Event): Problems {
  const { StartDate, SendTime, RRule } = values;
  if (goesNow(values)) return {};
  const problems: Problems = {};
  if (!isTime(SendTime)) problems.SendTime = 'The send time is required.';
  if (watchesDates(values)) return { ...problemsOfDates(values), ...problems };

  const keepsStart = isSeries(values) && stored?.RRule && stored.StartDate === StartDate;
  if (!StartDate) problems.StartDate = 'The start date is required.';
  else if (!isDate(StartDate)) problems.StartDate = 'Enter a real start date, today or later.';
  else if (!keepsStart && StartDate < now.slice(0, 10)) problems.StartDate = IN_THE_PAST;
  else if (!keepsStart && `${StartDate}T${SendTime}` < now) problems.SendTime ??= IN_THE_PAST;

  const ofRule = isSeries(values) && (RRule ? problemOfRule(RRule) : UNFINISHED_RULE);
  if (ofRule) problems.RRule = ofRule;
  return problems;
}

function problemsOfWords(values: MessageValues): Problems {
  const { plain, Name, smsSelected, voiceSelected } = values;
  const filled = { ...templateOf(values, false), ...contentOf(values) };
  if (!plain) return problemsOfTemplate(filled);
  return {
    ...atTheirFields(problemsOfTemplate({ ...filled, Name: Name || BROADCAST_CATEGORY }), values),
    ...problemsOfPlainWords(plain, smsSelected || voiceSelected),
  };
}

/** All that keeps a message from being sent or scheduled. `now` is the account's yyyy-MM-ddTHH:mm. */
export function problemsOf(values: MessageValues, now: string, stored?: Event): Problems {
  const content = contentOf(values);
  const problems = { ...problemsOfWords(values), ...problemsOfTime(values, now, stored) };
  const email = content.EmailContent;
  const choosesGroups = values.Category === BROADCAST_CATEGORY || watchesDates(values);
  const ofAnswers = isSurvey(values) && problemOfChoices(answersOf(values));
  if (blanksIn(content).length > 0) problems.blanks = unfilledBlanks(content);
  if (!hasRecipients(values)) problems.GroupIds = choosesGroups ? NO_GROUP : NO_RECIPIENTS;
  if (values.TemplateID && email && !(email.From && email.Display && email.ReplyTo))
    problems.EmailContent = NO_SENDER;
  if (ofAnswers) problems.SurveyResponses = ofAnswers;
  return problems;
}
