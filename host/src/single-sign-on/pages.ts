import type { PortalConfig } from '@hearthline/shared-api/identity';
import type { ComponentType } from 'react';
import type { SingleSignOnPath } from '../sign-in/public-pages';
import { DirectSignInPage, IconRedirectPage } from './exchange-pages';
import { LinkAccountPage } from './link-account-page';
import { LinkPartnerPage } from './link-partner-page';
import { SamlPage } from './saml-page';

export const PAGES: Record<SingleSignOnPath, ComponentType<{ config: PortalConfig }>> = {
  '/auth-saml': SamlPage,
  '/ds': DirectSignInPage,
  '/iconredirect': IconRedirectPage,
  '/link-account': LinkAccountPage,
  '/link-partner': LinkPartnerPage,
  '/engagements': LinkPartnerPage,
};
