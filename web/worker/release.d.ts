// What scripts/site/assemble.js supplies when it bundles the service worker.
declare const RELEASE: { version: string; script: string; files: string[] };
