import { HOUR } from '../../core/clock';
import type { Context, Module } from '../../core/context';
import { createLoop } from '../../core/loop';
import type { IdentityPorts } from './accounts';
import { administrationRoutes } from './administration/routes';
import { apiKeyRoutes } from './api-keys';
import { createNoticeMailer } from './notice-mailer';
import { addAspxRoutes } from './session/aspx-routes';
import { sessionRoutes } from './session/routes';
import { keyMailJob } from './sign-in/key-mail';
import { signInRoutes } from './sign-in/routes';
import { linkMailJob } from './sso/link-mail';
import { singleSignOnRoutes } from './sso/routes';
import { addSamlHooks } from './sso/saml-hooks';
import { sweep } from './sweep';

export function identityModule(context: Context, ports: IdentityPorts): Module {
  const notices = createNoticeMailer(context);
  return {
    routes: [
      ...signInRoutes(context),
      ...sessionRoutes(context, ports),
      ...administrationRoutes(context, ports),
      ...singleSignOnRoutes(context),
      ...apiKeyRoutes,
    ],
    plugin(app) {
      addAspxRoutes(app, context);
      addSamlHooks(app, context);
    },
    jobs: [keyMailJob(context), linkMailJob(context), notices.job],
    workers: [createLoop(context.log, HOUR, () => context.database.acrossAccounts(sweep)), notices.loop],
  };
}
