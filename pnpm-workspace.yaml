packages:
  - packages/*
  - apps/*
  - bench

allowBuilds:
  "@google/genai": false
  esbuild: false
  protobufjs: false

permissions:
  "@pi-workbench/capabilities":
    skills: false
