import { createHash, timingSafeEqual } from 'node:crypto';
import { sql } from 'kysely';
import { Gauge, Registry } from 'prom-client';
import { after, HOUR, MINUTE } from '../core/clock';
import type { Context, Module } from '../core/context';
import type { Tx } from '../core/database/database';
import { PUBLIC } from '../core/http/guard';
import { Refusal } from '../core/http/refusal';

const digest = (text: string) => createHash('sha256').update(text).digest();

/** Each is read from the database, so every process gives the same. The columns but `value` are its labels. */
const gaugesAt = (now: Date) => ({
  queue_depth: {
    help: 'Messages that have not left.',
    labels: ['channel', 'status'],
    query: sql`select channel, status, count(*) as value from delivery where status in ('Queued', 'Held') or status = 'Sending' group by 1, 2`,
  },
  queue_age_seconds: {
    help: 'How long the oldest message that may leave has waited.',
    labels: ['channel'],
    query: sql`select channel, coalesce((
        select extract(epoch from ${now} - min(case status when 'Held' then not_before else created_at end))::float8 from delivery
        where channel = send_pace.channel and status in ('Queued', 'Held') and (status = 'Queued' or not_before <= ${now})
      ), 0) as value from send_pace`,
  },
  outcomes_last_hour: {
    help: 'The messages of the last hour, by what has become of them.',
    labels: ['channel', 'status'],
    query: sql`select channel, status, count(*) as value from account, lateral (
        select channel, status from delivery where account_id = account.id and created_at > ${after(now, -HOUR)} offset 0
      ) recent group by 1, 2`,
  },
  paused_channels: {
    help: 'Accounts in which a channel is paused.',
    labels: ['channel'],
    query: sql`select channel, count(paused_at) as value from send_pace left join account_channel using (channel) group by 1`,
  },
  overdue_occurrences: {
    help: 'Occurrences that are over a minute late. Above 0, no worker is running.',
    labels: [],
    query: sql`select count(*) as value from occurrence where status = 'Scheduled' and due_at < ${after(now, -MINUTE)}`,
  },
  remote_load_failures: {
    help: 'Failures to load a remote that browsers have reported, over about 30 days.',
    labels: ['name', 'version', 'kind'],
    query: sql`select name, version, kind, sum(failures)::integer as value from load_failure group by 1, 2, 3`,
  },
});

async function collect(tx: Tx): Promise<Registry> {
  const registry = new Registry();
  const registers = [registry];
  for (const [name, { help, labels, query }] of Object.entries(gaugesAt(tx.now))) {
    const gauge = new Gauge<string>({ name: `hearthline_${name}`, help, labelNames: labels, registers });
    for (const { value, ...labeled } of (await query.execute(tx)).rows as { value: number }[])
      gauge.set(labeled, value);
  }
  const memory = new Gauge({
    name: 'process_resident_memory_bytes',
    help: 'Of the process that answers.',
    registers,
  });
  memory.set(process.memoryUsage.rss());
  return registry;
}

export const metricsModule = ({ config, database }: Context): Module => ({
  plugin(app) {
    app.get('/metrics', PUBLIC, async ({ headers }, reply) => {
      const token = config.settings.METRICS_TOKEN;
      if (!token || !timingSafeEqual(digest(headers.authorization ?? ''), digest(`Bearer ${token}`)))
        throw new Refusal(401, 'Metrics need the setting METRICS_TOKEN, sent as a bearer token.');
      const registry = await database.acrossAccounts(collect);
      return reply
        .type(registry.contentType)
        .header('Cache-Control', 'no-store')
        .send(await registry.metrics());
    });
  },
});
