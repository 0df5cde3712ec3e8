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
