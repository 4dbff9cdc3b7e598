// WebMCP, whose shape differs between hosts, and the registry that our runtime keeps under a symbol.
interface Document {
  modelContext?: any;
  [registry: symbol]: any;
}

// What TeaVM compiles is not ours to check, so scripts/check-js leaves it out.
declare module '*.js';

// What the benchmarks bundle their peers with, which is installed only to run them.
declare module 'esbuild';
declare module 'node:fs';
