import type { ModuleTx } from '../ownership';

export type Tx = ModuleTx<'documents'>;
export type AccountTx = Tx & { accountId: number };
/** Who may fetch a document follows from it. A `picture` came with a text, and only the inbox serves it. An `image` is the editor's, and a `note` is a picture in a patient's notes. */
export type Purpose = 'attachment' | 'recording' | 'picture' | 'image' | 'note';

declare module '../../core/database/tables' {
  interface Columns {
    document: { purpose: Purpose };
  }
}
