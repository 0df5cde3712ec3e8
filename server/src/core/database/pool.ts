export interface QueryResult {
  command: string;
  rowCount: number | null;
  rows: unknown[];
}

export interface Connection {
  query(text: string, values?: readonly unknown[]): Promise<QueryResult>;
  release(): void;
}

/** The part of `pg.Pool` that Kysely and pg-boss use. Both engines stand behind it. */
export interface Pool {
  engine: 'embedded' | 'postgres';
  connect(): Promise<Connection>;
  end(): Promise<void>;
}

export const ACQUIRE_TIMEOUT_MS = 60_000;

/** For work as the database's owner, outside any account. */
export async function withConnection<Result>(
  pool: Pool,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const connection = await pool.connect();
  try {
    return await work(connection);
  } catch (error) {
    await connection.query('rollback').catch(() => undefined);
    throw error;
  } finally {
    connection.release();
  }
}
