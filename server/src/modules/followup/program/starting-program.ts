import { insertList, type ListWords } from '../questions/insert-list';
import type { AccountTx, StoredSettings } from '../tables';

const GREETING =
  'We would like to know how things have been since $$FirstName$$ left $$CommunityName$$. If this is an emergency, please call 911.';
const FAREWELL =
  'Thank you. A nurse will be in touch if anything needs attention. In an emergency, call 911.';
const QUESTIONS: ListWords['questions'] = [
  ['Are there any new or worsening symptoms, such as pain, fever or trouble breathing?', 'Binary', 'Yes'],
  ['Has there been a fall since coming home?', 'Binary', 'Yes'],
  ['Are all prescribed medicines at hand, and is it clear how to take them?', 'Binary', 'No'],
  ['Is a follow-up visit with a doctor booked, or already done?', 'Binary', 'No'],
  ['How is the recovery going overall, from 1 for very poorly to 5 for very well?', 'Rating', '1,2'],
];

/** What a new account starts with, so that follow-up works before anybody has set it up. */
export async function startProgram(tx: AccountTx): Promise<void> {
  const id = await insertList(tx, 'After discharge', {
    greeting: GREETING,
    questions: QUESTIONS,
    farewell: FAREWELL,
  });

  const settings: StoredSettings = {
    InboundNumber: '',
    ConfigurationData: {
      ForwardNumber: '',
      EmailNotificationData: [],
      DefaultSurveyQuestions: { Manual: [id], Auto: [id] },
      FacilityInfoToCallerIdMapping: {},
      Tags: ['Fall risk', 'Medication question', 'Lives alone', 'Home health'],
      ScheduleStrategy: 'DischargeDate',
    },
    StatusConfiguration: {
      States: ['In Program', 'Completed', 'Readmitted', 'Opted Out', 'Deceased'],
      Transitions: {
        '*:In Program': 'Enroll',
        '*:Completed': 'End',
        '*:Readmitted': 'End',
        '*:Opted Out': 'End',
        '*:Deceased': 'End',
      },
      Forbidden: ['Completed:In Program'],
      StartState: 'In Program',
      EndState: 'Completed',
      DeceasedState: 'Deceased',
      OptedOutState: 'Opted Out',
      MovePatientToEndStateOnLastCall: true,
    },
    SurveyCallName: 'First 30 days',
    SurveyCallData: [2, 7, 14, 30].map((OffsetDays) => ({
      CallType: 'Auto',
      OffsetDays,
      SurveyQuestionListId: id,
      RedialStrategy: 'TwoHourAndNextDay',
    })),
  };
  await tx
    .insertInto('follow_up_programme')
    .values({ settings: JSON.stringify(settings) })
    .execute();
}
