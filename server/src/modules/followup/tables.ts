import type {
  CallRow,
  CallType,
  PatientSummary,
  Program,
  ProgramSettings,
  QuestionItem,
  RedialStrategy,
  ResponseType,
  ReviewReason,
  SurveyCall,
  TimelineKind,
} from '@hearthline/shared-api/followup';
import type { Row } from '../../core/database/tables';
import type { ModuleTx } from '../ownership';

export type AccountTx = ModuleTx<'followup'> & { accountId: number };

export interface Words {
  sms: string;
  voice: string;
  recordingId?: number;
}

export interface ScriptQuestion extends Words {
  id: number;
  type: ResponseType;
  flags: string[];
  answer?: string;
}

export interface Script {
  name: string;
  greeting: Words;
  questions: ScriptQuestion[];
  farewell: Words;
}

export const nextQuestion = ({ script }: Pick<StoredCall, 'script'>) =>
  script?.questions.find(({ answer }) => !answer);

/** Where an automatic call has got to. */
interface Progress {
  /** The redials so far. */
  round?: number;
  /** The numbers tried in this round, and whether any of them might answer another time. */
  tried?: string[];
  mayRedial?: boolean;
  /** The number of whoever confirmed who they are. */
  confirmed?: string;
  /** How often the present text has been repeated. */
  repeats?: number;
  /** The call-backs that have been noted. */
  callSids?: string[];
  /** The lines about 911 that were texted in the last hour, and when, in milliseconds. */
  warnings?: { number: string; at: number }[];
}

export type StoredSettings = ProgramSettings & Pick<Program, 'StatusConfiguration'>;
export type StoredPatient = Row<'patient'>;
export type StoredCall = Row<'survey_call'>;

declare module '../../core/database/tables' {
  interface Columns {
    follow_up_programme: { settings: StoredSettings };
    question_item: { content_type: QuestionItem['ContentType']; response_type: ResponseType };
    patient: { communication: PatientSummary['CommunicationType'] };
    survey_call: {
      call_type: CallType;
      redial: RedialStrategy;
      slots: CallRow[];
      telephony_status: SurveyCall['TelephonyStatus'];
      task_status: SurveyCall['TaskStatus'];
      script: Script;
      progress: Progress;
      reasons: ReviewReason[];
    };
    patient_event: { kind: TimelineKind };
  }
}
