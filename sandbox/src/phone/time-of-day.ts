import { html } from '../html';

// The sandbox is seen only from its own machine, so the process's zone is the reader's.
const format = new Intl.DateTimeFormat('en-US', { timeStyle: 'short' });

export const timeOfDay = (at: Date) => html`<time>${format.format(at)}</time>`;
