import * as api from '@hearthline/shared-api/identity';
import type { Context } from '../../../core/context';
import { publicRoute, route, type Route, routeWithoutTransaction } from '../../../core/http/route';
import { iconRedirectUrl } from '../session/exchange-tokens';
import { answerSignIn } from '../sign-in/answer-sign-in';
import {
  linkByPassword,
  linkBySession,
  receiveToken,
  requestLinkMail,
  signInLinkedUser,
} from './from-partner';
import { partnerClient } from './partner-client';
import { linkByKey } from './partner-links';
import { finishSaml, startSaml } from './saml-sign-in';
import { readSingleSignOn, saveIconRedirect, savePartner, saveSaml } from './settings';
import { fetchPartnerToken, linkByPartnerPassword, readConnection } from './to-partner';

const ADMIN = { role: 'Admin' } as const;
const DONE = { Success: true } as const;

function settingsRoutes({ config }: Context): Route[] {
  return [
    route(api.getSingleSignOnSettings, ADMIN, ({ tx }) => readSingleSignOn(config, tx)),
    route(api.saveSamlSettings, ADMIN, async ({ tx, actor, body }) => {
      await saveSaml(tx, actor, body);
      return readSingleSignOn(config, tx);
    }),
    route(api.savePartnerSettings, ADMIN, async ({ tx, actor, body }) => {
      await savePartner(tx, actor, body);
      return readSingleSignOn(config, tx);
    }),
    route(api.saveIconRedirectSettings, ADMIN, async ({ tx, actor, body }) => {
      await saveIconRedirect(config, tx, actor, body);
      return readSingleSignOn(config, tx);
    }),
  ];
}

function partnerRoutes(context: Context): Route[] {
  const partner = partnerClient(context);
  return [
    publicRoute(api.exchangePartnerToken, async ({ body, request, reply }) => {
      const arrival = await receiveToken(context, partner, request, body.caremergeJwt);
      return answerSignIn(context, reply, await signInLinkedUser(context, arrival));
    }),
    publicRoute(api.linkWithPassword, async ({ body, request, reply }) => {
      const arrival = await receiveToken(context, partner, request, body.CaremergeJwt);
      return answerSignIn(context, reply, await linkByPassword(context, arrival, body));
    }),
    publicRoute(api.requestLinkMail, async ({ body, request }) => {
      await requestLinkMail(context, await receiveToken(context, partner, request, body.CaremergeJwt));
      return DONE;
    }),
    publicRoute(api.linkWithKey, async ({ body, request, reply }) => {
      const signedIn = await context.database.acrossAccounts((tx) => linkByKey(tx, body.Key, request.ip));
      return answerSignIn(context, reply, signedIn);
    }),
    routeWithoutTransaction(api.linkCurrentUser, {}, async ({ body, request }) => {
      await linkBySession(context, await receiveToken(context, partner, request, body.CaremergeJwt));
      return DONE;
    }),
    routeWithoutTransaction(api.getPartnerConfig, {}, async ({ actor }) => {
      const { facilityId, loginUrl, partnerUserId } = await readConnection(context, partner, actor);
      return { FacilityId: facilityId, LoginUrl: loginUrl, IsLinked: partnerUserId !== undefined };
    }),
    routeWithoutTransaction(api.linkWithPartnerPassword, {}, async ({ body, request }) => {
      await linkByPartnerPassword(context, partner, request, body);
      return DONE;
    }),
    routeWithoutTransaction(api.getPartnerUserToken, {}, async ({ actor }) => ({
      Token: await fetchPartnerToken(context, partner, actor),
    })),
  ];
}

export function singleSignOnRoutes(context: Context): Route[] {
  return [
    publicRoute(api.startSamlSignIn, async ({ body, reply }) => ({
      Url: await startSaml(context, reply, body),
    })),
    publicRoute(api.finishSamlSignIn, ({ body, reply }) => finishSaml(context, reply, body.LogoutUrl)),
    route(api.startIconRedirect, { feature: 'icon-redirect' }, async ({ tx, actor }) => ({
      Url: await iconRedirectUrl(context, tx, actor),
    })),
    ...partnerRoutes(context),
    ...settingsRoutes(context),
  ];
}
