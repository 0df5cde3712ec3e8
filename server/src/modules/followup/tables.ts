import type {
  CallRow,
  CallType,
  PatientSummary,
  ProgrammeSettings,
  QuestionItem,
  RedialStrategy,
  ResponseType,
  ReviewReason,
  SurveyCall,
  TimelineKind,
} from '@hearthline/shared-api';
import type { Generated, Selectable } from 'kysely';
import type { Json, OptionalJson } from '../../core/database/tables';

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
  /** The calls and texts so far, which numbers their sources. */
  messages?: number;
  /** The call-backs that have been noted. */
  callSids?: string[];
}

interface PatientTable {
  id: Generated<number>;
  account_id: Generated<number>;
  profile_id: string;
  first_name: string;
  last_name: string;
  contact_id: string | null;
  discharge_date: string;
  status: string;
  communication: PatientSummary['CommunicationType'];
  facility: Generated<string>;
  mrn: Generated<string>;
  discharge_to: Generated<string>;
  physician: Generated<string>;
  diagnosis: Generated<string>;
  additional_phone: Generated<string>;
  notes: Generated<string>;
  tags: Generated<string[]>;
  enrolled_at: Date | null;
  version: Generated<number>;
}
export type StoredPatient = Selectable<PatientTable>;

interface CallTable {
  id: Generated<number>;
  account_id: Generated<number>;
  patient_id: number;
  call_type: CallType;
  list_id: number | null;
  redial: RedialStrategy;
  send_at: Date;
  time_zone: string;
  slots: OptionalJson<CallRow[] | null>;
  telephony_status: Generated<SurveyCall['TelephonyStatus']>;
  task_status: Generated<SurveyCall['TaskStatus']>;
  comments: Generated<string>;
  script: OptionalJson<Script | null>;
  progress: OptionalJson<Progress>;
  next_at: Date | null;
  source: string | null;
  attempts: Generated<number>;
  reasons: Generated<ReviewReason[]>;
  problem: Generated<string>;
  review_since: Date | null;
  reviewed_by: string | null;
  reviewed_at: Date | null;
  started_at: Date | null;
  completed_at: Date | null;
  request_key: string | null;
  version: Generated<number>;
}
export type StoredCall = Selectable<CallTable>;

declare module '../../core/database/tables' {
  interface Tables {
    follow_up_programme: {
      account_id: Generated<number>;
      settings: Json<ProgrammeSettings>;
      is_configured: Generated<boolean>;
      version: Generated<number>;
    };
    question_list: { id: Generated<number>; account_id: Generated<number>; name: string };
    question_item: {
      id: Generated<number>;
      account_id: Generated<number>;
      list_id: number;
      content_type: QuestionItem['ContentType'];
      ordinal: number;
      sms: string;
      voice: string;
      content_id: number | null;
      response_type: ResponseType;
      pattern: string;
    };
    patient: PatientTable;
    patient_image: { account_id: Generated<number>; patient_id: number; document_id: number };
    survey_call: CallTable;
    patient_event: {
      id: Generated<number>;
      account_id: Generated<number>;
      patient_id: number;
      call_id: number | null;
      kind: TimelineKind;
      value: Generated<string>;
      detail: Generated<string>;
      is_flagged: Generated<boolean>;
      waited_seconds: number | null;
      delivery_id: string | null;
      done_by: Generated<string>;
      at: Generated<Date>;
    };
  }
}
