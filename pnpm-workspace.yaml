packages:
  - packages/*
  - apps/*

allowBuilds:
  esbuild: true
  pnpm: true

catalog:
  '@commander-js/extra-typings': ~15.1.0
  commander: ~15.1.0
  execa: 10.2.1
  yaml: ^2.9.1
  zod: 4.7.4

minimumReleaseAgeExclude:
  - zod@4.7.4
