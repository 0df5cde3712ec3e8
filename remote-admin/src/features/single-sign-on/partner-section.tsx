import {
  PartnerSettings,
  savePartnerSettings,
  type SingleSignOnSettings,
} from '@hearthline/shared-api/identity';
import {
  CheckboxField,
  Notice,
  Section,
  type Send,
  TextField,
  useConfirm,
  useSchemaForm,
} from '@hearthline/shared-ui';
import { OnOrOff, SettingsForm } from './settings-form';

const valuesOf = (partner: PartnerSettings) => ({ ...partner, FacilityId: String(partner.FacilityId) });

export function PartnerSection({
  settings: { Partner, HasPartner, LinkedUsers },
}: {
  settings: SingleSignOnSettings;
}) {
  const form = useSchemaForm(PartnerSettings, valuesOf(Partner));
  const confirm = useConfirm();
  const linked = `${LinkedUsers} ${LinkedUsers === 1 ? 'user is' : 'users are'} linked`;

  async function save(body: PartnerSettings, send: Send) {
    const question = {
      title: 'Change the facility',
      message: `${linked} at the present facility, and will have to link again.`,
      confirmLabel: 'Change facility',
      destructive: true,
    };
    if (LinkedUsers > 0 && body.FacilityId !== Partner.FacilityId && !(await confirm(question)))
      return undefined;
    return valuesOf((await send(savePartnerSettings, { body })).Partner);
  }

  return (
    <Section
      title="Care-management partner"
      description="Staff move between Hearthline and the partner without logging in twice."
      actions={<OnOrOff isOn={HasPartner && Partner.FacilityId > 0 && Partner.LinksUsers} />}
    >
      <SettingsForm form={form} name="partner" save={save}>
        {!HasPartner && <Notice>Nobody can link until whoever runs this portal sets PARTNER_URL.</Notice>}
        <TextField
          control={form.control}
          name="FacilityId"
          label="Facility ID"
          inputMode="numeric"
          hint="Your community's number at the partner, or 0 for none. Staff see the Engagement menu from their next login."
        />
        <CheckboxField
          control={form.control}
          name="LinksUsers"
          label="Let staff link their users"
          hint={`${linked}.`}
        />
      </SettingsForm>
    </Section>
  );
}
