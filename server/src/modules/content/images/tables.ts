import type { Generated } from 'kysely';

declare module '../../../core/database/tables' {
  interface Tables {
    editor_image: {
      document_id: number;
      account_id: Generated<number>;
      secret: string;
      is_listed: Generated<boolean>;
    };
  }
}
