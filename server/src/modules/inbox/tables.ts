import type { Row } from '../../core/database/tables';

export type Conversation = Row<'conversation'>;
