/** `meal-plans` gives `MealPlans`. */
const pascalCase = (name: string) =>
  name.replace(/(?:^|-+)(.?)/g, (_, letter: string) => letter.toUpperCase());

/** A new remote's declaration, page and test. */
export function sourceFiles(name: string): Record<string, string> {
  return {
    'src/remote.ts': `import { defineRemote } from '@hearthline/platform';

export default defineRemote({
  name: '${name}',
  routes: [
    {
      path: '/${name}',
      title: '${name}',
      module: './features/home/home-page',
      // Every signed-in user may open it. To limit that, add a gate: { permission: 'Calendar:Read' }.
    },
  ],
  navigation: [
    {
      label: '${name}',
      path: '/${name}',
      icon: 'puzzle',
      section: 'Community',
      order: 50,
    },
  ],
});
`,

    'src/features/home/home-page.tsx': `import { useActiveSession } from '@hearthline/shared-auth';
import { Page, Section, Text } from '@hearthline/shared-ui';

export default function ${pascalCase(name)}Page() {
  const { user, info } = useActiveSession();
  return (
    <Page title="${name}" purpose="The first page of a new remote.">
      <Section title={\`Hello, \${user.FirstName}\`}>
        <Text>You are signed in to {info.AccountDetail.CommunityName}.</Text>
      </Section>
    </Page>
  );
}
`,

    'src/remote.test.tsx': `import { routeRenderer } from '@hearthline/platform/testing';
import { screen } from '@testing-library/react';
import remote from './remote';

const renderRoute = routeRenderer(remote, (module) => import(module));

test('greets a user who has no permissions', async () => {
  await renderRoute('/${name}', { permissions: [] });

  expect(await screen.findByRole('heading', { level: 1 })).toHaveTextContent('${name}');
  expect(screen.getByText('You are signed in to Maple Court.')).toBeVisible();
});
`,
  };
}
