/** The heavy work that must hold nothing up. Each job checks that it really took place. */
import { execFile, spawn } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { BUILT_PROGRAM, withoutSettings } from '../../support/portal';
import { mailOf, numberOf } from './sample-texts';
import type { Community } from './sending-community';
import type { Installation } from './sending-installation';
import type { TimedCarrier } from './timed-carrier';
import type { TimedMailServer } from './timed-mail-server';

export const PEOPLE = 5000;
const [FEW, IMPORTED, DELETED] = [300, 25_000, 20_000];
/** A job that could go on for longer is ended after this. */
const SAMPLED_FOR_MS = 5000;
const MEGABYTE = 1_000_000;

export interface Scene {
  /** Its first community has `PEOPLE` relatives, and runs the jobs. */
  busy: Installation;
  carrier: TimedCarrier;
  mailServer: TimedMailServer;
}

/** Gets ready, which is not timed, and resolves with the job. That resolves with what it did. */
type Job = (scene: Scene) => Promise<() => Promise<string>>;

/** Neither writes nor reads JSON, which would delay the probes in this process. Resolves with the answer's size. */
async function drain({ busy }: Scene, path: string, body?: Buffer): Promise<number> {
  const headers = { ...busy.api.authorization, 'Content-Type': 'application/json' };
  const asked = request(busy.url + path, { method: body ? 'POST' : 'GET', headers });
  const [answer] = await once(asked.end(body), 'response');
  if (answer.statusCode >= 300) throw new Error(`${path} answered ${answer.statusCode}.`);
  let bytes = 0;
  for await (const chunk of answer) bytes += chunk.length;
  return bytes;
}
const jsonOf = (value: object) => Buffer.from(JSON.stringify(value));

async function repeat(what: string, work: () => Promise<unknown>): Promise<string> {
  let times = 0;
  for (const end = Date.now() + SAMPLED_FOR_MS; Date.now() < end; times++) await work();
  return `${times} ${what}`;
}

