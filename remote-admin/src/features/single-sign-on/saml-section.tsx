import { SamlSettings, saveSamlSettings, type SingleSignOnSettings } from '@hearthline/shared-api/identity';
import {
  Box,
  CheckboxField,
  Grid,
  Heading,
  Section,
  Stack,
  TextareaField,
  TextField,
  useSchemaForm,
} from '@hearthline/shared-ui';
import { OnOrOff, SettingsForm } from './settings-form';

function PortalAddresses({ EntityId, ReplyUrl, SignInLink }: SingleSignOnSettings['ServiceProvider']) {
  const addresses = [
    ['Entity ID, which also serves the metadata', EntityId],
    ['Reply address (ACS)', ReplyUrl],
    ['Sign-in link, for staff to bookmark', SignInLink],
  ].filter(([, address]) => address);
  return (
    <Box p="4" bg="bg.subtle" borderWidth="1px" borderRadius="l2" textStyle="sm">
      <Heading as="h3" size="sm" mb="3">
        What your identity provider needs
      </Heading>
      <Stack as="dl" gap="3">
        {addresses.map(([name, address]) => (
          <div key={name}>
            <Box as="dt" color="fg.muted">
              {name}
            </Box>
            <Box as="dd" fontFamily="mono" textStyle="xs" overflowWrap="anywhere" userSelect="all">
              {address}
            </Box>
          </div>
        ))}
      </Stack>
    </Box>
  );
}

export function SamlSection({ settings: { Saml, ServiceProvider } }: { settings: SingleSignOnSettings }) {
  const form = useSchemaForm(SamlSettings, Saml);
  const { control } = form;
  return (
    <Section
      title="SAML"
      description="Users whom you have invited log in at your identity provider. Their passwords keep working."
      actions={<OnOrOff isOn={Saml.IsEnabled} />}
    >
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 3fr) minmax(0, 2fr)' }}
        gap="6"
        alignItems="start"
      >
        <SettingsForm
          form={form}
          name="SAML"
          save={async (body, send) => (await send(saveSamlSettings, { body })).Saml}
        >
          <CheckboxField control={control} name="IsEnabled" label="Let staff log in with SAML" />
          <TextField
            control={control}
            name="SignInName"
            label="Sign-in name"
            hint="What staff type to find your provider: letters, digits and hyphens."
          />
          <TextField control={control} name="Issuer" label="Issuer" hint="The provider's entity ID." />
          <TextField control={control} name="SignInUrl" label="Sign-in address" type="url" />
          <TextareaField
            control={control}
            name="Certificates"
            label="Signing certificate"
            hint="In PEM form. While the provider changes its key, paste both."
          />
          <TextField
            control={control}
            name="EmailAttribute"
            label="E-mail attribute"
            hint="Leave it empty if the NameID is the e-mail address."
          />
          <TextField
            control={control}
            name="LogoutUrl"
            label="Logout address"
            type="url"
            hint="Where staff go after logging out. Leave it empty for the login page."
          />
        </SettingsForm>
        <PortalAddresses {...ServiceProvider} />
      </Grid>
    </Section>
  );
}
