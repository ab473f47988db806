packages:
  - packages/*
  - apps/*
  - examples

onlyBuiltDependencies:
  - esbuild
