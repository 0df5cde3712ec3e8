import {
  disableStaff,
  enableStaff,
  mailStaffReset,
  removeStaff,
  requirePasswordChange,
  resendInvitation,
  resetStaffMfa,
  type StaffMail,
  type StaffUser,
} from '@hearthline/shared-api/administration';
import type { Action } from '../../lists/use-action';
import { fullName } from '../../access-names';

/** Its success is known only once the mail server has answered. */
export interface MailAction extends Pick<Action, 'run'> {
  mailKind: StaffMail['Kind'];
}

type UserAction = (Action | MailAction) & { label: string; permission: string; applies: boolean };

/** What can be done to a user in one step. */
export function actionsFor(user: StaffUser): UserAction[] {
  const name = fullName(user);
  const input = { params: { id: user.Id } };
  const permission = 'Users:Update';
  const isDisabled = user.Status === 'Disabled';
  const hasCredentials = !user.WhyCredentialsLocked && !isDisabled;
  const ask = (title: string, message: string, confirmLabel: string, destructive = false) => ({
    title,
    message: user.IsSelf ? `This is you. ${message}` : message,
    confirmLabel,
    destructive,
  });
  return [
    {
      label: 'Resend invitation',
      permission: 'Users:Create',
      applies: user.Status === 'Invited',
      run: (send) => send(resendInvitation, input),
      mailKind: 'Invitation',
    },
    {
      label: 'Send password reset',
      permission,
      applies: hasCredentials,
      run: (send) => send(mailStaffReset, input),
      mailKind: 'Reset',
    },
    {
      label: 'Require new password',
      permission,
      applies: hasCredentials && !user.MustChangePassword,
      question: ask(
        `Require a new password of ${name}`,
        'They are logged out now, and choose a new password when they next log in.',
        'Require',
      ),
      run: (send) => send(requirePasswordChange, input),
      done: `${name} must choose a new password.`,
    },
    {
      label: 'Reset MFA',
      permission,
      applies: hasCredentials && user.HasMfa,
      question: ask(
        `Reset MFA for ${name}`,
        'They are logged out, and their authenticator app is forgotten. Be sure that it is they who asked.',
        'Reset MFA',
      ),
      run: (send) => send(resetStaffMfa, input),
      done: `MFA is reset for ${name}.`,
    },
    {
      label: 'Enable',
      permission,
      applies: isDisabled,
      run: (send) => send(enableStaff, input),
      done: `${name} is enabled.`,
    },
    {
      label: 'Disable',
      permission,
      applies: !isDisabled,
      question: ask(
        `Disable ${name}`,
        'They are shut out of this account at once. Their permissions are kept, in case they are enabled again.',
        'Disable',
        true,
      ),
      run: (send) => send(disableStaff, input),
      done: `${name} is disabled.`,
    },
    {
      label: 'Remove',
      permission: 'Users:Delete',
      applies: true,
      question: ask(
        `Remove ${name}`,
        'They lose this account and their permissions in it. What they sent, and the audit log, are kept.',
        'Remove',
        true,
      ),
      run: (send) => send(removeStaff, input),
      done: `${name} is removed.`,
    },
  ];
}
