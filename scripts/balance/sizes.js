// How many runs each cell has. They are fixed before a study is played, and never to suit a result.
export const RUNS = {
  simpleBot: 2400,
  greedy: 2400,
  planner: 300,
  eachRelic: 360,
  eachHeirloom: 120,
  eachHeirloomWeighed: 12,
  regionsWeighed: 60,
  eachOmen: 180,
  live: 60,
};
