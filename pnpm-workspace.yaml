packages:
  - packages/*
  - apps/*
  - examples

onlyBuiltDependencies:
  - esbuild

# Lets a script set a variable in the same way on every system.
shellEmulator: true
