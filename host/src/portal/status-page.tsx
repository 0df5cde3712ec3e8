import { ErrorPage } from '@hearthline/shared-ui';
import type { ComponentProps } from 'react';
import { usePageTitle } from '../use-page-title';

const TITLES = { 403: 'Access denied', 404: 'Page not found', 500: 'Something went wrong' };

export function StatusPage(props: ComponentProps<typeof ErrorPage>) {
  usePageTitle(props.title ?? TITLES[props.status]);
  return <ErrorPage {...props} />;
}
