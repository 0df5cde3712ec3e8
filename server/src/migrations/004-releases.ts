export default /* sql */ `
create table artifact (
  name text not null,
  version text not null,
  manifest jsonb not null,
  published_at timestamptz not null default clock_now(),
  primary key (name, version)
);

-- By hash, so that a file which many versions have is kept once. The manifests say which file is which.
create table artifact_content (
  integrity text primary key,
  identity bytea not null,
  br bytea,
  gzip bytea
);

create table release (
  id text primary key,
  -- Each artifact's name and version.
  versions jsonb not null,
  created_at timestamptz not null default clock_now()
);

create table channel (
  name text primary key,
  release_id text not null references release
);

-- What has been published can be neither changed nor removed.
call installation_table('artifact', 'select, insert');
call installation_table('artifact_content', 'select, insert');
call installation_table('release', 'select, insert');
call installation_table('channel', 'select, insert, update');
`;
