import { redeemExchangeToken } from '@hearthline/shared-api/identity';
import { adoptToken, callApi, portalOrigin } from '@hearthline/shared-auth';

const FRAME_TIMEOUT_MS = 5000;

/** Asks a hidden frame of the portal. A browser shows it the portal's cookie only within one site. */
function tokenFromFrame(): Promise<string | undefined> {
  return new Promise((resolve) => {
    const frame = document.createElement('iframe');
    const timer = setTimeout(finish, FRAME_TIMEOUT_MS);
    function finish(token?: string) {
      clearTimeout(timer);
      removeEventListener('message', onMessage);
      frame.remove();
      resolve(token);
    }
    function onMessage({ origin, source, data }: MessageEvent<{ token?: string }>) {
      if (origin === portalOrigin() && source === frame.contentWindow) finish(data.token);
    }
    addEventListener('message', onMessage);
    frame.style.setProperty('display', 'none', 'important');
    frame.src = `${portalOrigin()}/embed/session?${new URLSearchParams({ origin: location.origin })}`;
    document.documentElement.append(frame);
  });
}

async function redeem(Token: string | undefined): Promise<boolean> {
  const answer = Token && (await callApi(redeemExchangeToken, { body: { Token } }).catch(() => undefined));
  if (answer) void adoptToken(answer.Access_Token);
  return Boolean(answer);
}

/** Takes up the user's session in the portal, if they have one. */
export async function borrowSession(handedOver?: string): Promise<void> {
  if (!(await redeem(handedOver))) await redeem(await tokenFromFrame());
}
