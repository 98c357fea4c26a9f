packages:
  - packages/*
  - apps/*
  - bench
  - examples

allowBuilds:
  "@google/genai": false
  esbuild: false
  protobufjs: false

permissions:
  "@pi-workbench/capabilities":
    skills: false
