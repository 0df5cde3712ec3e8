import {
  IconRedirectSettings,
  saveIconRedirectSettings,
  type SingleSignOnSettings,
} from '@hearthline/shared-api/identity';
import { CheckboxField, Notice, Section, SelectField, useSchemaForm } from '@hearthline/shared-ui';
import { OnOrOff, SettingsForm } from './settings-form';

export function IconRedirectSection({ settings }: { settings: SingleSignOnSettings }) {
  const { IsEnabled, Url } = settings.IconRedirect;
  const targets = settings.IconRedirectTargets;
  // A site that has left the list can be neither shown as chosen nor saved.
  const form = useSchemaForm(IconRedirectSettings, { IsEnabled, Url: targets.includes(Url) ? Url : '' });
  return (
    <Section
      title="Icon redirect"
      description="After logging in, staff go on to another site, already signed in there."
      actions={<OnOrOff isOn={IsEnabled} />}
    >
      <SettingsForm
        form={form}
        name="redirect"
        save={async (body, send) => (await send(saveIconRedirectSettings, { body })).IconRedirect}
      >
        {targets.length === 0 && (
          <Notice>There is no site to choose until whoever runs this portal sets ICON_REDIRECT_URLS.</Notice>
        )}
        <CheckboxField
          control={form.control}
          name="IsEnabled"
          label="Send staff on after they log in"
          hint="A link to a page of Hearthline, such as this one, still opens that page."
        />
        <SelectField
          control={form.control}
          name="Url"
          label="Site"
          placeholder="Choose a site"
          options={targets.map((target) => ({ value: target, label: target }))}
        />
      </SettingsForm>
    </Section>
  );
}
