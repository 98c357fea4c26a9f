packages:
  - packages/*
  - apps/*

allowBuilds:
  "@google/genai": false
  esbuild: false
  protobufjs: false
