import type { Row } from '../../core/database/tables';
import type { ModuleTx } from '../ownership';

export type AccountTx = ModuleTx<'inbox'> & { accountId: number };

export type Conversation = Row<'published.conversation'>;
