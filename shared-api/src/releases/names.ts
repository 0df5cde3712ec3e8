import * as v from 'valibot';
import { oneOf } from '../fields';

export const RELEASE_CHANNELS = ['production', 'staging'] as const;
export type ReleaseChannel = (typeof RELEASE_CHANNELS)[number];
export const ReleaseChannel = oneOf('channel', RELEASE_CHANNELS);

const NAME = 'A name is lower-case letters, digits and hyphens';
/** A remote's name, or `host`. */
export const ArtifactName = v.pipe(v.string(NAME), v.regex(/^[a-z][a-z0-9-]{0,39}$/, NAME));

const VERSION = 'A version looks like 1.4.0 or 1.4.0-beta.1';
export const ArtifactVersion = v.pipe(
  v.string(VERSION),
  v.regex(/^\d{1,9}\.\d{1,9}\.\d{1,9}(-[0-9A-Za-z.-]{1,80})?$/, VERSION),
);

/** The version of each artifact, by name. */
export const Versions = v.record(v.string(), v.string());
export type Versions = v.InferOutput<typeof Versions>;
