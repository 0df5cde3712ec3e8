import { BLUEPRINT_ACCOUNT } from '@hearthline/shared-api/content';
import { Page } from '@hearthline/shared-ui';
import { SourcePicker } from './source-picker';

export default function BlueprintPage() {
  return (
    <Page
      title="Choose a Blueprint"
      purpose="Ready-made messages. Words in [[double brackets]] are blanks, which you fill in before sending."
      back={{ to: '/templates', label: 'Templates' }}
    >
      <SourcePicker accountId={BLUEPRINT_ACCOUNT} />
    </Page>
  );
}
