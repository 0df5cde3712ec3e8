import type { ActiveSession } from '@hearthline/shared-auth';
import { KeyRound, ShieldCheck } from 'lucide-react';

const CHANGE_PASSWORD = {
  label: 'Change Password',
  to: '/changePassword?source=userChangePassword',
  Icon: KeyRound,
  keywords: ['my account'],
};
const MFA_SETUP = {
  label: 'MFA Setup',
  to: '/mfa-create',
  Icon: ShieldCheck,
  keywords: ['two-factor', '2FA', 'authenticator'],
};

/** The pages on which a user looks after their own sign-in. */
export const ownPagesFor = ({ info }: ActiveSession) =>
  info.AccountDetail.IconUsersOnly ? [MFA_SETUP] : [CHANGE_PASSWORD, MFA_SETUP];
