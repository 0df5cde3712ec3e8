import pg from 'pg';

type Query = (this: pg.Client, statement: unknown, ...rest: unknown[]) => unknown;

/**
 * A step costs little but its statements, so in a long run PostgreSQL plans each only once, and is not asked whether a
 * connection still works. The server's own statements and transactions stay as they are.
 */
export function speedUpPostgres(): void {
  process.env.PGOPTIONS = '-c plan_cache_mode=force_generic_plan -c synchronous_commit=off -c jit=off';
  const names = new Map<string, string>();
  const driver = pg.Client.prototype as unknown as { query: Query };
  const { query } = driver;
  driver.query = function (text, ...rest) {
    const [values] = rest;
    if (text === '') return Promise.resolve({ rows: [] });
    if (typeof text !== 'string' || !Array.isArray(values) || values.length === 0)
      return query.call(this, text, ...rest);
    if (!names.has(text)) names.set(text, `statement${names.size}`);
    return query.call(this, { name: names.get(text), text, values });
  };
}
