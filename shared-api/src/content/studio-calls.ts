import * as v from 'valibot';
import { defineCall } from '../call';

export const STUDIO_POLL_SECONDS = 5;

export const StudioSession = v.object({
  /** The same as the pin. */
  Id: v.string(),
  Pin: v.string(),
  /** The number to dial, as ten digits. */
  PhoneNumber: v.string(),
  ExpiresAt: v.string(),
  /** `Recording` from the moment the pin is keyed. */
  Status: v.picklist(['Waiting', 'Recording', 'Recorded', 'Expired']),
  RecordingUrl: v.nullable(v.string()),
  DocumentId: v.nullable(v.number()),
});
export type StudioSession = v.InferOutput<typeof StudioSession>;

export const startStudioSession = defineCall({
  method: 'POST',
  path: '/api/v2/recordingstudio/session',
  summary: 'A pin with which to record by phone. It lasts 15 minutes.',
  response: StudioSession,
});

const params = v.object({ id: v.string() });

export const getStudioSession = defineCall({
  method: 'GET',
  path: '/api/v2/recordingstudio/session/:id',
  summary: 'A session, with its RecordingUrl once the recording is here.',
  params,
  response: StudioSession,
});

export const getStudioRecording = defineCall({
  method: 'GET',
  path: '/api/v2/recordingstudio/session/:id/content',
  summary: "A session's recording: a wav file in base64.",
  params,
  response: v.string(),
});