async function crowdAt(url: string, connections: number, atLeast: number): Promise<string> {
  const crowd = spawn(process.execPath, [join(import.meta.dirname, 'crowd.mjs'), url, String(connections)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const end = Date.now() + SAMPLED_FOR_MS;
  let answers = 0;
  try {
    for await (const dots of crowd.stdout)
      if ((answers += dots.length) >= atLeast && Date.now() > end) return `${answers} fetches`;
    throw new Error(`Only ${answers} fetches of ${url} were answered.`);
  } finally {
    crowd.kill();
  }
}

const idsOf = async ({ api }: Community, filter = ''): Promise<string[]> =>
  api.get(`/api/v2/Profiles/ids${filter}`);
const toFew = async ({ busy }: Scene) => ({
  GroupIds: [],
  ProfileIds: (await idsOf(busy, '?filterType=Family')).slice(0, FEW),
});

/** From the request that uploads it, until mail has flowed for a while. The rest is canceled. */
function mailing({ busy, mailServer }: Scene, label: string, fields: object, leastBytes: number) {
  const event = { Name: label, SendNow: true, IgnoresQuietHours: true, GroupIds: busy.GroupIds, ...fields };
  const body = jsonOf([event]);
  return async () => {
    const headers = { ...busy.api.authorization, 'Content-Type': 'application/json' };
    const answer = await fetch(`${busy.url}/api/v2/event`, { method: 'POST', headers, body });
    if (!answer.ok) throw new Error(await answer.text());
    const [{ ID, StartDate }] = await answer.json();
    await mailServer.timesOf(label, 1);
    await pause(SAMPLED_FOR_MS);
    await busy.api.post(`/api/v2/event/${ID}/instance/${StartDate}/cancel`);
    const mails = mailServer.arrivals(label);
    if (mails.some(({ size }) => size < leastBytes)) throw new Error('A mail came short.');
    return `${mails.length} mails`;
  };
}

function wavOf(bytes: number): Buffer {
  const wav = randomBytes(bytes);
  // 8 kHz, one channel of 16-bit PCM.
  wav.write('524946460000000057415645666d74201000000001000100401f0000803e00000200100064617461', 'hex');
  wav.writeUInt32LE(bytes - 8, 4);
  wav.writeUInt32LE(bytes - 44, 40);
  return wav;
}

/** Every other person is on the staff, and related to the resident before them. All are in a wing. */
function largeRoster(): Buffer {
  const rows = Array.from({ length: IMPORTED }, (_, at) => {
    const kind = at % 2 ? `Staff,I${at - 1}` : 'Resident,';
    return `I${at},Given${at},Born${at},${numberOf(10_000 + at)},i${at}@family.example,Yes,Yes,Wing ${at % 8},${kind}`;
  });
  const header =
    'External ID,First Name,Last Name,Mobile Phone,Email,Text Opt In,Email Opt In,Groups,Type,Related To';
  return Buffer.from([header, ...rows].join('\n'));
}

const pastSends = new WeakMap<Scene, { proof: string; day: string }>();

/** A mail to everybody, which has left. */
async function pastSend(scene: Scene) {
  const known = pastSends.get(scene);
  if (known) return known;
  const { resultsPath } = await scene.busy.send('Past', mailOf('Past'));
  await scene.mailServer.timesOf('Past', PEOPLE);
  const [id, ...date] = resultsPath.split('/').slice(-4);
  const day = date.join('-');
  const send = { proof: `/api/v2/event/${id}/proof/${day}`, day };
  pastSends.set(scene, send);
  return send;
}

export const textWith = (name: string) => ({
  SMSContent: {
    Content: `Dear ${name}, ${'the road is closed today, so use the north gate. '.repeat(9)}`.slice(0, 400),
  },
});

async function importedIds({ busy }: Scene): Promise<string[]> {
  const relatives = new Set(await idsOf(busy, '?filterType=Family'));
  return (await idsOf(busy)).filter((id) => !relatives.has(id));
}

export const JOBS = {
  async attachment(scene) {
    const Attachments = [{ FileName: 'photos.zip', Data: randomBytes(20 * MEGABYTE).toString('base64') }];
    const EmailContent = { ...mailOf('Photos').EmailContent, Attachments };
    return mailing(scene, 'Photos', { ...(await toFew(scene)), EmailContent }, 20 * MEGABYTE);
  },

  async newsletter(scene) {
    const news =
      '<h2>This week</h2><p>The garden club met on <b>Tuesday</b>, and planted the beds by the café.</p>';
    const html = `<p>Dear $$FirstName$$,</p>${news.repeat(300_000 / news.length)}`;
    return mailing(scene, 'News', mailOf('News', html), html.length);
  },

  forecast:
    async ({ busy }) =>
    () =>
      repeat('forecasts', () => busy.forecast('Draft', textWith('$$FirstName$$'))),

  async recording(scene) {
    const VoiceRecording = { FileName: 'talk.wav', Data: wavOf(10 * MEGABYTE).toString('base64') };
    const fields = { ...(await toFew(scene)), VoiceContent: { VoiceType: 'Recording', VoiceRecording } };
    return async () => {
      await scene.busy.send('Talk', fields);
      await scene.carrier.calls.timesOf('', 1);
      const [url = ''] = scene.carrier.recordings;
      const [fetches] = await Promise.all([crowdAt(url, 10, FEW), scene.carrier.calls.timesOf('', FEW)]);
      return `${FEW} calls, ${fetches}`;
    };
  },

  openapi:
    async ({ busy }) =>
    () =>
      crowdAt(`${busy.url}/api/openapi.json`, 100, 1000),

  async proof(scene) {
    const { proof } = await pastSend(scene);
    return () => repeat('proofs', () => drain(scene, proof));
  },

  async export(scene) {
    const { proof, day } = await pastSend(scene);
    const report = jsonOf({
      ReportName: 'MessageReport',
      Parameters: { '@startDate': day, '@endDate': day },
    });
    return () =>
      repeat('rounds of the roster, a report and a proof', async () => {
        await drain(scene, '/api/v2/Profiles/export');
        await drain(scene, '/api/v2/report/export', report);
        await drain(scene, `${proof}/export`);
      });
  },

  // On the embedded database the command asks the server, which does as it does each night.
  async backup({ busy: { env } }) {
    const command = () => [BUILT_PROGRAM, 'backup', `${randomUUID()}.backup`];
    const options = { cwd: env.DATA_DIR, env: { ...withoutSettings(), ...env } };
    return () => repeat('backups', () => promisify(execFile)(process.execPath, command(), options));
  },

  async import(scene) {
    const file = largeRoster();
    return async () => {
      await drain(scene, '/api/v2/Profiles/import', file);
      return `${IMPORTED} profiles`;
    };
  },

  async deletion(scene) {
    if ((await importedIds(scene)).length < DELETED)
      await drain(scene, '/api/v2/Profiles/import', largeRoster());
    const ids = await importedIds(scene);
    if (ids.length !== IMPORTED) throw new Error(`The import made ${ids.length} profiles.`);
    const body = jsonOf(ids.slice(0, DELETED));
    return async () => {
      await drain(scene, '/api/v2/Profiles/batchdelete', body);
      return `${DELETED} profiles`;
    };
  },
} satisfies Record<string, Job>;
