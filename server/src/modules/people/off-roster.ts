import { CHANGE_PATIENTS, type Rights, SEE_PATIENTS, whatIsMissing } from '@hearthline/shared-api';

/** Discharged patients and their contacts are off the roster. A read leaves them out unless it asks for them. */
export interface Scope {
  orOffRoster?: boolean;
}

export const EVERYONE: Scope = { orOffRoster: true };

export const seesPatients = (rights: Rights) => !whatIsMissing(SEE_PATIENTS, rights, []);

export const scopeToRead = (rights: Rights): Scope => ({ orOffRoster: seesPatients(rights) });

export const scopeToChange = (rights: Rights): Scope => ({
  orOffRoster: !whatIsMissing(CHANGE_PATIENTS, rights, []),
});
