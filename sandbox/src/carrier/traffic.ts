import { randomBytes } from 'node:crypto';
import type { Stamp } from '../stamp';

export const API_VERSION = '2010-04-01';
export const MAX_BODY_LENGTH = 1600;
export const E164 = /^\+[1-9]\d{7,14}$/;

/** What texts and calls have in common. Numbers are E.164. */
export interface Traffic extends Stamp {
  sid: string;
  to: string;
  from: string;
}

export interface Text extends Traffic {
  body: string;
  status: 'queued' | 'sent' | 'delivered' | 'undelivered';
  errorCode: number | null;
}

export interface Call extends Traffic {
  status: 'queued' | 'ringing' | 'in-progress' | 'completed' | 'failed';
  /** The text of each Say that the person heard. */
  spoken: string[];
  twiml: string;
  answeredBy: 'human' | null;
  seconds: number | null;
  errorCode: number | null;
}

export interface Media {
  contentType: string;
  data: Buffer;
}

export interface IncomingText {
  from: string;
  to: string;
  body: string;
  media?: Media[];
}

/** A text that a person sent to the portal. */
export interface Reply extends Traffic {
  body: string;
  /** The path of each picture in the carrier's media store. */
  mediaPaths: string[];
  /** The HTTP status that the portal answered, or null when it could not be reached. */
  portalStatus: number | null;
}

export const createSid = (prefix: 'SM' | 'MM' | 'ME' | 'CA' | 'RE') => prefix + randomBytes(16).toString('hex');
