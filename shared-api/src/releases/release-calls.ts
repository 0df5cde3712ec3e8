import * as v from 'valibot';
import { defineCall } from '../call';
import { id, oneOf, requiredText, wholeNumber } from '../fields';
import { pageQuery, Pagination } from '../pagination';
import { ArtifactName, ArtifactVersion, ReleaseChannel } from './names';
import { Pins } from './pins';
import { ChannelMove, LOAD_FAILURE_KINDS, RegistryStatus, Rollout, VersionChange } from './registry';

const BASE = '/api/v2/releases';

// A refusal by the gate is a 409 whose `Message` has one line for each cause, as its `Problems` list does.

export const getRegistryStatus = defineCall({
  method: 'GET',
  path: BASE,
  summary: 'What is live on each channel, the rollouts, and every published version.',
  response: RegistryStatus,
});

export const listChannelMoves = defineCall({
  method: 'GET',
  path: `${BASE}/history`,
  summary: 'Who changed a channel, when and how, newest first.',
  query: v.object({ channel: v.optional(ReleaseChannel), ...pageQuery(20) }),
  response: v.object({ Moves: v.array(ChannelMove), Pagination }),
});

export const publishArchive = defineCall({
  method: 'POST',
  path: `${BASE}/artifacts`,
  summary:
    'Publish a build: a gzipped tar of manifest.json and its files. The same bytes again change nothing.',
  body: 'file',
  response: v.object({ Name: v.string(), Version: v.string(), IsNew: v.boolean() }),
});

export const withdrawArtifact = defineCall({
  method: 'POST',
  path: `${BASE}/artifacts/:name/:version/withdraw`,
  summary: 'Bar a version from promotion, pins and fallback. Open tabs can still load its files.',
  params: v.object({ name: ArtifactName, version: ArtifactVersion }),
});

const channel = v.object({ channel: ReleaseChannel });

/** `Changes` is empty when that version was live already, or when only a rollout was ended. */
const MoveResult = v.object({
  ReleaseId: v.string(),
  Changes: v.array(VersionChange),
  /** The version whose rollout this ended. */
  EndedRollout: v.nullable(v.string()),
});
export type MoveResult = v.InferOutput<typeof MoveResult>;

export const promoteArtifact = defineCall({
  method: 'POST',
  path: `${BASE}/channels/:channel/promote`,
  summary: 'Put a published version live on a channel, if the gate accepts it.',
  params: channel,
  body: v.object({ Name: ArtifactName, Version: ArtifactVersion }),
  response: MoveResult,
});

export const rollBackArtifact = defineCall({
  method: 'POST',
  path: `${BASE}/channels/:channel/rollback`,
  summary: "End a remote's rollout if it has one, or else go back to the version that was live before.",
  params: channel,
  body: v.object({ Name: ArtifactName }),
  response: MoveResult,
});

const rolloutOf = v.object({ name: ArtifactName });

export const startRollout = defineCall({
  method: 'PUT',
  path: `${BASE}/rollouts/:name`,
  summary: 'Give a version to named accounts, a sticky percentage of accounts, or both.',
  params: rolloutOf,
  body: v.object({
    Version: ArtifactVersion,
    /** Each by its id or its name. */
    Accounts: v.nullish(v.pipe(v.array(v.union([v.number(), v.string()])), v.maxLength(1000)), []),
    Percent: v.nullish(wholeNumber('Percent', 0, 100), 0),
  }),
  response: Rollout,
});

export const endRollout = defineCall({
  method: 'DELETE',
  path: `${BASE}/rollouts/:name`,
  summary: 'End a rollout: every account gets the live version again.',
  params: rolloutOf,
});

export const listRolloutAccounts = defineCall({
  method: 'GET',
  path: `${BASE}/accounts`,
  summary: "The installation's accounts, to choose from for a rollout.",
  response: Rollout.entries.Accounts,
});

const withPins = v.object({ Pins });
const Problems = v.object({ Problems: v.array(v.string()) });

export const checkPins = defineCall({
  method: 'POST',
  path: `${BASE}/pins/check`,
  summary: 'What the gate would say of these pins. A version that cannot be pinned is refused.',
  body: withPins,
  response: Problems,
});

export const setPins = defineCall({
  method: 'PUT',
  path: `${BASE}/pins`,
  summary:
    "Replace this session's pins. They hold from the next page load, until logout. The gate only warns.",
  body: withPins,
  response: Problems,
});

export const resetPins = defineCall({
  method: 'DELETE',
  path: `${BASE}/pins`,
  summary: "Remove this session's pins.",
});

export const reportLoadFailure = defineCall({
  method: 'POST',
  path: `${BASE}/load-failures`,
  summary: 'Report that a version of a remote failed in a browser.',
  body: v.object({
    Name: ArtifactName,
    Version: ArtifactVersion,
    Kind: oneOf('Kind', LOAD_FAILURE_KINDS),
    /** The version that was then tried in its place. */
    FellBackTo: v.nullish(ArtifactVersion),
  }),
});

export const PublishToken = v.object({
  Id: v.number(),
  /** The one remote, or `host`, that it may publish and release. */
  Name: v.string(),
  Label: v.string(),
  CreatedAt: v.string(),
  CreatedBy: v.string(),
  LastUsedAt: v.nullable(v.string()),
  RevokedAt: v.nullable(v.string()),
});
export type PublishToken = v.InferOutput<typeof PublishToken>;

export const listPublishTokens = defineCall({
  method: 'GET',
  path: `${BASE}/tokens`,
  summary: 'The publish tokens, newest first, without their secrets.',
  response: v.array(PublishToken),
});

export const issuePublishToken = defineCall({
  method: 'POST',
  path: `${BASE}/tokens`,
  summary: 'Issue a publish token for one remote. Only this answer ever shows it.',
  body: v.object({
    Name: ArtifactName,
    Label: requiredText('Label is required', 100, 'Label must not exceed 100 characters'),
  }),
  response: v.object({ ...PublishToken.entries, Token: v.string() }),
});

export const revokePublishToken = defineCall({
  method: 'DELETE',
  path: `${BASE}/tokens/:id`,
  summary: 'Revoke a publish token.',
  params: v.object({ id: id('id') }),
});
