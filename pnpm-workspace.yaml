packages:
  - packages/*
  - apps/*
  - tooling/*

# None of these scripts is needed: each either downloads a binary or prints a notice.
ignoredBuiltDependencies:
  - '@parcel/watcher'
  - '@swc/core'
  - '@tensorflow/tfjs-node-gpu'
  - core-js
  - esbuild
  - onnxruntime-node
  - protobufjs
  - sharp
  - tesseract.js
  - unrs-resolver
