packages:
  - packages/*
  - examples

# Any root script installs first, so one command works on a fresh clone.
verifyDepsBeforeRun: install
confirmModulesPurge: false
engineStrict: true
ignoredBuiltDependencies:
  - esbuild

overrides:
  # The benchmark's peers accept any sax, and sax 2 needs Node 22.
  sax: ^1.4.1

# What an install prints must not mix with the output of `pnpm -s moonfeed`.
useStderr: true
