/** A host that serves a git repository as a site. */
export interface Forge {
  readonly name: string;
  readonly domain: string;
  readonly branch: string;
  /** Pages of the host. The last lies under a repository's own. */
  readonly newRepository: string;
  readonly newToken: string;
  readonly settings: string;
  /** An account's sites lie under its name at this domain. */
  readonly sites: string;
  /** The repository that is served at the top of that address. */
  topOf(owner: string): string;
}

export const FORGES = {
  github: {
    name: "GitHub",
    domain: "github.com",
    branch: "gh-pages",
    newRepository: "https://github.com/new",
    newToken: "https://github.com/settings/tokens/new?scopes=public_repo&description=Campaign+Chronicle",
    settings: "settings/pages",
    sites: "github.io",
    topOf: (owner) => `${owner}.github.io`,
  },
  codeberg: {
    name: "Codeberg",
    domain: "codeberg.org",
    branch: "pages",
    newRepository: "https://codeberg.org/repo/create",
    newToken: "https://codeberg.org/user/settings/applications",
    settings: "settings/hooks",
    sites: "codeberg.page",
    topOf: () => "pages",
  },
} as const satisfies Record<string, Forge>;

interface Repository {
  readonly remote: string;
  readonly url: string;
  readonly settings: string;
}

/** From the address of any of its pages, or the one that it is cloned from. */
export function repositoryAt(forge: Forge, typed: string): Repository | undefined {
  const parts = /^(?:https?:\/\/|git@)?(?:www\.)?([^/:]+)[/:]([\w.-]+)\/([\w.-]+?)(?:\.git)?(?:[/?#].*)?$/.exec(
    typed.trim(),
  );
  const [, domain = "", owner = "", name = ""] = parts ?? [];
  if (domain.toLowerCase() !== forge.domain) return undefined;
  const [page, account] = [`https://${forge.domain}/${owner}/${name}`, owner.toLowerCase()];
  return {
    remote: `${page}.git`,
    url: `https://${account}.${forge.sites}/${name.toLowerCase() === forge.topOf(account) ? "" : `${name}/`}`,
    settings: `${page}/${forge.settings}`,
  };
}

export const forgeOf = (remote: string): Forge | undefined =>
  Object.values(FORGES).find((forge) => repositoryAt(forge, remote));
