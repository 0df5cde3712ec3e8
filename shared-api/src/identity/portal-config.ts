/** What the server tells the page about the installation, before anyone signs in. */
export interface PortalConfig {
  /** The older site, with no trailing slash. */
  legacyUrl?: string;
  helpUrl?: string;
  /** Only the demo has this. */
  demo?: {
    password: string;
    users: { userName: string; description: string }[];
    /** The sandbox's phone page. */
    phoneUrl: string;
    /** The sandbox's older site, which embeds the portal's pages. */
    olderSiteUrl: string;
    /** The ways in through the sandbox's identity provider and its partner. */
    singleSignOn?: { signInName: string; partnerUrl: string };
  };
  /** For the sign-in page, which leaves out those that are unset. Access denied shows the support contact too. */
  signInLinks?: {
    supportPhone?: string;
    supportEmail?: string;
    privacyUrl?: string;
    appStoreUrl?: string;
    playStoreUrl?: string;
    referralUrl?: string;
  };
}
