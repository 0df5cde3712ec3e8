import { TemplateInput } from '@hearthline/shared-api/content';
import * as v from 'valibot';
import type { AccountTx } from '../core/database/database';
import { addLabel, addTemplate, BLUEPRINTS } from '../modules/content';
import { readAccount } from '../modules/identity';

const AUTHOR = { userName: 'admin@demo.example', displayName: 'Front desk' };

/** Each is a blueprint's name, with its label and its built-in group. */
type Choice = [blueprint: string, label: string, group: string];

export const MAPLE_COURT_TEMPLATES: Choice[] = [
  ['Storm warning', 'Emergency', 'Family'],
  ['Power cut', 'Emergency', 'Family'],
  ['All clear', 'Emergency', 'Master'],
  ['Family council', 'Families', 'Family'],
  ['Menu change', 'Dining', 'Seniors'],
  ['Open shift', 'Staffing', 'Staff'],
];
export const CEDAR_HOUSE_TEMPLATES: Choice[] = [
  ['Visiting hours', 'Families', 'Family'],
  ['Fire drill', 'Safety', 'Master'],
];

export async function addSampleTemplates(tx: AccountTx, choices: Choice[]): Promise<void> {
  const { community_name: Display, sender_email: From } = await readAccount(tx);
  const sender = { Display, From, ReplyTo: From };
  const add = (fields: object) =>
    addTemplate(tx, AUTHOR, v.parse(TemplateInput, { IsDraft: false, ...fields }));
  const groups = await tx.selectFrom('profile_group').select(['id', 'name']).execute();
  const labels = [];
  for (const name of new Set(choices.map(([, label]) => label)))
    labels.push(await addLabel(tx, AUTHOR, name));

  for (const [name, label, group] of choices) {
    const blueprint = BLUEPRINTS.find(({ Name }) => Name === name);
    await add({
      ...blueprint,
      EmailContent: { ...blueprint?.EmailContent, ...sender },
      Labels: labels.filter(({ Name }) => Name === label),
      GroupIds: groups.filter((one) => one.name === group).map(({ id }) => id),
    });
  }
  await add({
    Name: 'Summer picnic',
    Description: 'Waiting for the caterer to confirm the date.',
    IsDraft: true,
    SMSContent: { Content: 'Join us in the garden for our summer picnic on' },
  });
  await add({
    Name: 'Visitor checked in',
    Description: 'Sent by the front-desk kiosk to the person being visited.',
    EventType: 'Transaction',
    SMSContent: { Content: 'Hello $$FirstName$$, [[visitor]] has checked in at the front desk to see you.' },
  });
}
