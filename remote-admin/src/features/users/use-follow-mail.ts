import {
  getStaffUser,
  listStaff,
  STAFF_MAIL_NAMES,
  type StaffMail,
  type StaffUser,
} from '@hearthline/shared-api/administration';
import { callApi, useRefresh } from '@hearthline/shared-auth';
import { toast } from '@hearthline/shared-ui';

const LOOKS = 8;
const PAUSE_MS = 700;

async function awaitAnswer(id: number, kind: StaffMail['Kind']): Promise<StaffMail | undefined> {
  for (let look = 0; look < LOOKS; look++) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const { Mails } = await callApi(getStaffUser, { params: { id } });
    const mail = Mails.find(({ Kind }) => Kind === kind);
    if (mail?.Status !== 'Queued' || mail.Error) return mail;
  }
  return undefined;
}

/** Says what the mail server made of a mail that was just asked for, since the user's row may be on another page. */
export function useFollowMail() {
  const refresh = useRefresh();
  return async ({ Id, Email }: Pick<StaffUser, 'Id' | 'Email'>, kind: StaffMail['Kind']): Promise<void> => {
    const name = `The ${STAFF_MAIL_NAMES[kind].toLowerCase()}`;
    const mail = await awaitAnswer(Id, kind).catch(() => undefined);
    if (mail?.Status === 'Sent') toast.success(`${name} is mailed to ${Email}.`);
    else if (mail?.Status === 'Failed') toast.error(`${name} to ${Email} failed. ${mail.Error}`);
    else
      toast.warning(
        `${name} to ${Email} is not confirmed yet. ${mail?.Error || 'The list of users will show what becomes of it.'}`,
      );
    await refresh(listStaff);
  };
}
