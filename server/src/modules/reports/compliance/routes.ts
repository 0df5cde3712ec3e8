import { getCompliance, SEE_COMPLIANCE } from '@hearthline/shared-api';
import { route } from '../../../core/http/route';
import { readDueDates } from './due-dates';

export const complianceRoutes = [route(getCompliance, SEE_COMPLIANCE, ({ tx }) => readDueDates(tx))];
