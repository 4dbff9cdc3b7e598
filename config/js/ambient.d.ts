// WebMCP, whose shape differs between hosts, and the registry that our runtime keeps under a symbol.
interface Document {
  modelContext?: any;
  [registry: symbol]: any;
}

// What TeaVM compiles is not ours to check, so scripts/check-js leaves it out.
declare module '*.js';
