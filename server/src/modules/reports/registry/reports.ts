import { FOLLOW_UP_REPORTS } from './follow-up-reports';
import type { Report } from './report';

/** Every report there is. */
export const REPORTS: Report[] = [...FOLLOW_UP_REPORTS];
