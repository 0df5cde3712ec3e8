import {
  endRollout,
  type MoveResult,
  promoteArtifact,
  type ReleaseChannel,
  rollBackArtifact,
  startRollout,
  withdrawArtifact,
} from '@hearthline/shared-api/releases';
import { Failure } from '../failure';
import { connect } from '../portal';
import { findProject, requireProject } from '../project';
import type { Outcome, Terminal } from '../terminal';
import { describeAudience } from './status';

export interface Subject {
  name?: string;
  version?: string;
}

const nameOf = ({ cwd }: Terminal, { name }: Subject) => name ?? requireProject(cwd, ', or give --name').name;

function versionOf({ cwd }: Terminal, name: string, { version }: Subject): string {
  if (version) return version;
  const project = findProject(cwd);
  if (project?.name === name) return project.version;
  throw new Failure('usage', `Give a version: this is not the folder of ${name}.`);
}

function describeMove(name: string, channel: string, move: MoveResult, unchanged: string): Outcome {
  const changes = move.Changes.map(({ Name, From, To }) => ({ name: Name, from: From, to: To }));
  const lines = changes.map(({ name, from, to }) =>
    to
      ? `${name} ${to} is live on ${channel}${from ? `, in place of ${from}` : ''}.`
      : `${name} ${from} is off ${channel}: no version was live before it.`,
  );
  if (move.EndedRollout) lines.push(`The rollout of ${name} ${move.EndedRollout} has ended.`);
  return {
    text: lines.join('\n') || unchanged,
    data: { name, channel, releaseId: move.ReleaseId, changes, endedRollout: move.EndedRollout },
  };
}

export async function promote(terminal: Terminal, options: Subject & { channel: ReleaseChannel }) {
  const { channel } = options;
  const Name = nameOf(terminal, options);
  const Version = versionOf(terminal, Name, options);
  const move = await connect(terminal.env)(promoteArtifact, { params: { channel }, body: { Name, Version } });
  const { text, data } = describeMove(
    Name,
    channel,
    move,
    `${Name} ${Version} was already live on ${channel}.`,
  );
  return { text, data: { ...data, version: Version } };
}

export async function rollback(terminal: Terminal, options: Subject & { channel: ReleaseChannel }) {
  const { channel } = options;
  const Name = nameOf(terminal, options);
  const move = await connect(terminal.env)(rollBackArtifact, { params: { channel }, body: { Name } });
  return describeMove(Name, channel, move, 'Nothing changed.');
}

export interface RolloutOptions extends Subject {
  account?: string[];
  percent?: number;
  stop?: boolean;
}

export async function rollout(terminal: Terminal, options: RolloutOptions): Promise<Outcome> {
  const { account = [], percent, stop } = options;
  const name = nameOf(terminal, options);
  if (stop) {
    await connect(terminal.env)(endRollout, { params: { name } });
    return { text: `Every account gets the live version of ${name}.`, data: { name, stopped: true } };
  }
  if (account.length === 0 && percent === undefined)
    throw new Failure('usage', 'Say who gets it, with --account or --percent. To end a rollout, use --stop.');
  const version = versionOf(terminal, name, options);
  const Accounts = account.map((one) => (/^\d+$/.test(one) ? Number(one) : one));
  const started = await connect(terminal.env)(startRollout, {
    params: { name },
    body: { Version: version, Accounts, Percent: percent },
  });
  return {
    text: `${name} ${version} goes to ${describeAudience(started)}.`,
    data: { name, version, accounts: started.Accounts.map((one) => one.Name), percent: started.Percent },
  };
}

export async function withdraw(terminal: Terminal, options: Subject): Promise<Outcome> {
  const name = nameOf(terminal, options);
  const version = versionOf(terminal, name, options);
  await connect(terminal.env)(withdrawArtifact, { params: { name, version } });
  return {
    text: `${name} ${version} is withdrawn. It cannot be promoted, pinned or fallen back to.`,
    data: { name, version },
  };
}
